/// A level's navmeshes, one for each radius that walks in it, kept in step with its doors.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "core/entity.h"
#include "nav/nav_mesh.h"

namespace cinderpath {

struct Doorway {
    Entity door;
    Box box;
    bool isOpen = false;

    /// A fixed prop, which opens by breaking.
    bool isProp = false;
};

class Navigation {
public:
    explicit Navigation(std::vector<Polygon> outlines) : outlines_(std::move(outlines)) {}

    /// Doors are cut into the meshes, so all of them must be added before the first is built.
    void addDoorway(const Doorway& doorway);

    /// Builds the mesh for a radius, unless it is there.
    void prepareFor(double radius);

    /// The radius must have been prepared.
    const NavMesh& meshFor(double radius) const { return meshes_.at(radius); }

    /// Does nothing for an entity that is not a door.
    void setDoorOpen(Entity door, bool open);

    /// Counts the doors' changes, so that a path can tell that it is out of date.
    std::uint32_t revision() const { return revision_; }

    /// To the goal or as near as can be. If `target` is a door it counts as open, so that the
    /// route meets its nearer side.
    Route findRoute(const Footprint& walker, Vec2 goal, Entity target);

    /// The route that there would be if every door were open.
    Route findRouteThroughDoors(const Footprint& walker, Vec2 goal);

    const std::vector<Polygon>& outlines() const { return outlines_; }

private:
    template <typename Predicate>
    Route findRouteOpening(const Footprint& walker, Vec2 goal, Predicate shouldOpen);

    std::vector<Polygon> outlines_;
    std::vector<Doorway> doorways_;
    std::map<double, NavMesh> meshes_;
    std::uint32_t revision_ = 0;
};

}  // namespace cinderpath
