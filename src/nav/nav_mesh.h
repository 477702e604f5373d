/// Where the centre of a disc of one radius can go, and the ways between such places.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry.h"
#include "core/path_search.h"

namespace cinderpath {

/// Corners from a start to an end. It always has the start.
using Route = std::vector<Vec2>;

struct MeshFace {
    Polygon corners;

    /// False under a shut gate.
    bool isOpen = true;
};

/// Queries share room to work in, so they must come from one thread at a time.
class NavMesh {
public:
    /// `outlines` come from `outlinesOf`. A gate is a box that can be shut, such as a door's; gates
    /// are known by their index and start open. Throws `std::length_error` if the map is too much.
    /// If the index for `search` would pass its limits, the next of them is used.
    NavMesh(std::span<const Polygon> outlines, std::span<const Box> gates, double radius,
            PathSearch search = PathSearch::Hubs);
    NavMesh(NavMesh&& other) noexcept;
    NavMesh& operator=(NavMesh&& other) noexcept;
    ~NavMesh();

    PathSearch search() const;

    /// How often the search has found no way where there was one, so that Detour had to be asked.
    std::size_t missCount() const;

    /// Of the mesh and its index, near enough.
    std::size_t bytes() const;

    /// While it is on, a search for the last one's goal goes on from where that stopped. Which of
    /// two equal paths is found then depends on those asked for before, so a deterministic caller
    /// must ask all of them itself.
    void shareSearches(bool shares);

    /// Grows with each query, by about what it cost: 1 for each corner that is searched.
    std::size_t work() const;

    /// Switches flags; nothing is rebuilt.
    void setGateOpen(std::size_t gate, bool open);

    /// To `to`, or else to the nearest point that can be reached: compare the last corner.
    Route findRoute(Vec2 from, Vec2 to) const;

    /// Like `findRoute`, but only the whole way will do, which makes failure cheaper.
    std::optional<Route> findWholeRoute(Vec2 from, Vec2 to) const;

    /// The first of `points` to which there is a way.
    std::optional<Vec2> firstReachable(Vec2 from, std::span<const Vec2> points) const;

    /// The nearest point on the mesh no further than `within`, reachable or not.
    std::optional<Vec2> nearestPoint(Vec2 point, double within) const;

    bool isStraightWalk(Vec2 from, Vec2 to) const;

    /// A new small mesh that covers at least `window`, with `obstacles` and shut gates as walls.
    /// It serves a query or two, so it has no index.
    NavMesh excerpt(const Box& window, std::span<const Footprint> obstacles) const;

    /// At least those that touch `area`.
    std::vector<MeshFace> facesNear(const Box& area) const;

private:
    struct Parts;

    explicit NavMesh(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace cinderpath
