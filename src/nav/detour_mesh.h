/// Detour's mesh and queries behind the game's own types, with its traps closed. Private to `nav`.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <DetourNavMeshQuery.h>

#include "nav/linked_faces.h"
#include "nav/mesh_tile.h"

namespace cinderpath {

/// A point on the mesh, and a polygon that holds it.
struct MeshPoint {
    Vec2 at;
    dtPolyRef polygon = 0;
};

class DetourMesh {
public:
    /// `gates` are footprints already grown by the walker's radius. All start open.
    /// Throws `std::length_error` if Detour's references cannot number the polygons.
    DetourMesh(std::span<const TileArea> areas, std::span<const Region> gates);

    bool isGateOpen(std::size_t gate) const { return isGateOpen_.at(gate); }
    void setGateOpen(std::size_t gate, bool open);

    /// The nearest open point no further than `within`; `point` itself if that is on the mesh.
    std::optional<MeshPoint> locate(Vec2 point, double within) const;

    bool isStraightWalk(Vec2 from, Vec2 to) const;

    /// Detour's own search: the corners from end to end, or none if there is no whole way.
    std::optional<std::vector<Vec2>> search(MeshPoint from, MeshPoint to) const;

    /// The polygons, open or not, of the tiles that touch `area`.
    std::vector<dtPolyRef> polygonsNear(const Box& area) const;
    Polygon cornersOf(dtPolyRef polygon) const;
    bool isOpen(dtPolyRef polygon) const;

    /// Every polygon, open or not, by its number.
    std::vector<LinkedFace> linkedFaces() const;

    std::uint32_t numberOf(dtPolyRef polygon) const;
    dtPolyRef polygonNumbered(std::uint32_t number) const { return polygons_[number]; }
    std::size_t bytes() const { return bytes_; }

private:
    struct GatedPolygon {
        dtPolyRef polygon = 0;
        std::vector<std::size_t> gates;
    };

    void addTile(MeshTile tile);
    std::vector<dtPolyRef> neighboursOf(dtPolyRef polygon) const;
    std::array<float, 3> toDetour(Vec2 point) const;
    Vec2 fromDetour(const float* point) const;

    Vec2 origin_;
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    dtQueryFilter openPolygons_;
    std::size_t bytes_ = 0;

    /// In rising order, which gives them their numbers.
    std::vector<dtPolyRef> polygons_;

    std::vector<bool> isGateOpen_;
    std::vector<GatedPolygon> gatedPolygons_;

    /// For each gate, indices into `gatedPolygons_`.
    std::vector<std::vector<std::size_t>> underGate_;

    /// Room for the longest possible search result, kept to save allocating it each time.
    mutable std::vector<dtPolyRef> corridor_;
};

}  // namespace cinderpath
