/// A level's navmeshes, one for each size and way of moving in it, kept in step with its doors.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "content/kind.h"
#include "core/entity.h"
#include "nav/nav_mesh.h"

namespace cinderpath {

struct Doorway {
    Entity door;
    Box box;
    bool isOpen = false;

    /// A fixed prop, which opens by breaking.
    bool isProp = false;

    /// For a door that is still locked.
    std::optional<KindId> key;
};

/// What a door or a fixed prop shuts off while it stands.
Doorway doorwayOf(Entity entity, const Kind& kind, const Footprint& footprint);

class Navigation {
public:
    /// An index takes longer to make than a mesh, so only the mesh of `indexed` gets one, if
    /// that is given. The others' searches are short, and find the same paths without.
    Navigation(const Terrain& terrain, const MovingRules& rules, const Kind* indexed);

    /// The same level and doors, which may then be moved without disturbing this one. It makes no
    /// index.
    Navigation withoutMeshes() const;

    /// Doors are cut into the meshes, so all of them must be added before the first is built.
    void addDoorway(const Doorway& doorway);

    /// Builds the meshes for a body, unless they are there. Ways that differ only over ground that
    /// the map lacks share them.
    void prepareFor(double radius, WaysOfMoving ways);

    /// All that the body can cross. It must have been prepared for.
    const NavMesh& meshFor(double radius, WaysOfMoving ways) const;
    const NavMesh& meshFor(const Kind& body) const;

    /// The part of that which it crosses at full speed.
    const NavMesh& quickMeshFor(double radius, WaysOfMoving ways) const;

    /// Does nothing for an entity that is not a door.
    void setDoorOpen(Entity door, bool open);

    /// Counts the doors' changes, so that a path can tell that it is out of date.
    std::uint32_t revision() const { return revision_; }

    /// For a game that is loaded, once its doors are as they were.
    void setRevision(std::uint32_t revision) { revision_ = revision; }

    /// To the goal or as near as can be, going round water and crawlways where that is quicker.
    Route quickestRoute(const Footprint& walker, WaysOfMoving ways, Vec2 goal) const;

    /// Likewise, but if `target` is a door it counts as open, so that the route meets its nearer
    /// side.
    Route findRoute(const Footprint& walker, WaysOfMoving ways, Vec2 goal, Entity target);

    /// The route that there would be if every door were open, but for those that are `barred`.
    Route findRouteThroughDoors(const Footprint& walker, WaysOfMoving ways, Vec2 goal,
                                std::span<const Entity> barred = {});

    /// As for a `NavMesh`, but over all of them.
    void shareSearches(bool shares);
    std::size_t work() const;

    std::span<const Doorway> doorways() const { return doorways_; }

    /// Those of the walls and the low cover.
    const std::vector<Polygon>& outlines() const;

    std::size_t meshCount() const { return meshes_.size(); }

private:
    struct Survey;
    using MeshKey = std::pair<double, Crossings>;

    explicit Navigation(std::shared_ptr<const Survey> survey);

    MeshKey keyOf(double radius, WaysOfMoving ways) const;
    PathSearch searchFor(const MeshKey& key) const;
    void build(const MeshKey& key);

    template <typename Predicate>
    Route findRouteOpening(const Footprint& walker, WaysOfMoving ways, Vec2 goal,
                           Predicate shouldOpen);

    std::shared_ptr<const Survey> survey_;
    std::vector<Doorway> doorways_;
    std::map<MeshKey, NavMesh> meshes_;
    std::uint32_t revision_ = 0;
    bool mayIndex_ = true;
};

}  // namespace cinderpath
