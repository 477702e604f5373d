#include "nav/tile_pieces.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace cinderpath {
namespace {

/// An upright line through the middle one of the region's holes, if it has any.
std::optional<ClipperLib::cInt> findCutThroughHole(const Region& region) {
    std::vector<ClipperLib::cInt> cuts;
    for (const Ring& ring : region) {
        const ClipperLib::IntRect bounds = boundsOf(Region{ring});
        if (!ClipperLib::Orientation(ring) && bounds.right - bounds.left > 1) {
            cuts.push_back((bounds.left + bounds.right) / 2);
        }
    }

    if (cuts.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(cuts);
    return cuts[cuts.size() / 2];
}

/// Holes are cut through rather than bridged to their outline: a bridge repeats two corners, and
/// Recast's ear clipping can then take a triangle that has the hole inside it.
std::vector<TilePiece> withoutHoles(const Region& walkable) {
    std::vector<TilePiece> pieces;
    std::vector<Region> pending{walkable};
    while (!pending.empty()) {
        const Region region = strictlySimple(pending.back());
        pending.pop_back();

        if (const std::optional<ClipperLib::cInt> cut = findCutThroughHole(region)) {
            const auto [left, top, right, bottom] = boundsOf(region);
            pending.push_back(intersection(region, rectangle({left, top}, {*cut, bottom})));
            pending.push_back(intersection(region, rectangle({*cut, top}, {right, bottom})));
            continue;
        }

        for (const Ring& ring : region) {
            if (ClipperLib::Orientation(ring)) {
                pieces.push_back({.outline = ring});
            }
        }
    }
    return pieces;
}

/// A corner on the tile's border must stay on it, or its edge would stop being a portal.
bool isOnSameTileEdges(GridPoint a, GridPoint b) {
    const auto isOnBorder = [](ClipperLib::cInt units) { return units % meshTileUnits == 0; };
    return isOnBorder(a.X) == isOnBorder(b.X) && isOnBorder(a.Y) == isOnBorder(b.Y);
}

/// Two cuts of one slanted edge may round differently, by a unit.
void mergeCloseCorners(std::vector<TilePiece>& pieces) {
    Ring corners;
    for (TilePiece& piece : pieces) {
        for (GridPoint& corner : piece.outline) {
            const auto twin = std::ranges::find_if(corners, [corner](GridPoint other) {
                return std::abs(other.X - corner.X) <= 1 && std::abs(other.Y - corner.Y) <= 1 &&
                       isOnSameTileEdges(other, corner);
            });
            if (twin == corners.end()) {
                corners.push_back(corner);
            } else {
                corner = *twin;
            }
        }
    }
}

/// Drops the repeated corners and the out-and-back spikes that rounding leaves of a sliver.
void dropCollapsedEdges(Ring& outline) {
    std::size_t index = 0;
    while (index < outline.size() && outline.size() >= 3) {
        const GridPoint previous = outline[(index + outline.size() - 1) % outline.size()];
        const GridPoint next = outline[(index + 1) % outline.size()];
        if (outline[index] == next || previous == next) {
            outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(index));
            index = 0;
        } else {
            ++index;
        }
    }
}

/// Finds the corners that lie on an upright or level edge.
class CornerIndex {
public:
    explicit CornerIndex(std::span<const std::vector<TilePiece>> tiles) {
        for (const std::vector<TilePiece>& pieces : tiles) {
            for (const TilePiece& piece : pieces) {
                for (const GridPoint corner : piece.outline) {
                    byColumn_.emplace_back(corner.X, corner.Y);
                    byRow_.emplace_back(corner.Y, corner.X);
                }
            }
        }
        for (std::vector<Key>* keys : {&byColumn_, &byRow_}) {
            std::ranges::sort(*keys);
            keys->erase(std::ranges::unique(*keys).begin(), keys->end());
        }
    }

    /// In order from `start`, leaving out both ends, which must be corners too.
    Ring between(GridPoint start, GridPoint end) const {
        Ring found;
        if (start.X == end.X) {
            const auto [low, high] = std::minmax(start.Y, end.Y);
            for (auto at = std::ranges::upper_bound(byColumn_, Key{start.X, low});
                 *at < Key{start.X, high}; ++at) {
                found.emplace_back(at->first, at->second);
            }
        } else if (start.Y == end.Y) {
            const auto [low, high] = std::minmax(start.X, end.X);
            for (auto at = std::ranges::upper_bound(byRow_, Key{start.Y, low});
                 *at < Key{start.Y, high}; ++at) {
                found.emplace_back(at->second, at->first);
            }
        }

        if (end.X < start.X || end.Y < start.Y) {
            std::ranges::reverse(found);
        }
        return found;
    }

private:
    using Key = std::pair<ClipperLib::cInt, ClipperLib::cInt>;

    std::vector<Key> byColumn_;
    std::vector<Key> byRow_;
};

Ring withCornersOnEdges(const Ring& outline, const CornerIndex& corners) {
    Ring result;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        result.push_back(outline[index]);
        for (const GridPoint corner :
             corners.between(outline[index], outline[(index + 1) % outline.size()])) {
            if (std::ranges::count(outline, corner) == 0) {
                result.push_back(corner);
            }
        }
    }
    return result;
}

}  // namespace

std::vector<TilePiece> cutIntoPieces(const Region& walkable) {
    std::vector<TilePiece> pieces = withoutHoles(walkable);
    mergeCloseCorners(pieces);
    dropCollapsed(pieces);
    shareCorners(std::span(&pieces, 1));
    return pieces;
}

void dropCollapsed(std::vector<TilePiece>& pieces) {
    for (TilePiece& piece : pieces) {
        dropCollapsedEdges(piece.outline);
    }
    std::erase_if(pieces, [](const TilePiece& piece) {
        const auto [left, top, right, bottom] = boundsOf(Region{piece.outline});
        return piece.outline.size() < 3 || left == right || top == bottom;
    });
}

void shareCorners(std::span<std::vector<TilePiece>> tiles) {
    const CornerIndex corners(tiles);
    for (std::vector<TilePiece>& pieces : tiles) {
        for (TilePiece& piece : pieces) {
            piece.outline = withCornersOnEdges(piece.outline, corners);
        }
    }
}

}  // namespace cinderpath
