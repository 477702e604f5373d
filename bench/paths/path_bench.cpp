#include "bench/paths/path_bench.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "bench/paths/made_up_grids.h"
#include "bench/paths/path_quality.h"
#include "bench/paths/stock_mesh.h"
#include "bench/timing.h"
#include "core/input_error.h"
#include "nav/nav_mesh.h"
#include "nav/outlines.h"

namespace cinderpath {
namespace {

constexpr int passes = 5;
constexpr int madeUpSide = 256;

constexpr double mostMeanRatio = 1.002;
constexpr double mostRatioOfOne = 1.01;
constexpr double leastGain = 2.5;
constexpr double leastMeanGain = 10;

struct SearchFigures {
    double buildSeconds = 0;
    double queryMicroseconds = 0;
    PathQuality quality;
};

struct MapFigures {
    std::string name;
    SearchFigures ours;
    SearchFigures stock;
    PathSearch search{};
    double megabytes = 0;

    double gain() const { return stock.queryMicroseconds / ours.queryMicroseconds; }

    bool meetsTargets() const {
        const PathQuality& paths = ours.quality;
        return paths.failed == 0 && paths.tooNear == 0 && paths.meanRatio <= mostMeanRatio &&
               paths.worstRatio <= mostRatioOfOne && gain() >= leastGain &&
               ours.buildSeconds < stock.buildSeconds;
    }
};

std::vector<GridMap> gridsNamed(std::span<const std::string_view> arguments) {
    std::vector<GridMap> maps;
    for (const std::filesystem::path path : arguments) {
        if (!is_directory(path)) {
            maps.push_back(readGridMap(path));
            continue;
        }
        for (const auto& entry : std::filesystem::directory_iterator(path)) {
            if (entry.path().extension() == ".map") {
                maps.push_back(readGridMap(entry.path()));
            }
        }
    }
    if (maps.empty()) {
        throw InputError(std::string(arguments.front()), "", "it has no file that ends in .map");
    }

    std::ranges::sort(maps, {}, [](const GridMap& map) { return map.width() * map.height(); });
    return maps;
}

template <typename Search>
double microsecondsEach(const GridMap& map, Search search) {
    const double seconds = secondsFor([&] { std::ranges::for_each(map.queries, search); });
    return seconds * 1e6 / static_cast<double>(map.queries.size());
}

MapFigures measurePaths(const GridMap& map) {
    MapFigures figures{map.name};
    std::optional<NavMesh> ours;
    std::optional<StockMesh> stock;
    figures.ours.buildSeconds = secondsFor(
        [&] { ours.emplace(outlinesOf(map.terrain()), std::span<const Box>{}, gridDiscRadius); });
    figures.stock.buildSeconds = secondsFor([&] { stock.emplace(map, gridDiscRadius); });
    figures.search = ours->search();
    figures.megabytes = static_cast<double>(ours->bytes()) / 1e6;

    const auto ourSearch = [&](const PathQuery& query) {
        return ours->findRoute(query.start, query.goal);
    };
    const auto stockSearch = [&](const PathQuery& query) {
        return stock->search(query.start, query.goal);
    };

    // By turns, so that a change in the machine's pace falls on both, and neither keeps the cache.
    std::vector<double> ourTimes;
    std::vector<double> stockTimes;
    for (int pass = 0; pass < passes; ++pass) {
        ourTimes.push_back(microsecondsEach(map, ourSearch));
        stockTimes.push_back(microsecondsEach(map, stockSearch));
    }
    figures.ours.queryMicroseconds = percentileOf(ourTimes, 0.5);
    figures.stock.queryMicroseconds = percentileOf(stockTimes, 0.5);

    figures.ours.quality = qualityOf(map, ourSearch);
    figures.stock.quality = qualityOf(map, [&](const PathQuery& query) {
        return stockSearch(query) ? stock->corners() : std::vector<Vec2>{};
    });
    return figures;
}

std::string cellsOf(const PathQuality& quality) {
    const std::string lengths =
        quality.worstRatio > 0
            ? fmt::format("{:.4f}, {:.4f}", quality.meanRatio, quality.worstRatio)
            : fmt::format("{:.0f} tiles in all", quality.totalLength);
    return fmt::format("{} | {} | {}", quality.failed, quality.tooNear, lengths);
}

void printQualities(std::span<const MapFigures> all) {
    fmt::print(
        "\n| Map | Failed | Too near | Length ÷ true: mean, worst | Stock: failed | Too near | "
        "Length |\n|---|---|---|---|---|---|---|\n");
    for (const MapFigures& map : all) {
        fmt::print("| {} | {} | {} |\n", map.name, cellsOf(map.ours.quality),
                   cellsOf(map.stock.quality));
    }
}

}  // namespace

int runPathBench(std::span<const std::string_view> arguments) {
    const std::vector<GridMap> maps =
        arguments.empty() ? madeUpGrids(madeUpSide) : gridsNamed(arguments);

    fmt::print(
        "| Map | Query | Stock | Times as fast | Build | Stock | Size | Search |\n"
        "|---|---|---|---|---|---|---|---|\n");
    std::vector<MapFigures> all;
    std::vector<double> logGains;
    for (const GridMap& map : maps) {
        const MapFigures& figures = all.emplace_back(measurePaths(map));
        logGains.push_back(std::log(figures.gain()));
        fmt::print(
            "| {} | {:.1f} µs | {:.0f} µs | {:.1f} | {:.3f} s | {:.3f} s | {:.1f} MB | {} |\n",
            map.name, figures.ours.queryMicroseconds, figures.stock.queryMicroseconds,
            figures.gain(), figures.ours.buildSeconds, figures.stock.buildSeconds,
            figures.megabytes, pathSearchNames.at(static_cast<std::size_t>(figures.search)));
        std::fflush(stdout);
    }

    const double meanGain = std::exp(meanOf(logGains));
    fmt::print("| Geometric mean | | | {:.1f} | | | | |\n", meanGain);
    printQualities(all);
    if (std::ranges::any_of(maps, [](const GridMap& map) { return map.trueLengths.empty(); })) {
        fmt::print(
            "\nLengths that are given in all were not checked, for want of the true ones.\n");
    }
    return meanGain >= leastMeanGain && std::ranges::all_of(all, &MapFigures::meetsTargets) ? 0 : 1;
}

}  // namespace cinderpath
