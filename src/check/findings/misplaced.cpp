#include "check/findings/misplaced.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "check/reach/journey.h"
#include "io/plain_text.h"
#include "io/tiled/objects/named_areas.h"

namespace cinderpath {
namespace {

/// Objects are told apart by these, since ids repeat in old and hand-written maps.
using SiteKey = std::tuple<std::optional<int>, std::string, std::string, std::size_t, std::size_t>;

SiteKey keyOf(const MapSite& site) {
    return {site.objectId, site.layer, site.name, site.objectId ? 0 : site.line,
            site.objectId ? 0 : site.column};
}

struct PlacingJudge {
    const MapNaming& naming;
    const WallFinder& walls;
    const Level& level = naming.review.map.level;

    std::vector<Finding> findings;

    /// Those of whose place the loader's own word is no longer wanted.
    std::set<SiteKey> settled;

    /// `subject` is followed by "inside a wall" or "off the map".
    bool judge(Vec2 point, const MapSite& site, std::string_view subject,
               std::string_view outcome = "") {
        if (!walls.isBuried(point)) {
            return false;
        }

        const bool isOnMap = level.terrain.bounds.contains(point);
        findings.push_back(
            {Severity::Error, isOnMap ? "in_wall" : "off_map", site,
             fmt::format("{} {}{}", subject, isOnMap ? "inside a wall" : "off the map", outcome)});
        return true;
    }

    /// Only pawns are moved, and only if they fit somewhere.
    std::string describeMove(Vec2 drawn, Vec2 placed) const {
        return drawn == placed ? "" : "; the game moves it to " + naming.place(placed);
    }

    /// A door may span a wall, and one that is a trigger may hang on its face.
    bool isSoundDoor(const Placement& door) const {
        const auto watchesIt = [&door](const Trigger& trigger) {
            return std::ranges::count(trigger.watches, door.name) > 0;
        };
        return walls.sidesOf(door) ||
               (!walls.isBuried(door.at, std::max(door.halfSize.x, door.halfSize.y) +
                                             WallFinder::doorsteps[0]) &&
                std::ranges::any_of(level.triggers, watchesIt));
    }

    bool judgeThing(std::size_t thing) {
        const Placement& placement = level.placements[thing];
        const MapSite& site = naming.review.placementSites[thing];
        const Kind& kind = naming.catalog[placement.kind];
        const Vec2 drawn = site.at.value_or(placement.at);
        if (kind.isDoor()) {
            const bool isOut = walls.isBuried(placement.at) && !isSoundDoor(placement);
            return isOut && judge(placement.at, site, "it is", ", with no floor on both sides");
        }

        // A switch that is drawn on a wall's face is moved just clear of it.
        constexpr double rounding = 0.01;
        if (kind.prop && kind.fixture == Fixture::Lever &&
            distance(drawn, placement.at) <= 2 * kind.radius + rounding) {
            settled.insert(keyOf(site));
            return false;
        }

        return judge(drawn, site, "it is", describeMove(drawn, placement.at));
    }

    /// A pawn that is sent to a well or an anvil goes as near as it can, as its author meant.
    bool isMiddleOfScenery(Vec2 point) const {
        return std::ranges::any_of(naming.review.map.objects, [point](const ObjectSummary& object) {
            return object.box.centre() == point && object.box.size().x > 0 &&
                   !object.className.empty() && lowerCase(object.className) != waypointClass;
        });
    }

    void judgeScript(std::size_t pawn) {
        for (const ScriptAction& action : level.placements[pawn].script) {
            for (const Vec2 point : action.points) {
                if (action.verb != Verb::Face && walls.isBuried(point) &&
                    !isMiddleOfScenery(point)) {
                    judge(point, naming.review.placementSites[pawn],
                          fmt::format("its script's '{}' goes to {}, which is",
                                      verbNames.at(static_cast<std::size_t>(action.verb)),
                                      naming.place(point)));
                }
            }
        }
    }

    void judgeArrivals() {
        const MapSite& start = naming.review.startSite;
        if (marksItsStart(naming.review) && start.at &&
            judge(*start.at, start, "the start is", describeMove(*start.at, level.start))) {
            settled.insert(keyOf(start));
        }

        for (std::size_t trigger = 0; trigger < level.triggers.size(); ++trigger) {
            const std::optional<Vec2>& arrival = level.triggers[trigger].arrival;
            if (arrival && walls.isBuried(*arrival)) {
                judge(*arrival, naming.review.triggerSites[trigger],
                      fmt::format("it leads to {}, which is", naming.place(*arrival)));
            }
        }
    }
};

}  // namespace

std::vector<bool> addMisplaced(const MapNaming& naming, const WallFinder& walls,
                               std::vector<Finding>& findings) {
    PlacingJudge judge{naming, walls};
    judge.judgeArrivals();

    std::vector<bool> isMisplaced;
    for (std::size_t thing = 0; thing < judge.level.placements.size(); ++thing) {
        isMisplaced.push_back(judge.judgeThing(thing));
        if (isMisplaced.back()) {
            judge.settled.insert(keyOf(naming.review.placementSites[thing]));
        }
        judge.judgeScript(thing);
    }

    std::erase_if(findings, [&judge](const Finding& finding) {
        const std::string& code = finding.code;
        return (code == "moved" || code == "outside" || code == "in_wall") &&
               judge.settled.contains(keyOf(finding.site));
    });
    findings.insert(findings.end(), judge.findings.begin(), judge.findings.end());
    return isMisplaced;
}

}  // namespace cinderpath
