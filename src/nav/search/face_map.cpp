#include "nav/search/face_map.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "nav/clipping.h"

namespace cinderpath {
namespace {

/// A point goes this share of the way to its face's middle, which takes it off every edge.
constexpr double inwardShare = 1e-7;

constexpr double cellsPerFace = 4;

/// Detour's floats are within half a unit of the corners that Recast was given.
std::vector<FaceSide> exactSidesOf(const Polygon& corners) {
    std::vector<FaceSide> sides;
    for (const Vec2 corner : corners) {
        const GridPoint exact = toGrid(corner);
        sides.push_back({.start = {static_cast<double>(exact.X), static_cast<double>(exact.Y)}});
    }
    std::ranges::reverse(sides);
    return sides;
}

Box boundsOfSides(std::span<const FaceSide> sides) {
    Box bounds{sides.front().start, sides.front().start};
    for (const auto& [corner, across] : sides) {
        bounds = {{std::min(bounds.min.x, corner.x), std::min(bounds.min.y, corner.y)},
                  {std::max(bounds.max.x, corner.x), std::max(bounds.max.y, corner.y)}};
    }
    return bounds;
}

/// Whether none of the face's edges has the whole square on its outside.
bool touchesSquare(std::span<const FaceSide> sides, Vec2 centre, double halfSide) {
    Vec2 start = sides.back().start;
    for (const FaceSide& side : sides) {
        const Vec2 along = side.start - start;
        if (cross(along, centre - start) < -halfSide * (std::abs(along.x) + std::abs(along.y))) {
            return false;
        }
        start = side.start;
    }
    return true;
}

}  // namespace

Vec2 inUnits(Vec2 tiles) {
    return tiles * unitsPerTile;
}

Vec2 inTiles(Vec2 units) {
    return units / unitsPerTile;
}

FaceMap::FaceMap(std::span<const LinkedFace> faces) : shutGatesOver_(faces.size()) {
    Buckets<std::uint32_t>::Filing underGates;
    for (const LinkedFace& face : faces) {
        const std::vector<FaceSide> sides = exactSidesOf(face.corners);
        Vec2 sum;
        Vec2 previous = sides.back().start;
        for (const auto& [corner, across] : sides) {
            sum += corner;
            area_ += cross(inTiles(previous - sides[0].start), inTiles(corner - previous)) / 2;
            previous = corner;
        }
        middles_.push_back(sum / static_cast<double>(sides.size()));

        std::vector<std::uint32_t> gates;
        for (const std::size_t gate : face.gates) {
            gates.push_back(static_cast<std::uint32_t>(gate));
            underGates.emplace_back(gates.back(), count());
            isShut_.resize(std::max(isShut_.size(), gate + 1));
        }
        gates_.addBucket(gates);
        sides_.addBucket(sides);
    }

    facesUnderGate_ = {isShut_.size(), underGates};
    joinFaces();
    fileInCells();
}

/// By their corners, since Detour leaves unlinked an edge of a unit or two between its tiles.
void FaceMap::joinFaces() {
    struct DirectedEdge {
        std::tuple<double, double, double, double> ends;
        std::uint32_t face = 0;
        std::uint32_t side = 0;
    };

    std::vector<DirectedEdge> edges;
    edges.reserve(sides_.all().size());
    for (std::uint32_t face = 0; face < count(); ++face) {
        const std::span<const FaceSide> sides = sides_[face];
        for (std::uint32_t index = 0; index < sides.size(); ++index) {
            const Vec2 start = sides[index].start;
            const Vec2 end = sides[(index + 1) % sides.size()].start;
            edges.push_back(
                {{start.x, start.y, end.x, end.y}, face, sides_.firstNumberIn(face) + index});
        }
    }

    std::ranges::stable_sort(edges, {}, &DirectedEdge::ends);
    for (const DirectedEdge& edge : edges) {
        const auto [startX, startY, endX, endY] = edge.ends;
        const std::tuple backward{endX, endY, startX, startY};
        const auto twin = std::ranges::lower_bound(edges, backward, {}, &DirectedEdge::ends);
        if (twin != edges.end() && twin->ends == backward) {
            sides_.all()[edge.side].across = twin->face;
        }
    }
}

void FaceMap::fileInCells() {
    if (count() == 0) {
        return;
    }

    bounds_ = boundsOfSides(sides_.all());
    const Vec2 size = bounds_.size();
    cellSide_ = std::max(std::sqrt(size.x * size.y / (cellsPerFace * count())), unitsPerTile / 2.0);
    const auto cellAt = [this](double offset) {
        return static_cast<std::size_t>(offset / cellSide_);
    };
    columns_ = cellAt(size.x) + 1;

    Buckets<std::uint32_t>::Filing filing;
    for (std::uint32_t face = 0; face < count(); ++face) {
        const Box box = boundsOfSides(sides_[face]);
        const Vec2 min = box.min - bounds_.min;
        const Vec2 max = box.max - bounds_.min;
        for (std::size_t row = cellAt(min.y); row <= cellAt(max.y); ++row) {
            for (std::size_t column = cellAt(min.x); column <= cellAt(max.x); ++column) {
                const Vec2 cell{static_cast<double>(column) + 0.5, static_cast<double>(row) + 0.5};
                if (touchesSquare(sides_[face], bounds_.min + cell * cellSide_,
                                  cellSide_ / 2 + 1)) {
                    filing.emplace_back(row * columns_ + column, face);
                }
            }
        }
    }
    cells_ = {columns_ * (cellAt(size.y) + 1), filing};
}

void FaceMap::setGateOpen(std::size_t gate, bool open) {
    if (gate >= isShut_.size() || isGateOpen(gate) == open) {
        return;
    }

    isShut_[gate] = !open;
    shutCount_ += open ? -1 : 1;
    for (const std::uint32_t face : facesUnderGate_[gate]) {
        shutGatesOver_[face] = static_cast<std::uint16_t>(shutGatesOver_[face] + (open ? -1 : 1));
    }
}

bool FaceMap::holds(std::uint32_t face, Vec2 point) const {
    const std::span<const FaceSide> sides = sides_[face];
    Vec2 start = sides.back().start;
    bool hasArea = false;
    for (const FaceSide& side : sides) {
        const double depth = cross(side.start - start, point - start);
        if (depth < 0) {
            return false;
        }
        hasArea = hasArea || depth > 0;
        start = side.start;
    }
    return hasArea;
}

FacePoint FaceMap::drawnInward(std::uint32_t face, Vec2 point) const {
    return {lerp(point, middles_[face], inwardShare), face};
}

std::optional<FacePoint> FaceMap::locate(Vec2 point) const {
    if (count() == 0 || !bounds_.contains(point)) {
        return std::nullopt;
    }

    const Vec2 cell = (point - bounds_.min) / cellSide_;
    for (const std::uint32_t face :
         cells_[static_cast<std::size_t>(cell.y) * columns_ + static_cast<std::size_t>(cell.x)]) {
        if (holds(face, point) && isOpen(face)) {
            return drawnInward(face, point);
        }
    }
    return std::nullopt;
}

FacePoint FaceMap::within(std::uint32_t face, Vec2 point) const {
    if (holds(face, point)) {
        return drawnInward(face, point);
    }

    Polygon outline;
    for (const FaceSide& side : sides_[face]) {
        outline.push_back(side.start);
    }
    return drawnInward(face, nearestPointOnOutline(point, outline));
}

Sightline FaceMap::sightBetween(const FacePoint& from, const FacePoint& to) const {
    const Vec2 way = to.at - from.at;
    Sightline sight = Sightline::Clear;
    std::uint32_t face = from.face;

    // Only faces that rounding has folded could lead in a circle.
    for (std::uint32_t steps = 0; face != to.face; ++steps) {
        // The line leaves by the side that runs from its left to its right.
        const std::span<const FaceSide> sides = sides_[face];
        const FaceSide* previous = &sides.back();
        bool wasOnRight = cross(way, previous->start - from.at) > 0;
        face = noNumber;
        for (const FaceSide& side : sides) {
            const bool isOnRight = cross(way, side.start - from.at) > 0;
            if (isOnRight && !wasOnRight) {
                face = previous->across;
                break;
            }
            previous = &side;
            wasOnRight = isOnRight;
        }

        if (face == noNumber || steps > count()) {
            return Sightline::Walled;
        }
        sight = isOpen(face) ? sight : Sightline::Gated;
    }
    return sight;
}

std::size_t FaceMap::bytes() const {
    return sides_.bytes() + gates_.bytes() + cells_.bytes() + bytesOf(middles_);
}

}  // namespace cinderpath
