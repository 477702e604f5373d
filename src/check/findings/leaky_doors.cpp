#include "check/findings/leaky_doors.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

namespace cinderpath {
namespace {

/// A way round that keeps this near the door is a slip, and a longer one may be meant. In tiles.
constexpr double nearby = 1.5;

/// How far beyond the hero's own radius each side of a door is tried, in tiles.
constexpr double doorstep = 0.05;

/// Whether open faces that come into `area` join the two.
bool areJoinedWithin(const Box& area, std::size_t from, std::size_t to, const FloorPlan& plan) {
    const std::vector<std::size_t> near = plan.facesNear(area);
    std::set<std::size_t> unvisited(near.begin(), near.end());
    std::vector<std::size_t> pending{from};
    while (!pending.empty()) {
        const std::size_t face = pending.back();
        pending.pop_back();
        if (unvisited.erase(face) == 0 || !plan.faces()[face].gates.empty()) {
            continue;
        }
        if (face == to) {
            return true;
        }

        const std::vector<std::size_t>& neighbours = plan.faces()[face].neighbours;
        pending.insert(pending.end(), neighbours.begin(), neighbours.end());
    }
    return false;
}

bool isWalkedRound(const Placement& door, const Territory& hero) {
    const FloorPlan& plan = hero.plan();
    const Box area = Box::around(door.at, door.halfSize).grown(nearby);
    const Vec2 reach = door.halfSize + Vec2{1, 1} * (hero.build().radius + doorstep);

    return std::ranges::any_of(std::array{Vec2{reach.x, 0}, Vec2{0, reach.y}}, [&](Vec2 across) {
        const std::optional<std::size_t> front = plan.faceAt(door.at + across);
        const std::optional<std::size_t> back = plan.faceAt(door.at - across);
        return front && back && areJoinedWithin(area, *front, *back, plan);
    });
}

}  // namespace

void addLeakyDoors(const Territory& hero, const std::vector<bool>& isMisplaced,
                   const MapNaming& naming, std::vector<Finding>& findings) {
    const LevelSurvey& survey = hero.survey();
    for (std::size_t thing = 0; thing < isMisplaced.size(); ++thing) {
        const Placement& door = survey.level().placements[thing];
        const bool isMeantToStop = door.key || survey.kindOf(thing).fixture == Fixture::Gate;
        if (isMeantToStop && !isMisplaced[thing] && isWalkedRound(door, hero)) {
            findings.push_back({Severity::Warning, "leaky_door",
                                naming.review.placementSites[thing],
                                "the hero can walk round it while it is shut: make it reach the "
                                "wall on each side"});
        }
    }
}

}  // namespace cinderpath
