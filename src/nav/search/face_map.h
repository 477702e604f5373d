/// Detour's polygons in flat arrays with exact corners, for the search to walk. Private to `nav`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "nav/linked_faces.h"
#include "nav/search/buckets.h"

namespace cinderpath {

/// Throughout `nav/search`, points and lengths are in Clipper's units. Every corner is then a whole
/// number, so that a cross product of corners is exact.
Vec2 inUnits(Vec2 tiles);
Vec2 inTiles(Vec2 units);

/// An edge of a face, which is on its right. It ends where the next begins.
struct FaceSide {
    Vec2 start;

    /// The face on its left, unless that is a wall.
    std::uint32_t across = noNumber;
};

/// A point that is strictly inside a face.
struct FacePoint {
    Vec2 at;
    std::uint32_t face = noNumber;

    friend bool operator==(const FacePoint&, const FacePoint&) = default;
};

enum class Sightline : std::uint8_t { Clear, Gated, Walled };

class FaceMap {
public:
    explicit FaceMap(std::span<const LinkedFace> faces);

    std::uint32_t count() const { return sides_.count(); }
    const Buckets<FaceSide>& sides() const { return sides_; }
    std::span<const std::uint32_t> gatesOver(std::uint32_t face) const { return gates_[face]; }

    bool isOpen(std::uint32_t face) const { return shutGatesOver_[face] == 0; }
    void setGateOpen(std::size_t gate, bool open);
    bool isGateOpen(std::size_t gate) const { return gate >= isShut_.size() || !isShut_[gate]; }
    bool hasGates() const { return !isShut_.empty(); }
    bool isAnyGateShut() const { return shutCount_ > 0; }

    /// In an open face, if the point is in one.
    std::optional<FacePoint> locate(Vec2 point) const;

    /// For a point that may be a hair outside the face.
    FacePoint within(std::uint32_t face, Vec2 point) const;

    /// `Gated` if only shut gates are in the way. One that grazes a corner may count as `Walled`.
    Sightline sightBetween(const FacePoint& from, const FacePoint& to) const;

    /// In square tiles.
    double area() const { return area_; }
    std::size_t bytes() const;

private:
    void joinFaces();
    void fileInCells();
    bool holds(std::uint32_t face, Vec2 point) const;
    FacePoint drawnInward(std::uint32_t face, Vec2 point) const;

    Buckets<FaceSide> sides_;
    std::vector<Vec2> middles_;
    double area_ = 0;

    Buckets<std::uint32_t> gates_;
    Buckets<std::uint32_t> facesUnderGate_;
    std::vector<std::uint16_t> shutGatesOver_;
    std::vector<bool> isShut_;
    std::size_t shutCount_ = 0;

    /// A grid over `bounds_`, with the faces that touch each cell.
    Box bounds_;
    double cellSide_ = 1;
    std::size_t columns_ = 0;
    Buckets<std::uint32_t> cells_;
};

}  // namespace cinderpath
