#include "nav/nav_mesh.h"

#include <algorithm>
#include <utility>

#include "nav/detour_mesh.h"
#include "nav/detour_search.h"
#include "nav/search/corner_search.h"
#include "nav/search/nearest_reachable.h"
#include "nav/tile_splitting.h"

namespace cinderpath {
namespace {

/// A point on the floor is at most this many radii from the mesh, in a square corner.
constexpr double snapRadii = 1.5;

// What things cost, in corners searched.
constexpr std::size_t workOfRoute = 16;
constexpr std::size_t workOfDetour = 200;
constexpr std::size_t facesPerWork = 8;

std::vector<Region> grownGates(std::span<const Box> gates, double radius) {
    std::vector<Region> grown;
    for (const Box& gate : gates) {
        grown.push_back(grownFor({.at = gate.centre(), .halfSize = gate.size() / 2}, radius));
    }
    return grown;
}

/// A point on the mesh, as the game and as the search know it.
struct Foothold {
    Vec2 at;
    FacePoint inFace;
};

}  // namespace

struct NavMesh::Parts {
    Parts(std::vector<TileArea> tileAreas, std::vector<Region> gateAreas, double discRadius,
          PathSearch wanted)
        : radius(discRadius),
          areas(std::move(tileAreas)),
          gates(std::move(gateAreas)),
          mesh(areas, gates),
          search(mesh.linkedFaces(), wanted) {}

    Foothold footholdAt(const MeshPoint& point) const {
        return {point.at, search.map().within(mesh.numberOf(point.polygon), inUnits(point.at))};
    }

    MeshPoint meshPointOf(const Foothold& foothold) const {
        return {foothold.at, mesh.polygonNumbered(foothold.inFace.face)};
    }

    /// Nearly every point is on the mesh, and needs no snapping.
    std::optional<Foothold> locate(Vec2 point, double within) {
        ++work;
        if (const std::optional<FacePoint> inFace = search.map().locate(inUnits(point))) {
            return Foothold{point, *inFace};
        }

        const std::optional<MeshPoint> nearest = mesh.locate(point, within);
        return nearest ? std::optional(footholdAt(*nearest)) : std::nullopt;
    }

    std::optional<Foothold> snap(Vec2 point) { return locate(point, radius * snapRadii + 0.01); }

    Foothold nearestReachable(const Foothold& start, Vec2 wanted) const {
        const FaceMap& map = search.map();
        const FacePoint nearest = nearestReachableIn(map, start.inFace, inUnits(wanted));
        return nearest == start.inFace
                   ? start
                   : Foothold{inTiles(nearest.at), map.within(nearest.face, nearest.at)};
    }

    /// A walker at `from` that is a little off the mesh first steps onto it, at `start`.
    std::optional<Route> routeBetween(Vec2 from, const Foothold& start, const Foothold& goal) {
        work += workOfRoute;
        if (!search.joins(start.inFace, goal.inFace)) {
            return std::nullopt;
        }

        Route route;
        route.reserve(3);
        route.push_back(from);
        if (start.at != from) {
            route.push_back(start.at);
        }
        if (search.addCorners(start.inFace, goal.inFace, route)) {
            route.push_back(goal.at);
            return route;
        }

        work += workOfDetour;
        missCount += search.method() == PathSearch::Detour ? 0 : 1;
        const std::optional<Route> found =
            searchByDetour(mesh, meshPointOf(start), meshPointOf(goal));
        if (!found) {
            return std::nullopt;
        }
        route.insert(route.end(), found->begin() + 1, found->end());
        return route;
    }

    double radius;
    std::vector<TileArea> areas;
    std::vector<Region> gates;
    DetourMesh mesh;
    CornerSearch search;
    std::size_t missCount = 0;
    std::size_t work = 0;
};

NavMesh::NavMesh(std::span<const Polygon> outlines, std::span<const Box> gates, double radius,
                 PathSearch search)
    : NavMesh(std::make_unique<Parts>(splitIntoTiles(shrunkFor(toGrid(outlines), radius)),
                                      grownGates(gates, radius), radius, search)) {}

NavMesh::NavMesh(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
NavMesh::NavMesh(NavMesh&& other) noexcept = default;
NavMesh& NavMesh::operator=(NavMesh&& other) noexcept = default;
NavMesh::~NavMesh() = default;

PathSearch NavMesh::search() const {
    return parts_->search.method();
}

std::size_t NavMesh::missCount() const {
    return parts_->missCount;
}

std::size_t NavMesh::bytes() const {
    return parts_->mesh.bytes() + parts_->search.bytes();
}

void NavMesh::shareSearches(bool shares) {
    parts_->search.share(shares);
}

std::size_t NavMesh::work() const {
    return parts_->work + parts_->search.work();
}

void NavMesh::setGateOpen(std::size_t gate, bool open) {
    parts_->mesh.setGateOpen(gate, open);
    parts_->search.setGateOpen(gate, open);
}

Route NavMesh::findRoute(Vec2 from, Vec2 to) const {
    const std::optional<Foothold> start = parts_->snap(from);
    if (!start) {
        return {from};
    }

    std::optional<Route> route;
    if (const std::optional<Foothold> goal = parts_->snap(to)) {
        route = parts_->routeBetween(from, *start, *goal);
    }
    if (!route) {
        parts_->work += parts_->search.map().count() / facesPerWork;
        route = parts_->routeBetween(from, *start, parts_->nearestReachable(*start, to));
    }
    return route ? std::move(*route) : Route{from};
}

std::optional<Route> NavMesh::findWholeRoute(Vec2 from, Vec2 to) const {
    const std::optional<Foothold> start = parts_->snap(from);
    const std::optional<Foothold> goal = parts_->locate(to, 0);
    return start && goal ? parts_->routeBetween(from, *start, *goal) : std::nullopt;
}

std::optional<Vec2> NavMesh::firstReachable(Vec2 from, std::span<const Vec2> points) const {
    const std::optional<Foothold> start = parts_->snap(from);
    if (!start) {
        return std::nullopt;
    }

    for (const Vec2 point : points) {
        const std::optional<Foothold> located = parts_->locate(point, 0);
        if (located && parts_->search.joins(start->inFace, located->inFace)) {
            return point;
        }
    }
    return std::nullopt;
}

std::optional<Vec2> NavMesh::nearestPoint(Vec2 point, double within) const {
    const std::optional<Foothold> nearest = parts_->locate(point, within);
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
    return NavMesh(std::make_unique<Parts>(std::move(areas), std::vector<Region>{}, parts_->radius,
                                           std::max(search(), PathSearch::Corners)));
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
