#include "nav/nav_mesh.h"

#include <algorithm>

#include "nav/detour_mesh.h"
#include "nav/route_search.h"
#include "nav/tile_splitting.h"

namespace cinderpath {
namespace {

/// A point on the floor is at most this many radii from the mesh, in a square corner.
constexpr double snapRadii = 1.5;

std::vector<Region> grownGates(std::span<const Box> gates, double radius) {
    std::vector<Region> grown;
    for (const Box& gate : gates) {
        grown.push_back(grownFor({.at = gate.centre(), .halfSize = gate.size() / 2}, radius));
    }
    return grown;
}

/// A walker that is a little off the mesh first steps onto it.
Route startingAt(Vec2 from, Route route) {
    if (route.front() != from) {
        route.insert(route.begin(), from);
    }
    return route;
}

}  // namespace

struct NavMesh::Parts {
    Parts(std::vector<TileArea> tileAreas, std::vector<Region> gateAreas, double discRadius)
        : radius(discRadius),
          areas(std::move(tileAreas)),
          gates(std::move(gateAreas)),
          mesh(areas, gates) {}

    std::optional<MeshPoint> snap(Vec2 point) const {
        // A narrow query is quicker, and nearly every point is on the mesh.
        const std::optional<MeshPoint> exact = mesh.locate(point, 0);
        return exact ? exact : mesh.locate(point, radius * snapRadii + 0.01);
    }

    double radius;
    std::vector<TileArea> areas;
    std::vector<Region> gates;
    DetourMesh mesh;
};

NavMesh::NavMesh(std::span<const Polygon> outlines, std::span<const Box> gates, double radius)
    : NavMesh(std::make_unique<Parts>(splitIntoTiles(shrunkFor(toGrid(outlines), radius)),
                                      grownGates(gates, radius), radius)) {}

NavMesh::NavMesh(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
NavMesh::NavMesh(NavMesh&& other) noexcept = default;
NavMesh& NavMesh::operator=(NavMesh&& other) noexcept = default;
NavMesh::~NavMesh() = default;

void NavMesh::setGateOpen(std::size_t gate, bool open) {
    parts_->mesh.setGateOpen(gate, open);
}

Route NavMesh::findRoute(Vec2 from, Vec2 to) const {
    const DetourMesh& mesh = parts_->mesh;
    const std::optional<MeshPoint> start = parts_->snap(from);
    if (!start) {
        return {from};
    }

    std::optional<Route> route;
    if (const std::optional<MeshPoint> goal = parts_->snap(to)) {
        route = searchRoute(mesh, *start, *goal);
    }
    if (!route) {
        route = searchRoute(mesh, *start, mesh.nearestReachable(*start, to));
    }
    return route ? startingAt(from, std::move(*route)) : Route{from};
}

std::optional<Route> NavMesh::findWholeRoute(Vec2 from, Vec2 to) const {
    const std::optional<MeshPoint> start = parts_->snap(from);
    const std::optional<MeshPoint> goal = parts_->mesh.locate(to, 0);
    if (!start || !goal) {
        return std::nullopt;
    }

    std::optional<Route> route = searchRoute(parts_->mesh, *start, *goal);
    return route ? std::optional(startingAt(from, std::move(*route))) : std::nullopt;
}

std::optional<Vec2> NavMesh::firstReachable(Vec2 from, std::span<const Vec2> points) const {
    const std::optional<MeshPoint> start = parts_->snap(from);
    if (!start || points.empty()) {
        return std::nullopt;
    }

    std::vector<dtPolyRef> reachable = parts_->mesh.reachableFrom(start->polygon);
    std::ranges::sort(reachable);
    for (const Vec2 point : points) {
        const std::optional<MeshPoint> located = parts_->mesh.locate(point, 0);
        if (located && std::ranges::binary_search(reachable, located->polygon)) {
            return point;
        }
    }
    return std::nullopt;
}

std::optional<Vec2> NavMesh::nearestPoint(Vec2 point, double within) const {
    const std::optional<MeshPoint> nearest = parts_->mesh.locate(point, within);
    return nearest ? std::optional(nearest->at) : std::nullopt;
}

bool NavMesh::isStraightWalk(Vec2 from, Vec2 to) const {
    return parts_->mesh.isStraightWalk(from, to);
}

NavMesh NavMesh::excerpt(const Box& window, std::span<const Footprint> obstacles) const {
    Region walls;
    for (const Footprint& obstacle : obstacles) {
        walls.push_back(grownFor(obstacle, parts_->radius).at(0));
    }
    for (std::size_t gate = 0; gate < parts_->gates.size(); ++gate) {
        if (!parts_->mesh.isGateOpen(gate)) {
            walls.push_back(parts_->gates[gate].at(0));
        }
    }

    std::vector<TileArea> areas;
    for (const TileArea& area : parts_->areas) {
        const Vec2 corner = fromGrid(area.corner());
        if (window.overlaps({corner, corner + Vec2{meshTileSide, meshTileSide}})) {
            areas.push_back({area.column, area.row, difference(area.walkable, walls)});
        }
    }
    return NavMesh(
        std::make_unique<Parts>(std::move(areas), std::vector<Region>{}, parts_->radius));
}

std::vector<MeshFace> NavMesh::facesNear(const Box& area) const {
    const DetourMesh& mesh = parts_->mesh;

    std::vector<MeshFace> faces;
    for (const dtPolyRef polygon : mesh.polygonsNear(area)) {
        faces.push_back({.corners = mesh.cornersOf(polygon), .isOpen = mesh.isOpen(polygon)});
    }
    return faces;
}

}  // namespace cinderpath
