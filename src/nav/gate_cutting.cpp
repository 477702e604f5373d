#include "nav/gate_cutting.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cinderpath {
namespace {

/// A corner this near a cut counts as on it, which keeps slivers from forming.
constexpr double onLineDistance = 2.0 / unitsPerTile;

struct Line {
    Vec2 point;
    Vec2 inward;

    /// How far inside the line a corner is, with exactly 0 for one that is on it.
    double depthOf(GridPoint corner) const {
        const double depth = dot(fromGrid(corner) - point, inward);
        return std::abs(depth) <= onLineDistance ? 0 : depth;
    }

    bool hasAnyInside(const Ring& ring) const {
        return std::ranges::any_of(ring, [this](GridPoint corner) { return depthOf(corner) > 0; });
    }

    bool hasAnyOutside(const Ring& ring) const {
        return std::ranges::any_of(ring, [this](GridPoint corner) { return depthOf(corner) < 0; });
    }
};

std::vector<Line> sidesOf(const Ring& footprint) {
    std::vector<Line> sides;
    Vec2 start = fromGrid(footprint.back());
    for (const GridPoint corner : footprint) {
        const Vec2 end = fromGrid(corner);
        sides.push_back({.point = start, .inward = rightOf(directionOf(end - start))});
        start = end;
    }
    return sides;
}

/// Puts `corner` into the edge between `a` and `b`, in the pieces on both sides of it.
void splitEdge(std::vector<TilePiece>& pieces, GridPoint a, GridPoint b, GridPoint corner) {
    for (TilePiece& piece : pieces) {
        Ring& outline = piece.outline;
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const GridPoint start = outline[index];
            const GridPoint end = outline[(index + 1) % outline.size()];
            if ((start == a && end == b) || (start == b && end == a)) {
                outline.insert(outline.begin() + static_cast<std::ptrdiff_t>(index) + 1, corner);
                break;
            }
        }
    }
}

/// The inside and outside parts of a ring that has a corner wherever it crosses the line.
/// Of several corners in a row on the line they share only the last, or they would overlap.
std::pair<Ring, Ring> partAlong(Ring ring, const Line& line) {
    const auto isInside = [&line](GridPoint corner) { return line.depthOf(corner) > 0; };
    std::ranges::rotate(ring, std::ranges::find_if(ring, isInside));
    ring.push_back(ring.front());

    std::pair<Ring, Ring> parts;
    Ring* current = &parts.first;
    for (const GridPoint corner : ring) {
        Ring* side = isInside(corner) ? &parts.first : &parts.second;
        if (line.depthOf(corner) != 0 && side != current) {
            side->push_back(current->back());
            current = side;
        }
        current->push_back(corner);
    }

    parts.first.pop_back();
    return parts;
}

/// Leaves what is inside the line in the piece at `index`, and appends the rest as a new piece.
void splitPiece(std::vector<TilePiece>& pieces, std::size_t index, const Line& line) {
    const Ring whole = pieces[index].outline;
    GridPoint start = whole.back();
    for (const GridPoint end : whole) {
        const double startDepth = line.depthOf(start);
        const double endDepth = line.depthOf(end);
        if (startDepth * endDepth < 0) {
            const double fraction = startDepth / (startDepth - endDepth);
            splitEdge(pieces, start, end, toGrid(lerp(fromGrid(start), fromGrid(end), fraction)));
        }
        start = end;
    }

    auto [inside, outside] = partAlong(pieces[index].outline, line);
    pieces[index].outline = std::move(inside);
    pieces.push_back({.outline = std::move(outside), .gates = pieces[index].gates});
}

/// Trims the piece down to what is inside all of `sides`. False if none of it is.
bool trimToFootprint(std::vector<TilePiece>& pieces, std::size_t index,
                     const std::vector<Line>& sides) {
    const auto mayOverlap = [&] {
        return std::ranges::all_of(
            sides, [&](const Line& side) { return side.hasAnyInside(pieces[index].outline); });
    };

    for (const Line& side : sides) {
        if (!mayOverlap()) {
            return false;
        }
        if (side.hasAnyOutside(pieces[index].outline)) {
            splitPiece(pieces, index, side);
        }
    }
    return true;
}

}  // namespace

void cutOutGate(std::vector<TilePiece>& pieces, const Ring& footprint, std::size_t gate) {
    const std::vector<Line> sides = sidesOf(footprint);

    // What is appended on the way is outside the footprint.
    const std::size_t count = pieces.size();
    for (std::size_t index = 0; index < count; ++index) {
        if (trimToFootprint(pieces, index, sides)) {
            pieces[index].gates.push_back(gate);
        }
    }
    dropCollapsed(pieces);
}

}  // namespace cinderpath
