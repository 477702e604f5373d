#include "bench/crowds/crowd_bench.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "bench/crowds/crowd_scenes.h"
#include "bench/crowds/stock_crowd.h"
#include "bench/timing.h"
#include "core/input_error.h"
#include "io/data/game_data.h"

namespace cinderpath {
namespace {

constexpr std::size_t crowdSize = 2000;
constexpr int secondsTimed = 20;

/// In tiles. Packed round the hero, 2,000 are 9.4 from it on average.
constexpr double mostMeanGap = 12;

/// In milliseconds.
using TickTimes = std::vector<double>;

void timeTicks(CrowdScene& scene, Ticks count, TickTimes& times) {
    for (Ticks tick = 0; tick < count; ++tick) {
        times.push_back(1000 * secondsFor([&scene] { scene.tick(); }));
    }
}

TickTimes timesOf(CrowdScene& scene, Ticks count) {
    TickTimes times;
    timeTicks(scene, count, times);
    return times;
}

bool reportRow(std::string_view measure, const std::string& figures, bool isMet) {
    fmt::print("| {} | {} | {} |\n", measure, figures, isMet ? "yes" : "NO");
    std::fflush(stdout);
    return isMet;
}

/// The two take turns of a second, so that a change in the machine's pace falls on both.
bool measureChase(const Catalog& catalog, bool heroRuns) {
    CrowdScene scene = CrowdScene::chase(catalog, crowdSize, heroRuns);
    const Kind& ghoul = catalog[catalog.findKind("ghoul").value()];
    StockCrowd stock(scene.yard().grid, scene.places(), ghoul.radius, ghoul.pawn->speed);

    TickTimes ours;
    TickTimes theirs;
    for (int second = 0; second < secondsTimed; ++second) {
        std::vector<Vec2> trail;
        for (Ticks tick = 0; tick < ticksPerSecond; ++tick) {
            timeTicks(scene, 1, ours);
            trail.push_back(scene.simulation().world().positionOf(scene.hero()));
        }
        for (const Vec2 place : trail) {
            stock.chase(place);
            theirs.push_back(1000 * secondsFor([&stock] { stock.update(secondsPerTick); }));
        }
    }

    // A crowd that stood still would cost the least of all.
    const World& world = scene.simulation().world();
    const Vec2 hero = world.positionOf(scene.hero());
    double gap = 0;
    for (const auto& [entity, pawn] : world.pawns) {
        gap += distance(world.positionOf(entity), hero) / crowdSize;
    }

    const double stockGap = stock.meanDistanceFrom(hero);
    const double share = meanOf(ours) / meanOf(theirs);
    return reportRow(fmt::format("2,000 chase a hero who {}: at most half of `dtCrowd`",
                                 heroRuns ? "runs" : "stands"),
                     fmt::format("{:.2f} ms against {:.2f} ms, or {:.2f}; they end {:.1f} tiles "
                                 "from it on average, and its agents {:.1f}",
                                 meanOf(ours), meanOf(theirs), share, gap, stockGap),
                     share <= 0.5 && gap <= mostMeanGap);
}

/// As thick on the ground as the many, the few have less far to go, and stand for most of the time.
bool measureGrowth(const Catalog& catalog) {
    CrowdScene many = CrowdScene::chase(catalog, 5000, true);
    CrowdScene spread = CrowdScene::chase(catalog, 500, true, 20);
    CrowdScene close = CrowdScene::chase(catalog, 500, true);
    TickTimes ofMany;
    TickTimes ofSpread;
    TickTimes ofClose;
    for (int second = 0; second < secondsTimed; ++second) {
        timeTicks(many, ticksPerSecond, ofMany);
        timeTicks(spread, ticksPerSecond, ofSpread);
        timeTicks(close, ticksPerSecond, ofClose);
    }

    const auto compare = [&ofMany](std::string_view how, const TickTimes& ofFew) {
        const double ratio = meanOf(ofMany) / meanOf(ofFew);
        return reportRow(fmt::format("5,000 chasers against 500 {}: at most 15 times", how),
                         fmt::format("{:.2f} ms against {:.2f} ms, or {:.1f} times", meanOf(ofMany),
                                     meanOf(ofFew), ratio),
                         ratio <= 15);
    };
    const bool isSpreadMet = compare("from as far off", ofSpread);
    return compare("as close together", ofClose) && isSpreadMet;
}

bool measureBattle(const Catalog& catalog) {
    CrowdScene scene = CrowdScene::battle(catalog, crowdSize);
    timesOf(scene, 4 * ticksPerSecond);

    TickTimes times;
    std::vector<double> shots;
    for (Ticks tick = 0; tick < secondsTimed * ticksPerSecond; ++tick) {
        timeTicks(scene, 1, times);
        shots.push_back(static_cast<double>(scene.simulation().state().combat.projectiles.size()));
    }

    const double slow = percentileOf(times, 0.99);
    return reportRow("2,000 fight among 2,000 shots: 99% of ticks within 8 ms",
                     fmt::format("{:.2f} ms, and a mean of {:.2f} ms; {:.0f} to {:.0f} shots", slow,
                                 meanOf(times), percentileOf(shots, 0), percentileOf(shots, 1)),
                     slow <= 8 && percentileOf(shots, 0) >= crowdSize);
}

bool measureStasis(const Catalog& catalog) {
    constexpr std::size_t count = 10'000;
    CrowdScene scene = CrowdScene::stasis(catalog, count);
    timesOf(scene, ticksPerSecond);
    const TickTimes times = timesOf(scene, secondsTimed * ticksPerSecond);

    const auto resting = std::ranges::count_if(
        scene.simulation().world().pawns, [](const auto& row) { return row.component.isInStasis; });
    return reportRow("10,000 in stasis: at most 1 ms",
                     fmt::format("{:.2f} ms; {} are in stasis", meanOf(times), resting),
                     meanOf(times) <= 1 && std::cmp_equal(resting, count));
}

/// How much slower the slowest tick of the next half second is than the slowest of the last.
double stallAfter(const Command& command, CrowdScene& scene) {
    constexpr Ticks watched = ticksPerSecond / 2;
    const double before = percentileOf(timesOf(scene, watched), 1);
    const std::uint32_t revision = scene.simulation().state().navigation.revision();

    TickTimes after{1000 * secondsFor([&] { scene.tick({command}); })};
    timeTicks(scene, watched, after);
    if (scene.simulation().state().navigation.revision() == revision) {
        throw std::logic_error("the benchmark's door did not move");
    }
    return percentileOf(after, 1) - before;
}

bool measureDoors(const Catalog& catalog) {
    CrowdScene scene = CrowdScene::siege(catalog, crowdSize);
    const World& world = scene.simulation().world();
    const GiveOrder useDoor{scene.hero(), OrderKind::Interact, world.findNamed("door")};
    timesOf(scene, ticksPerSecond);

    const double opened = stallAfter(useDoor, scene);
    const double shut = stallAfter(useDoor, scene);
    const double broken = stallAfter(Remove{world.findNamed("crate")}, scene);
    return reportRow("A door opens, shuts, or a crate goes, before 2,000: at most 2 ms more",
                     fmt::format("{:+.2f}, {:+.2f} and {:+.2f} ms", opened, shut, broken),
                     std::max({opened, shut, broken}) <= 2);
}

struct CrowdMeasure {
    std::string_view name;
    bool (*take)(const Catalog&);
};

constexpr std::array<CrowdMeasure, 6> crowdMeasures{{
    {"chase", [](const Catalog& catalog) { return measureChase(catalog, true); }},
    {"surround", [](const Catalog& catalog) { return measureChase(catalog, false); }},
    {"growth", measureGrowth},
    {"battle", measureBattle},
    {"stasis", measureStasis},
    {"doors", measureDoors},
}};

}  // namespace

int runCrowdBench(std::span<const std::string_view> arguments) {
    std::vector<std::string_view> names;
    std::ranges::transform(crowdMeasures, std::back_inserter(names), &CrowdMeasure::name);
    for (const std::string_view name : arguments) {
        if (std::ranges::count(names, name) == 0) {
            throw InputError("crowds", "", describeUnknown("measure", name, names));
        }
    }

    const GameData data = readGameData(std::filesystem::path(CINDERPATH_SOURCE_DIR) / "data");
    fmt::print("| Measure | Whole tick | Met |\n|---|---|---|\n");
    bool meetsTargets = true;
    for (const auto& [name, take] : crowdMeasures) {
        if (arguments.empty() || std::ranges::count(arguments, name) > 0) {
            meetsTargets = take(data.catalog) && meetsTargets;
        }
    }
    return meetsTargets ? 0 : 1;
}

}  // namespace cinderpath
