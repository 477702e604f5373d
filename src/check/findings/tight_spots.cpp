#include "check/findings/tight_spots.h"

#include <algorithm>

#include <fmt/core.h>

#include "check/reach/wiring.h"

namespace cinderpath {
namespace {

/// A point this near a wall's face is on it, in tiles.
constexpr double solidRounding = 0.01;

/// The layer, and the object if it is one, of the solid. Its reason reads "layer 'NAME': ..." or
/// "layer 'NAME', object ...".
MapSite siteOfSolid(std::size_t solid, const LoadedMap& map) {
    MapSite site;
    if (solid < map.reasons.ofSolid.size()) {
        constexpr std::string_view opening = "layer '";
        const std::string& reason = map.reasons.texts[map.reasons.ofSolid[solid]];
        const std::size_t end = std::min(reason.find("': "), reason.find("', "));
        site.layer = reason.substr(opening.size(), end - opening.size());
    }

    const Box box = boundsOf(map.level.terrain.solids[solid]);
    for (const ObjectSummary& object : map.objects) {
        if (distance(object.box.min, box.min) + distance(object.box.max, box.max) < solidRounding) {
            site.objectId = object.id;
            site.name = object.name;
            site.className = object.className;
        }
    }
    return site;
}

/// That of what is beside it, by choice an object, but at the gap's own place.
MapSite siteOfGap(const NarrowGap& gap, const MapNaming& naming, const WallFinder& walls) {
    const MapReview& review = naming.review;
    MapSite site;
    for (const Vec2 jamb : gap.jambs) {
        for (const Vec2 beside : Box{jamb, jamb}.grown(solidRounding).corners()) {
            if (const auto solid = site.objectId ? std::nullopt : walls.solidAt(beside)) {
                site = siteOfSolid(*solid, review.map);
            }
        }
        for (std::size_t thing = 0; thing < review.placementSites.size(); ++thing) {
            const Placement& prop = review.map.level.placements[thing];
            const Kind& kind = naming.catalog[prop.kind];
            if (kind.isFixedProp() && distance(prop.at, jamb) < kind.radius + solidRounding) {
                site = review.placementSites[thing];
            }
        }
    }
    site.at = gap.middle();
    return site;
}

}  // namespace

double leastRadiusIn(const Level& level, const Catalog& catalog) {
    double least = heroKindOf(catalog).radius;
    for (const Placement& placement : level.placements) {
        if (isRoamingMonster(catalog[placement.kind], catalog)) {
            least = std::min(least, catalog[placement.kind].radius);
        }
    }
    return least;
}

void addNarrowGaps(const std::vector<NarrowGap>& gaps, const MapNaming& naming,
                   const WallFinder& walls, std::vector<Finding>& findings) {
    const std::string hero = naming.width(2 * heroKindOf(naming.catalog).radius);
    for (const NarrowGap& gap : gaps) {
        const std::string cause =
            gap.width() == 0
                ? "two floors meet only at a corner here, which looks open but fits nobody"
                : fmt::format("a gap of {} looks open but fits nobody: the hero needs more than {}",
                              naming.width(gap.width()), hero);
        findings.push_back({Severity::Warning, "narrow_gap", siteOfGap(gap, naming, walls), cause});
    }
}

void addCrampedArrivals(const Territory& hero, const MapNaming& naming, const WallFinder& walls,
                        std::vector<Finding>& findings) {
    const LevelSurvey& survey = hero.survey();
    for (std::size_t trigger = 0; trigger < survey.level().triggers.size(); ++trigger) {
        const std::optional<Vec2>& arrival = survey.level().triggers[trigger].arrival;
        if (arrival && !walls.isBuried(*arrival) &&
            !survey.footholdAt(*arrival, hero.build().radius, hero.plan())) {
            findings.push_back({Severity::Error, "no_room", naming.review.triggerSites[trigger],
                                fmt::format("it leads to {}, where the hero does not fit",
                                            naming.place(*arrival))});
        }
    }
}

}  // namespace cinderpath
