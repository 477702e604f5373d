/// The baseline: Recast's voxel mesh and Detour's search, as most games use them.
#pragma once

#include <vector>

#include <DetourNavMeshQuery.h>

#include "bench/paths/grid_map.h"

namespace cinderpath {

/// Voxels of 0.1 tiles, watershed regions, an edge error of 1.3, squares of 32 tiles and 65,535
/// nodes. The ground is flat, so it is spared Recast's filters and its detail mesh.
class StockMesh {
public:
    StockMesh(const GridMap& map, double radius);

    /// Finds both ends' polygons, the path and its corners. False if it stops short.
    bool search(Vec2 from, Vec2 to);

    /// Those of the last search.
    std::vector<Vec2> corners() const;

    dtNavMesh& mesh() { return mesh_; }

private:
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    std::vector<dtPolyRef> corridor_;
    std::vector<float> corners_;
    int cornerCount_ = 0;
};

}  // namespace cinderpath
