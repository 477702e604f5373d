#include "nav/linked_faces.h"

#include "nav/detour_mesh.h"
#include "nav/tile_splitting.h"

namespace cinderpath {
namespace {

/// A seam between two holes is no footing, if it is narrower than twice this, in tiles.
constexpr double seam = 0.02;

}  // namespace

std::vector<LinkedFace> linkedFacesOf(std::span<const Polygon> outlines, double radius,
                                      std::span<const Footprint> gates,
                                      std::span<const Polygon> footing) {
    Region walkable = shrunkFor(toGrid(outlines), radius);
    if (!footing.empty()) {
        walkable = intersection(walkable, shrunkFor(toGrid(footing), seam));
    }

    std::vector<Region> grown;
    grown.reserve(gates.size());
    for (const Footprint& gate : gates) {
        grown.push_back(grownFor(gate, radius));
    }
    return DetourMesh(splitIntoTiles(walkable), grown).linkedFaces();
}

}  // namespace cinderpath
