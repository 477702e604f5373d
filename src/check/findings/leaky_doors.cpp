#include "check/findings/leaky_doors.h"

#include <optional>
#include <set>
#include <utility>

namespace cinderpath {
namespace {

/// A way round that keeps this near the door is a slip, and a longer one may be meant. In tiles.
constexpr double leakRange = 1.5;

/// How far beyond the hero's own radius each side of a door is tried, in tiles.
constexpr double doorstep = 0.05;

constexpr int triesAlongSide = 40;

using FaceSet = std::set<std::size_t>;

bool isOpen(std::size_t face, const FloorPlan& plan) {
    return plan.faces()[face].gates.empty();
}

FaceSet openFacesAlong(Vec2 from, Vec2 to, const FloorPlan& plan) {
    FaceSet faces;
    for (int step = 0; step <= triesAlongSide; ++step) {
        const std::optional<std::size_t> face =
            plan.faceAt(from + (to - from) * (static_cast<double>(step) / triesAlongSide));
        if (face && isOpen(*face, plan)) {
            faces.insert(*face);
        }
    }
    return faces;
}

/// Whether open faces that come into `area` join all of `faces`, of which there are some.
bool areJoinedWithin(const Box& area, FaceSet faces, const FloorPlan& plan) {
    const std::vector<std::size_t> near = plan.facesNear(area);
    FaceSet unvisited(near.begin(), near.end());
    std::vector<std::size_t> pending{*faces.begin()};
    while (!pending.empty()) {
        const std::size_t face = pending.back();
        pending.pop_back();
        if (unvisited.erase(face) > 0 && isOpen(face, plan)) {
            faces.erase(face);
            const std::vector<std::size_t>& neighbours = plan.faces()[face].neighbours;
            pending.insert(pending.end(), neighbours.begin(), neighbours.end());
        }
    }
    return faces.empty();
}

/// It has floor on two opposite sides, and parts none of the floor round it from the rest.
bool isWalkedRound(const Placement& door, const Territory& hero) {
    const Box box = Box::around(door.at, door.halfSize);
    const double step = hero.build().radius + doorstep;

    FaceSet around;
    bool hasTwoSides = false;
    for (const auto& [along, across] :
         {std::pair<Vec2, Vec2>{{door.halfSize.x, 0}, {0, door.halfSize.y + step}},
          std::pair<Vec2, Vec2>{{0, door.halfSize.y}, {door.halfSize.x + step, 0}}}) {
        FaceSet front =
            openFacesAlong(door.at + across - along, door.at + across + along, hero.plan());
        FaceSet back =
            openFacesAlong(door.at - across - along, door.at - across + along, hero.plan());
        hasTwoSides = hasTwoSides || (!front.empty() && !back.empty());
        around.merge(front);
        around.merge(back);
    }
    return hasTwoSides && areJoinedWithin(box.grown(leakRange), std::move(around), hero.plan());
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
