#include "bench/paths/stock_mesh.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>
#include <stdexcept>

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

namespace cinderpath {
namespace {

constexpr float voxel = 0.1F;
constexpr int squareTiles = 32;
constexpr int squareVoxels = 320;
constexpr float edgeError = 1.3F;
constexpr int stockNodes = 65'535;

// The rest are the defaults of Recast's demo, in voxels.
constexpr int walkableHeight = 10;
constexpr int walkableClimb = 4;
constexpr int longestEdge = 120;
constexpr int leastRegion = 8 * 8;
constexpr int mergedRegion = 20 * 20;

using Point3 = std::array<float, 3>;

Point3 pointOnFloor(Vec2 point, float height = 0) {
    return {static_cast<float>(point.x), height, static_cast<float>(point.y)};
}

void requireOfRecast(bool hasSucceeded) {
    if (!hasSucceeded) {
        throw std::runtime_error("Recast could not build the stock mesh");
    }
}

void buildSquare(const Box& square, std::span<const Box> floor, int radius, rcPolyMesh& polygons) {
    const int border = radius + 3;
    const int side = squareVoxels + 2 * border;
    const Box bounds = square.grown(border * double{voxel});

    rcContext context(false);
    rcHeightfield field;
    requireOfRecast(rcCreateHeightfield(&context, field, side, side,
                                        pointOnFloor(bounds.min, -1).data(),
                                        pointOnFloor(bounds.max, 3).data(), voxel, 2 * voxel));
    for (const Box& run : floor) {
        if (run.overlaps(bounds)) {
            // A triangle marks a voxel that it only touches, which would put floor in the walls.
            const Polygon corners = run.grown(-1e-3).corners();
            for (const int half : {0, 2}) {
                requireOfRecast(rcRasterizeTriangle(&context, pointOnFloor(corners[half]).data(),
                                                    pointOnFloor(corners[half + 1]).data(),
                                                    pointOnFloor(corners[(half + 2) % 4]).data(),
                                                    RC_WALKABLE_AREA, field));
            }
        }
    }

    rcCompactHeightfield compact;
    rcContourSet contours;
    requireOfRecast(
        rcBuildCompactHeightfield(&context, walkableHeight, walkableClimb, field, compact) &&
        rcErodeWalkableArea(&context, radius, compact) && rcBuildDistanceField(&context, compact) &&
        rcBuildRegions(&context, compact, border, leastRegion, mergedRegion) &&
        rcBuildContours(&context, compact, edgeError, longestEdge, contours) &&
        (contours.nconts == 0 ||
         rcBuildPolyMesh(&context, contours, DT_VERTS_PER_POLYGON, polygons)));
}

void addSquare(rcPolyMesh& polygons, int column, int row, dtNavMesh& mesh) {
    std::fill_n(polygons.flags, polygons.npolys, 1);

    dtNavMeshCreateParams tile{};
    tile.verts = polygons.verts;
    tile.vertCount = polygons.nverts;
    tile.polys = polygons.polys;
    tile.polyFlags = polygons.flags;
    tile.polyAreas = polygons.areas;
    tile.polyCount = polygons.npolys;
    tile.nvp = polygons.nvp;
    tile.cs = polygons.cs;
    tile.ch = polygons.ch;
    tile.walkableHeight = 2;
    tile.walkableClimb = 0.9F;
    tile.buildBvTree = true;
    tile.tileX = column;
    tile.tileY = row;
    rcVcopy(tile.bmin, polygons.bmin);
    rcVcopy(tile.bmax, polygons.bmax);

    unsigned char* data = nullptr;
    int size = 0;
    requireOfRecast(dtCreateNavMeshData(&tile, &data, &size) &&
                    dtStatusSucceed(mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr)));
}

}  // namespace

StockMesh::StockMesh(const GridMap& map, double radius)
    : corridor_(stockNodes), corners_(std::size_t{3} * stockNodes) {
    constexpr int referenceBits = 22;
    const int columns = (map.width() + squareTiles - 1) / squareTiles;
    const int rows = (map.height() + squareTiles - 1) / squareTiles;

    dtNavMeshParams layout{};
    layout.tileWidth = squareTiles;
    layout.tileHeight = squareTiles;
    layout.maxTiles = static_cast<int>(std::bit_ceil(static_cast<unsigned>(columns * rows)));
    layout.maxPolys = (1 << referenceBits) / layout.maxTiles;
    requireOfRecast(dtStatusSucceed(mesh_.init(&layout)));

    const std::vector<Box> floor = map.runs(true);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 corner = Vec2{column * 1.0, row * 1.0} * squareTiles;
            rcPolyMesh polygons;
            buildSquare({corner, corner + Vec2{squareTiles, squareTiles}}, floor,
                        static_cast<int>(std::lround(radius / voxel)), polygons);
            if (polygons.npolys > 0) {
                addSquare(polygons, column, row, mesh_);
            }
        }
    }
    requireOfRecast(dtStatusSucceed(query_.init(&mesh_, stockNodes)));
}

bool StockMesh::search(Vec2 from, Vec2 to) {
    constexpr Point3 extents{1, 2, 1};
    dtPolyRef first = 0;
    dtPolyRef last = 0;
    Point3 start{};
    Point3 end{};
    query_.findNearestPoly(pointOnFloor(from).data(), extents.data(), &filter_, &first,
                           start.data());
    query_.findNearestPoly(pointOnFloor(to).data(), extents.data(), &filter_, &last, end.data());

    int length = 0;
    cornerCount_ = 0;
    query_.findPath(first, last, start.data(), end.data(), &filter_, corridor_.data(), &length,
                    stockNodes);
    if (length == 0) {
        return false;
    }

    query_.findStraightPath(start.data(), end.data(), corridor_.data(), length, corners_.data(),
                            nullptr, nullptr, &cornerCount_, stockNodes);
    return corridor_[length - 1] == last;
}

std::vector<Vec2> StockMesh::corners() const {
    std::vector<Vec2> points(cornerCount_);
    for (std::size_t index = 0; index < points.size(); ++index) {
        points[index] = {corners_[3 * index], corners_[3 * index + 2]};
    }
    return points;
}

}  // namespace cinderpath
