#include "nav/mesh_tile.h"

#include <algorithm>
#include <stdexcept>

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>
#include <RecastAlloc.h>

#include "nav/gate_cutting.h"
#include "nav/tile_pieces.h"
#include "nav/triangle_merging.h"

namespace cinderpath {
namespace {

/// The mesh is flat, so any height will do.
constexpr float height = 1;

template <typename Element>
Element* allocateForRecast(std::size_t count) {
    auto* elements = static_cast<Element*>(rcAlloc(count * sizeof(Element), RC_ALLOC_PERM));
    std::fill_n(elements, count, Element{});
    return elements;
}

/// Recast takes (x, height, y, unused) from the tile's corner, wound the other way from Clipper.
rcContour toContour(const Ring& outline, GridPoint tileCorner) {
    rcContour contour{};
    contour.area = RC_WALKABLE_AREA;
    contour.nverts = static_cast<int>(outline.size());
    contour.verts = allocateForRecast<int>(outline.size() * 4);

    for (std::size_t index = 0; index < outline.size(); ++index) {
        const GridPoint corner = outline[outline.size() - 1 - index];
        contour.verts[index * 4] = static_cast<int>(corner.X - tileCorner.X);
        contour.verts[index * 4 + 2] = static_cast<int>(corner.Y - tileCorner.Y);
    }
    return contour;
}

void fillContours(const std::vector<TilePiece>& pieces, const TileArea& area,
                  const TileArea& origin, rcContourSet& contours) {
    contours.bmin[0] = static_cast<float>((area.column - origin.column) * detourTileSide);
    contours.bmin[2] = static_cast<float>((area.row - origin.row) * detourTileSide);
    contours.bmax[0] = contours.bmin[0] + detourTileSide;
    contours.bmax[1] = height;
    contours.bmax[2] = contours.bmin[2] + detourTileSide;
    contours.cs = static_cast<float>(detourScale) / unitsPerTile;
    contours.ch = height;
    contours.width = meshTileUnits;
    contours.height = meshTileUnits;
    contours.borderSize = 1;  // any border makes Recast mark the tile's edges as portals

    contours.conts = allocateForRecast<rcContour>(pieces.size());
    contours.nconts = static_cast<int>(pieces.size());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        contours.conts[index] = toContour(pieces[index].outline, area.corner());
        contours.conts[index].reg = static_cast<unsigned short>(index);
    }
}

void buildPolygons(const std::vector<TilePiece>& pieces, const TileArea& area,
                   const TileArea& origin, rcPolyMesh& polygons) {
    rcContourSet contours;
    fillContours(pieces, area, origin, contours);

    rcContext silent(false);
    if (!rcBuildPolyMesh(&silent, contours, 3, polygons)) {
        throw std::length_error("the walls have too many corners in one 16 by 16 square");
    }
    mergeTriangles(polygons);
}

/// The same area in convex pieces, which are safe to cut.
std::vector<TilePiece> toConvexPieces(const std::vector<TilePiece>& pieces, const TileArea& area) {
    rcPolyMesh polygons;
    buildPolygons(pieces, area, area, polygons);

    std::vector<TilePiece> convex(polygons.npolys);
    for (std::size_t index = 0; index < convex.size(); ++index) {
        // Each polygon is stored as its corners and then as many neighbours.
        for (const std::size_t vertex :
             std::span(polygons.polys + index * 2 * polygons.nvp, polygons.nvp)) {
            if (vertex != RC_MESH_NULL_IDX) {
                convex[index].outline.emplace_back(
                    area.corner().X + polygons.verts[vertex * 3],
                    area.corner().Y + polygons.verts[vertex * 3 + 2]);
            }
        }
        std::ranges::reverse(convex[index].outline);
    }
    return convex;
}

std::vector<TilePiece> piecesOf(const TileArea& area, std::span<const Region> gates,
                                std::span<const ClipperLib::IntRect> gateBounds) {
    std::vector<TilePiece> pieces = cutIntoPieces(area.walkable);
    const ClipperLib::IntRect bounds = boundsOf(area.walkable);
    const auto isHere = [&bounds](const ClipperLib::IntRect& gate) {
        return overlap(bounds, gate);
    };
    if (pieces.empty() || std::ranges::none_of(gateBounds, isHere)) {
        return pieces;
    }

    pieces = toConvexPieces(pieces, area);
    for (std::size_t gate = 0; gate < gates.size(); ++gate) {
        if (isHere(gateBounds[gate])) {
            cutOutGate(pieces, gates[gate].at(0), gate);
        }
    }
    return pieces;
}

dtNavMeshCreateParams describeForDetour(const rcPolyMesh& polygons) {
    dtNavMeshCreateParams description{};
    description.verts = polygons.verts;
    description.vertCount = polygons.nverts;
    description.polys = polygons.polys;
    description.polyFlags = polygons.flags;
    description.polyAreas = polygons.areas;
    description.polyCount = polygons.npolys;
    description.nvp = polygons.nvp;
    description.cs = polygons.cs;
    description.ch = polygons.ch;
    description.walkableHeight = height;
    description.walkableClimb = height;
    description.buildBvTree = true;
    rcVcopy(description.bmin, polygons.bmin);
    rcVcopy(description.bmax, polygons.bmax);
    return description;
}

MeshTile buildMeshTile(const std::vector<TilePiece>& pieces, const TileArea& area,
                       const TileArea& origin) {
    rcPolyMesh polygons;
    buildPolygons(pieces, area, origin, polygons);
    std::fill_n(polygons.flags, polygons.npolys, openFlag);

    dtNavMeshCreateParams description = describeForDetour(polygons);
    description.tileX = area.column - origin.column;
    description.tileY = area.row - origin.row;

    MeshTile tile;
    unsigned char* data = nullptr;
    if (dtCreateNavMeshData(&description, &data, &tile.dataSize)) {
        tile.data.reset(data);
        for (const unsigned short piece : std::span(polygons.regs, polygons.npolys)) {
            tile.gatesOfPolygon.push_back(pieces[piece].gates);
        }
    }
    return tile;
}

}  // namespace

GridPoint TileArea::corner() const {
    return {ClipperLib::cInt{column} * meshTileUnits, ClipperLib::cInt{row} * meshTileUnits};
}

void MeshTile::FreeData::operator()(unsigned char* bytes) const {
    dtFree(bytes);
}

std::vector<MeshTile> buildMeshTiles(std::span<const TileArea> areas,
                                     std::span<const Region> gates) {
    std::vector<ClipperLib::IntRect> gateBounds;
    for (const Region& gate : gates) {
        gateBounds.push_back(boundsOf(gate));
    }

    std::vector<std::vector<TilePiece>> pieces;
    for (const TileArea& area : areas) {
        pieces.push_back(piecesOf(area, gates, gateBounds));
    }
    shareCorners(pieces);

    std::vector<MeshTile> tiles;
    for (std::size_t index = 0; index < areas.size(); ++index) {
        if (!pieces[index].empty()) {
            tiles.push_back(buildMeshTile(pieces[index], areas[index], areas.front()));
        }
    }
    std::erase_if(tiles, [](const MeshTile& tile) { return tile.data == nullptr; });
    return tiles;
}

}  // namespace cinderpath
