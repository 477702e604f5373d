#include "check/findings/wide_monsters.h"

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

/// Asks whether the ground that a wide body has is one room, with more beyond it.
struct RoomJudge {
    const LevelSurvey& survey;
    BodyBuild build;
    std::size_t island = 0;
    const FloorPlan& plan = survey.planFor(build);

    /// Whether the body can get its edge to about there.
    bool isNear(Vec2 point) const { return survey.islandAt(point, build.radius, plan) == island; }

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
        const std::optional<std::size_t> narrowIsland =
            survey.islandAt(monster, slim.radius, narrow);

        // In the hero's own hall, it hardly matters that it cannot follow into a closet.
        const double enough = isNear(survey.level().start)
                                  ? std::max(leastBeyond, plan.areaOfIsland(island) / 2)
                                  : leastBeyond;
        return narrowIsland && areaBeyond(narrow, *narrowIsland, enough) >= enough && isOneRoom() &&
               !hasLadder();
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
        const std::optional<std::size_t> island =
            survey.islandAt(at, kind.radius, survey.planFor(build));
        if (!island) {
            continue;
        }

        const auto [verdict, isNew] = verdicts.try_emplace({build, *island});
        if (isNew) {
            verdict->second = RoomJudge{survey, build, *island}.isShutIn(at);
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
