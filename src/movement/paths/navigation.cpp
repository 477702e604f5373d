#include "movement/paths/navigation.h"

#include <algorithm>
#include <cassert>

#include "core/ground_index.h"
#include "movement/paths/quickest_route.h"
#include "nav/outlines.h"

namespace cinderpath {
namespace {

std::optional<std::pair<double, WaysOfMoving>> bodyOfPawn(const Kind* kind) {
    if (kind == nullptr || !kind->pawn) {
        return std::nullopt;
    }
    return std::pair(kind->radius, kind->pawn->ways);
}

}  // namespace

/// What never changes.
struct Navigation::Survey {
    Terrain terrain;
    GroundIndex ground;
    std::vector<Polygon> outlines;
    MovingRules rules;
    std::optional<std::pair<double, WaysOfMoving>> indexed;
};

Doorway doorwayOf(Entity entity, const Kind& kind, const Footprint& footprint) {
    if (kind.isDoor()) {
        return {.door = entity, .box = footprint.box()};
    }
    return {
        .door = entity, .box = Box{footprint.at, footprint.at}.grown(kind.radius), .isProp = true};
}

Navigation::Navigation(const Terrain& terrain, const MovingRules& rules, const Kind* indexed)
    : Navigation(std::make_shared<const Survey>(Survey{
          terrain, GroundIndex(terrain), outlinesOf(terrain), rules, bodyOfPawn(indexed)})) {}

Navigation::Navigation(std::shared_ptr<const Survey> survey) : survey_(std::move(survey)) {}

Navigation Navigation::withoutMeshes() const {
    Navigation copy(survey_);
    copy.doorways_ = doorways_;
    copy.mayIndex_ = false;
    return copy;
}

const std::vector<Polygon>& Navigation::outlines() const {
    return survey_->outlines;
}

void Navigation::addDoorway(const Doorway& doorway) {
    assert(meshes_.empty());
    doorways_.push_back(doorway);
}

Navigation::MeshKey Navigation::keyOf(double radius, WaysOfMoving ways) const {
    const GroundIndex& ground = survey_->ground;
    const Crossings crossings = ways.crossings();
    return {radius,
            {.water = crossings.water && !ground.water.isEmpty(),
             .pits = crossings.pits && !ground.pits.isEmpty(),
             .crawlways = crossings.crawlways && !ground.crawlways.isEmpty(),
             .lowCover = crossings.lowCover && !ground.lowCover.isEmpty()}};
}

void Navigation::prepareFor(double radius, WaysOfMoving ways) {
    build(keyOf(radius, ways));
    build(keyOf(radius, ways.atFullSpeed()));
}

PathSearch Navigation::searchFor(const MeshKey& key) const {
    const auto& indexed = survey_->indexed;
    const bool isIndexed = mayIndex_ && indexed && key == keyOf(indexed->first, indexed->second);
    return isIndexed ? survey_->rules.search : std::max(survey_->rules.search, PathSearch::Corners);
}

void Navigation::build(const MeshKey& key) {
    if (meshes_.contains(key)) {
        return;
    }

    std::vector<Box> gates;
    gates.reserve(doorways_.size());
    for (const Doorway& doorway : doorways_) {
        gates.push_back(doorway.box);
    }

    // Merging the solids is much of the work, so it is not done again for the same ones.
    const auto& [radius, crossings] = key;
    const Terrain& terrain = survey_->terrain;
    const Terrain walled = terrain.walledFor(crossings);
    const bool isPlain = !crossings.lowCover &&
                         walled.solids.size() == terrain.solids.size() + terrain.lowCover.size();

    NavMesh built(isPlain ? outlines() : outlinesOf(walled), gates, radius, searchFor(key));
    NavMesh& mesh = meshes_.emplace(key, std::move(built)).first->second;
    for (std::size_t gate = 0; gate < doorways_.size(); ++gate) {
        mesh.setGateOpen(gate, doorways_[gate].isOpen);
    }
}

const NavMesh& Navigation::meshFor(double radius, WaysOfMoving ways) const {
    return meshes_.at(keyOf(radius, ways));
}

const NavMesh& Navigation::meshFor(const Kind& body) const {
    return meshFor(body.radius, body.pawn.value().ways);
}

const NavMesh& Navigation::quickMeshFor(double radius, WaysOfMoving ways) const {
    return meshFor(radius, ways.atFullSpeed());
}

void Navigation::setDoorOpen(Entity door, bool open) {
    for (std::size_t gate = 0; gate < doorways_.size(); ++gate) {
        if (doorways_[gate].door != door || doorways_[gate].isOpen == open) {
            continue;
        }

        doorways_[gate].isOpen = open;
        doorways_[gate].key.reset();
        for (auto& [key, mesh] : meshes_) {
            mesh.setGateOpen(gate, open);
        }
        ++revision_;
    }
}

void Navigation::shareSearches(bool shares) {
    for (auto& [key, mesh] : meshes_) {
        mesh.shareSearches(shares);
    }
}

std::size_t Navigation::work() const {
    std::size_t sum = 0;
    for (const auto& [key, mesh] : meshes_) {
        sum += mesh.work();
    }
    return sum;
}

Route Navigation::quickestRoute(const Footprint& walker, WaysOfMoving ways, Vec2 goal) const {
    const MovingRules& rules = survey_->rules;
    const RouteTiming timing{.whole = meshFor(walker.radius, ways),
                             .quick = quickMeshFor(walker.radius, ways),
                             .ground = survey_->ground,
                             .waterPace = ways.flies ? 1 : rules.swimPace,
                             .crawlwayPace = rules.crouchPace};
    return timing.quickestRoute(walker.at, goal);
}

template <typename Predicate>
Route Navigation::findRouteOpening(const Footprint& walker, WaysOfMoving ways, Vec2 goal,
                                   Predicate shouldOpen) {
    NavMesh& whole = meshes_.at(keyOf(walker.radius, ways));
    NavMesh& quick = meshes_.at(keyOf(walker.radius, ways.atFullSpeed()));
    const auto setChosenGates = [&](bool open) {
        for (std::size_t gate = 0; gate < doorways_.size(); ++gate) {
            if (!doorways_[gate].isOpen && shouldOpen(doorways_[gate])) {
                whole.setGateOpen(gate, open);
                if (&quick != &whole) {
                    quick.setGateOpen(gate, open);
                }
            }
        }
    };

    setChosenGates(true);
    Route route = quickestRoute(walker, ways, goal);
    setChosenGates(false);
    return route;
}

Route Navigation::findRoute(const Footprint& walker, WaysOfMoving ways, Vec2 goal, Entity target) {
    return findRouteOpening(walker, ways, goal,
                            [target](const Doorway& doorway) { return doorway.door == target; });
}

Route Navigation::findRouteThroughDoors(const Footprint& walker, WaysOfMoving ways, Vec2 goal,
                                        std::span<const Entity> barred) {
    return findRouteOpening(walker, ways, goal, [barred](const Doorway& doorway) {
        return !doorway.isProp && std::ranges::count(barred, doorway.door) == 0;
    });
}

}  // namespace cinderpath
