#include "nav/tile_splitting.h"

#include <cmath>
#include <utility>

namespace cinderpath {
namespace {

int tileOf(ClipperLib::cInt units) {
    return static_cast<int>(std::floor(static_cast<double>(units) / meshTileUnits));
}

/// Of each run of corners that are beyond a line, only the first and the last are kept. Every edge
/// that reaches this side stays exactly as it was, and so does the area on this side.
template <typename IsBeyond>
Region shortenedBeyond(const Region& region, IsBeyond isBeyond) {
    Region shortened;
    for (const Ring& ring : region) {
        Ring kept;
        GridPoint previous = ring.back();
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const GridPoint next = ring[index + 1 == ring.size() ? 0 : index + 1];
            if (!isBeyond(previous) || !isBeyond(ring[index]) || !isBeyond(next)) {
                kept.push_back(ring[index]);
            }
            previous = ring[index];
        }
        if (!kept.empty()) {
            shortened.push_back(std::move(kept));
        }
    }
    return shortened;
}

/// A rectangle of tiles, and a region that is right within it.
struct TileBlock {
    TileArea first;
    int columns = 1;
    int rows = 1;
};

std::pair<TileBlock, TileBlock> halvesOf(const TileBlock& block) {
    const bool isWide = block.columns > block.rows;
    const int columns = isWide ? block.columns / 2 : 0;
    const int rows = isWide ? 0 : block.rows / 2;

    TileBlock near{{block.first.column, block.first.row},
                   isWide ? columns : block.columns,
                   isWide ? block.rows : rows};
    TileBlock far{{block.first.column + columns, block.first.row + rows},
                  block.columns - columns,
                  block.rows - rows};

    // The margin keeps the shortcuts clear of Clipper's rounding at the border.
    constexpr ClipperLib::cInt margin = 8;
    const GridPoint border = far.first.corner();
    const auto past = [=](GridPoint point) {
        return isWide ? point.X - border.X : point.Y - border.Y;
    };
    const Region& region = block.first.walkable;
    near.first.walkable = shortenedBeyond(region, [=](GridPoint at) { return past(at) > margin; });
    far.first.walkable = shortenedBeyond(region, [=](GridPoint at) { return past(at) < -margin; });
    return {std::move(near), std::move(far)};
}

}  // namespace

std::vector<TileArea> splitIntoTiles(const Region& walkable) {
    // Clipper's time grows faster than what it is given, so it sees only what is near each tile.
    const auto [left, top, right, bottom] = boundsOf(walkable);
    std::vector<TileBlock> pending{{{tileOf(left), tileOf(top), walkable},
                                    tileOf(right - 1) - tileOf(left) + 1,
                                    tileOf(bottom - 1) - tileOf(top) + 1}};
    std::vector<TileArea> tiles;
    while (!pending.empty()) {
        TileBlock block = std::move(pending.back());
        pending.pop_back();
        if (block.first.walkable.empty()) {
            continue;
        }

        if (block.columns > 1 || block.rows > 1) {
            auto [near, far] = halvesOf(block);
            pending.push_back(std::move(far));
            pending.push_back(std::move(near));
            continue;
        }

        TileArea& tile = block.first;
        const GridPoint end = TileArea{tile.column + 1, tile.row + 1}.corner();
        tile.walkable = intersection(tile.walkable, rectangle(tile.corner(), end));
        if (!tile.walkable.empty()) {
            tiles.push_back(std::move(tile));
        }
    }
    return tiles;
}

}  // namespace cinderpath
