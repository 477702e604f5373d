#include "nav/detour_mesh.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace cinderpath {
namespace {

/// Detour's floats are good to about this across the largest map, in tiles.
constexpr double floatError = 5e-4;

/// A search that runs out of nodes fails, so it gets all that Detour allows and could use.
constexpr std::size_t nodeLimit = 65'535;
constexpr std::size_t nodesPerPolygon = 4;

}  // namespace

DetourMesh::DetourMesh(std::span<const TileArea> areas, std::span<const Region> gates)
    : origin_(areas.empty() ? Vec2{} : fromGrid(areas.front().corner())),
      isGateOpen_(gates.size(), true),
      underGate_(gates.size()) {
    std::vector<MeshTile> tiles = buildMeshTiles(areas, gates);

    std::size_t polygonCount = 1;
    std::size_t mostInOneTile = 1;
    for (const MeshTile& tile : tiles) {
        polygonCount += tile.gatesOfPolygon.size();
        mostInOneTile = std::max(mostInOneTile, tile.gatesOfPolygon.size());
    }

    dtNavMeshParams layout{};
    layout.tileWidth = detourTileSide;
    layout.tileHeight = detourTileSide;
    layout.maxTiles = static_cast<int>(std::bit_ceil(tiles.size()));
    layout.maxPolys = static_cast<int>(std::bit_ceil(mostInOneTile));
    if (dtStatusFailed(mesh_.init(&layout))) {
        throw std::length_error("the map is too large for walls this intricate");
    }

    for (MeshTile& tile : tiles) {
        addTile(std::move(tile));
    }
    std::ranges::sort(polygons_);

    corridor_.resize(std::min(polygonCount * nodesPerPolygon, nodeLimit));
    query_.init(&mesh_, static_cast<int>(corridor_.size()));
}

void DetourMesh::addTile(MeshTile tile) {
    dtTileRef added = 0;
    if (dtStatusFailed(
            mesh_.addTile(tile.data.get(), tile.dataSize, DT_TILE_FREE_DATA, 0, &added))) {
        throw std::logic_error("Detour refused a navmesh tile");
    }
    std::ignore = tile.data.release();  // Detour owns it now
    bytes_ += tile.dataSize;

    dtPolyRef polygon = mesh_.getPolyRefBase(mesh_.getTileByRef(added));
    for (std::vector<std::size_t>& gates : tile.gatesOfPolygon) {
        for (const std::size_t gate : gates) {
            underGate_[gate].push_back(gatedPolygons_.size());
        }
        if (!gates.empty()) {
            gatedPolygons_.push_back({.polygon = polygon, .gates = std::move(gates)});
        }
        polygons_.push_back(polygon++);
    }
}

void DetourMesh::setGateOpen(std::size_t gate, bool open) {
    isGateOpen_.at(gate) = open;
    for (const std::size_t index : underGate_[gate]) {
        const auto& [polygon, gates] = gatedPolygons_[index];
        const bool allOpen =
            std::ranges::all_of(gates, [this](std::size_t each) { return isGateOpen(each); });
        mesh_.setPolyFlags(polygon, allOpen ? openFlag : 0);
    }
}

std::optional<MeshPoint> DetourMesh::locate(Vec2 point, double within) const {
    const auto extent = static_cast<float>((within + floatError) * detourScale);
    const std::array<float, 3> extents{extent, 1, extent};
    std::array<float, 3> nearest{};
    dtPolyRef polygon = 0;
    query_.findNearestPoly(toDetour(point).data(), extents.data(), &openPolygons_, &polygon,
                           nearest.data());

    const double miss = distance(point, fromDetour(nearest.data()));
    if (polygon == 0 || miss > within + floatError) {
        return std::nullopt;
    }
    return MeshPoint{miss <= floatError ? point : fromDetour(nearest.data()), polygon};
}

bool DetourMesh::isStraightWalk(Vec2 from, Vec2 to) const {
    // Waypoints sit on the mesh's corners, where a ray cannot tell which polygon it starts in.
    const Vec2 inset = directionOf(to - from) * std::min(4 * floatError, distance(from, to) / 2);
    const std::optional<MeshPoint> start = locate(from + inset, 0);
    if (!start) {
        return false;
    }

    dtRaycastHit hit{};
    query_.raycast(start->polygon, toDetour(from + inset).data(), toDetour(to - inset).data(),
                   &openPolygons_, 0, &hit);
    return hit.t == std::numeric_limits<float>::max();
}

std::optional<std::vector<Vec2>> DetourMesh::search(MeshPoint from, MeshPoint to) const {
    const std::array<float, 3> start = toDetour(from.at);
    const std::array<float, 3> end = toDetour(to.at);

    // A partial path is reported as a success too.
    int length = 0;
    query_.findPath(from.polygon, to.polygon, start.data(), end.data(), &openPolygons_,
                    corridor_.data(), &length, static_cast<int>(corridor_.size()));
    if (length == 0 || corridor_[length - 1] != to.polygon) {
        return std::nullopt;
    }

    const int room = length + 2;
    std::vector<std::array<float, 3>> corners(room);
    int count = 0;
    query_.findStraightPath(start.data(), end.data(), corridor_.data(), length, corners[0].data(),
                            nullptr, nullptr, &count, room);

    std::vector<Vec2> points{from.at};
    for (int index = 1; index + 1 < count; ++index) {
        points.push_back(fromDetour(corners[index].data()));
    }
    points.push_back(to.at);
    return points;
}

std::vector<dtPolyRef> DetourMesh::polygonsNear(const Box& area) const {
    std::vector<dtPolyRef> polygons;
    for (int index = 0; index < mesh_.getMaxTiles(); ++index) {
        const dtMeshTile* tile = mesh_.getTile(index);
        if (tile->header == nullptr ||
            !area.overlaps({fromDetour(tile->header->bmin), fromDetour(tile->header->bmax)})) {
            continue;
        }

        for (int polygon = 0; polygon < tile->header->polyCount; ++polygon) {
            polygons.push_back(mesh_.getPolyRefBase(tile) + polygon);
        }
    }
    return polygons;
}

Polygon DetourMesh::cornersOf(dtPolyRef polygon) const {
    const dtMeshTile* tile = nullptr;
    const dtPoly* shape = nullptr;
    mesh_.getTileAndPolyByRefUnsafe(polygon, &tile, &shape);

    Polygon corners;
    corners.reserve(shape->vertCount);
    for (const std::size_t vertex : std::span(shape->verts, shape->vertCount)) {
        corners.push_back(fromDetour(&tile->verts[vertex * 3]));
    }
    return corners;
}

bool DetourMesh::isOpen(dtPolyRef polygon) const {
    unsigned short flags = 0;
    mesh_.getPolyFlags(polygon, &flags);
    return flags == openFlag;
}

std::uint32_t DetourMesh::numberOf(dtPolyRef polygon) const {
    return static_cast<std::uint32_t>(std::ranges::lower_bound(polygons_, polygon) -
                                      polygons_.begin());
}

std::vector<LinkedFace> DetourMesh::linkedFaces() const {
    std::vector<LinkedFace> faces;
    faces.reserve(polygons_.size());
    for (const dtPolyRef polygon : polygons_) {
        LinkedFace& face = faces.emplace_back(LinkedFace{.corners = cornersOf(polygon)});
        for (const dtPolyRef neighbour : neighboursOf(polygon)) {
            face.neighbours.push_back(numberOf(neighbour));
        }
    }
    for (const auto& [polygon, gates] : gatedPolygons_) {
        faces[numberOf(polygon)].gates = gates;
    }
    return faces;
}

std::vector<dtPolyRef> DetourMesh::neighboursOf(dtPolyRef polygon) const {
    const dtMeshTile* tile = nullptr;
    const dtPoly* shape = nullptr;
    mesh_.getTileAndPolyByRefUnsafe(polygon, &tile, &shape);

    std::vector<dtPolyRef> neighbours;
    for (unsigned link = shape->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
        neighbours.push_back(tile->links[link].ref);
    }
    return neighbours;
}

std::array<float, 3> DetourMesh::toDetour(Vec2 point) const {
    const Vec2 scaled = (point - origin_) * detourScale;
    return {static_cast<float>(scaled.x), 0, static_cast<float>(scaled.y)};
}

Vec2 DetourMesh::fromDetour(const float* point) const {
    return origin_ + Vec2{point[0], point[2]} / detourScale;
}

}  // namespace cinderpath
