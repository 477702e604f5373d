#include "movement/navigation.h"

#include <cassert>

namespace cinderpath {

void Navigation::addDoorway(const Doorway& doorway) {
    assert(meshes_.empty());
    doorways_.push_back(doorway);
}

void Navigation::prepareFor(double radius) {
    if (meshes_.contains(radius)) {
        return;
    }

    std::vector<Box> gates;
    gates.reserve(doorways_.size());
    for (const Doorway& doorway : doorways_) {
        gates.push_back(doorway.box);
    }

    NavMesh& mesh = meshes_.emplace(radius, NavMesh(outlines_, gates, radius)).first->second;
    for (std::size_t gate = 0; gate < doorways_.size(); ++gate) {
        mesh.setGateOpen(gate, doorways_[gate].isOpen);
    }
}

void Navigation::setDoorOpen(Entity door, bool open) {
    for (std::size_t gate = 0; gate < doorways_.size(); ++gate) {
        if (doorways_[gate].door != door || doorways_[gate].isOpen == open) {
            continue;
        }

        doorways_[gate].isOpen = open;
        for (auto& [radius, mesh] : meshes_) {
            mesh.setGateOpen(gate, open);
        }
        ++revision_;
    }
}

template <typename Predicate>
Route Navigation::findRouteOpening(const Footprint& walker, Vec2 goal, Predicate shouldOpen) {
    NavMesh& mesh = meshes_.at(walker.radius);
    const auto setChosenGates = [&](bool open) {
        for (std::size_t gate = 0; gate < doorways_.size(); ++gate) {
            if (!doorways_[gate].isOpen && shouldOpen(doorways_[gate])) {
                mesh.setGateOpen(gate, open);
            }
        }
    };

    setChosenGates(true);
    Route route = mesh.findRoute(walker.at, goal);
    setChosenGates(false);
    return route;
}

Route Navigation::findRoute(const Footprint& walker, Vec2 goal, Entity target) {
    return findRouteOpening(walker, goal,
                            [target](const Doorway& doorway) { return doorway.door == target; });
}

Route Navigation::findRouteThroughDoors(const Footprint& walker, Vec2 goal) {
    return findRouteOpening(walker, goal, [](const Doorway& doorway) { return !doorway.isProp; });
}

}  // namespace cinderpath
