/// The 16 by 16 squares of the navmesh, from their walkable areas through Recast to Detour's
/// format. Private to `nav`.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "nav/clipping.h"

namespace cinderpath {

/// The flag of a polygon that no shut gate covers. Detour's default filter skips those with none.
constexpr unsigned short openFlag = 1;

/// Detour's units in a tile. It does not join tiles where they share less than 0.02 of a unit,
/// which at one unit a tile would cut corridors that a body fits through.
constexpr int detourScale = 16;
constexpr int detourTileSide = meshTileSide * detourScale;

struct TileArea {
    int column = 0;
    int row = 0;
    Region walkable;

    GridPoint corner() const;
};

struct MeshTile {
    struct FreeData {
        void operator()(unsigned char* bytes) const;
    };

    std::unique_ptr<unsigned char, FreeData> data;
    int dataSize = 0;

    /// For each polygon, the gates that cover it.
    std::vector<std::vector<std::size_t>> gatesOfPolygon;
};

/// `gates` are footprints already grown by the walker's radius. Detour works in floats, so its
/// coordinates count from the corner of the first area.
std::vector<MeshTile> buildMeshTiles(std::span<const TileArea> areas,
                                     std::span<const Region> gates);

}  // namespace cinderpath
