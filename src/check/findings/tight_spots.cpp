#include "check/findings/tight_spots.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "check/reach/wiring.h"

namespace cinderpath {
namespace {

/// A room is where a disc of this radius fits, so an opening of up to three tiles parts two.
constexpr BodyBuild roomFiller{.radius = 1.6, .crossings = wisp.crossings};

/// Less than this beyond a room is a nook of it, in square tiles.
constexpr double leastBeyond = 3;

/// A point this near a wall's face is on it, in tiles.
constexpr double rounding = 0.01;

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
        if (distance(object.box.min, box.min) + distance(object.box.max, box.max) < rounding) {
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
        for (const Vec2 beside : Box{jamb, jamb}.grown(rounding).corners()) {
            if (const auto solid = site.objectId ? std::nullopt : walls.solidAt(beside)) {
                site = siteOfSolid(*solid, review.map);
            }
        }
        for (std::size_t thing = 0; thing < review.placementSites.size(); ++thing) {
            const Placement& prop = review.map.level.placements[thing];
            const Kind& kind = naming.catalog[prop.kind];
            if (kind.isFixedProp() && distance(prop.at, jamb) < kind.radius + rounding) {
                site = review.placementSites[thing];
            }
        }
    }
    site.at = gap.middle();
    return site;
}

/// Asks whether the ground that a wide body has is one room, with more beyond it.
struct RoomJudge {
    const LevelSurvey& survey;
    BodyBuild build;
    std::size_t island = 0;
    const FloorPlan& plan = survey.planFor(build);

    /// Whether the body can get its edge to about there.
    bool isNear(Vec2 point) const {
        const std::optional<PlanPoint> foothold = survey.footholdAt(point, build.radius, plan);
        return foothold && plan.islandOf(foothold->face) == island;
    }

    double areaBeyond(const FloorPlan& narrow, std::size_t narrowIsland, double enough) const {
        double area = 0;
        for (std::size_t face = 0; face < narrow.faces().size() && area < enough; ++face) {
            if (narrow.islandOf(face) == narrowIsland && !isNear(narrow.middleOf(face))) {
                area += narrow.areaOfFace(face);
            }
        }
        return area;
    }

    bool isOneRoom() const {
        const FloorPlan& rooms = survey.planFor(roomFiller);
        std::set<std::size_t> found;
        for (std::size_t face = 0; face < rooms.faces().size(); ++face) {
            if (!found.contains(rooms.islandOf(face)) && isNear(rooms.middleOf(face))) {
                found.insert(rooms.islandOf(face));
            }
        }
        return found.size() <= 1;
    }

    bool isShutIn(Vec2 monster) const {
        const BodyBuild slim{heroKindOf(survey.catalog()).radius, build.crossings};
        const FloorPlan& narrow = survey.planFor(slim);
        const std::optional<PlanPoint> place = survey.footholdAt(monster, slim.radius, narrow);

        // In the hero's own hall, it hardly matters that it cannot follow into a closet.
        const double enough = isNear(survey.level().start)
                                  ? std::max(leastBeyond, plan.areaOfIsland(island) / 2)
                                  : leastBeyond;
        return place && areaBeyond(narrow, narrow.islandOf(place->face), enough) >= enough &&
               isOneRoom() && !hasLadder();
    }

    bool hasLadder() const {
        return std::ranges::any_of(survey.level().placements, [this](const Placement& placement) {
            const Kind& kind = survey.catalog()[placement.kind];
            return kind.fixture == Fixture::Ladder && build.radius <= kind.radius &&
                   isNear(placement.at);
        });
    }
};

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

void addWideMonsters(const LevelSurvey& survey, const MapNaming& naming,
                     std::vector<Finding>& findings) {
    const Catalog& catalog = survey.catalog();
    std::map<std::pair<BodyBuild, std::size_t>, bool> verdicts;
    for (std::size_t thing = 0; thing < survey.level().placements.size(); ++thing) {
        const Kind& kind = survey.kindOf(thing);
        if (!isRoamingMonster(kind, catalog) || kind.radius <= heroKindOf(catalog).radius) {
            continue;
        }

        const Vec2 at = survey.level().placements[thing].at;
        const BodyBuild build = buildOf(kind);
        const FloorPlan& plan = survey.planFor(build);
        const std::optional<PlanPoint> place = survey.footholdAt(at, kind.radius, plan);
        if (!place) {
            continue;
        }

        const std::size_t island = plan.islandOf(place->face);
        const auto [verdict, isNew] = verdicts.try_emplace({build, island});
        if (isNew) {
            verdict->second = RoomJudge{survey, build, island}.isShutIn(at);
        }
        if (verdict->second) {
            findings.push_back(
                {Severity::Warning, "too_wide", naming.review.placementSites[thing],
                 fmt::format("it is too wide to leave its room: it needs a way out of more than {}",
                             naming.width(2 * kind.radius))});
        }
    }
}

}  // namespace cinderpath
