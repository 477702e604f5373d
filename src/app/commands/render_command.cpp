#include "app/commands/render_command.h"

#include <algorithm>
#include <cmath>
#include <iostream>

#include <fmt/core.h>

#include "app/commands/exit_status.h"
#include "app/game_files.h"
#include "check/check_map.h"
#include "check/check_report.h"
#include "check/repeats.h"
#include "playthrough/playthrough.h"
#include "view/display.h"
#include "view/overview/map_overview.h"
#include "view/picture_file.h"

namespace cinderpath {
namespace {

/// In pixels. At this size the picture takes 400 MB while it is made.
constexpr double sideLimit = 10'000;

/// Tiled's own, so that the picture's pixels are those that the findings give. A small map has a
/// multiple of that, to leave room for words, and a large one less.
int usualScaleOf(const LoadedMap& map, double longestSide) {
    constexpr double shortestUsual = 640;
    constexpr double longestUsual = 4096;
    constexpr double finestUsual = 96;

    const double own = map.art.tilePixels.x;
    const double times = std::max(1.0, std::ceil(shortestUsual / (own * longestSide)));
    const double scale = std::min({own * times, longestUsual / longestSide, finestUsual});
    return std::max(1, static_cast<int>(scale));
}

int scaleOf(const RenderOptions& options, const LoadedMap& map) {
    const Vec2 size = map.level.terrain.bounds.size();
    const double longestSide = std::max(size.x, size.y);
    const int scale = options.pixelsPerTile.value_or(usualScaleOf(map, longestSide));
    if (scale * longestSide > sideLimit) {
        throw InputError(options.map, "",
                         fmt::format("a picture has at most {} pixels a side, so --scale can be at "
                                     "most {} for this map",
                                     sideLimit, std::floor(sideLimit / longestSide)));
    }
    return scale;
}

OverviewNote noteOf(const Finding& finding) {
    const MapSite& site = finding.site;
    std::string subject = site.name.empty() ? site.className : site.name;
    if (site.objectId) {
        subject += fmt::format("{}#{}", subject.empty() ? "" : " ", *site.objectId);
    }
    return {finding.severity == Severity::Error, site.at,
            subject.empty() ? finding.cause : subject + ": " + finding.cause};
}

}  // namespace

int renderCommand(const RenderOptions& options) {
    requirePngName(options.output);
    const GameData data = loadGameData();
    MapReview review = checkMap(options.map, data);
    review.findings = withRepeatsGrouped(review.findings);
    for (const std::filesystem::path& source : review.map.sources) {
        refuseToOverwrite(options.output, source);
    }

    OverviewChoices choices{scaleOf(options, review.map), options.showsNavmesh};
    std::ranges::transform(review.findings, std::back_inserter(choices.notes), noteOf);

    const Assets assets = loadAssets();
    if (const std::optional<std::string> cause = whyNoDisplay()) {
        throw InputError(options.map, "",
                         "cannot be drawn, because there is no display: " + *cause);
    }

    const CheckedMap checked{options.map, review.map.art.tilePixels.x, std::move(review.findings)};
    const Playthrough start(data.catalog, withHero(review.map.level, data.catalog), 0, options.map);
    savePicture(drawOverview(start.simulation(), review.map.level, review.map.art, assets, choices),
                options.output);

    for (const Finding& finding : checked.findings) {
        std::cout << findingText(finding, checked) << '\n';
    }
    return exitSuccess;
}

}  // namespace cinderpath
