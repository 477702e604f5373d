#include "io/tiled/format/tile.h"

#include <algorithm>

namespace cinderpath {
namespace {

constexpr std::uint32_t flippedHorizontally = 0x8000'0000;
constexpr std::uint32_t flippedVertically = 0x4000'0000;
constexpr std::uint32_t flippedDiagonally = 0x2000'0000;

Vec2 flipped(Vec2 vector, std::uint32_t flags) {
    if ((flags & flippedDiagonally) != 0) {
        std::swap(vector.x, vector.y);
    }
    return {(flags & flippedHorizontally) != 0 ? -vector.x : vector.x,
            (flags & flippedVertically) != 0 ? -vector.y : vector.y};
}

}  // namespace

Quad FlippedTile::quadIn(const Box& box) const {
    const Vec2 size = box.size();
    Vec2 scale{size.x / tile->size.x, size.y / tile->size.y};
    if (tile->layout.keepsAspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }

    const Vec2 offset = tile->layout.offset;
    Vec2 centre = box.centre() + Vec2{offset.x * scale.x, offset.y * scale.y};
    if ((flags & flippedDiagonally) != 0) {
        // Its sides are swapped, and it still stands on the bottom-left corner.
        centre += Vec2{1, 1} * ((size.y - size.x) / 2);
    }

    const Vec2 across = flipped({tile->size.x * scale.x, 0}, flags);
    const Vec2 down = flipped({0, tile->size.y * scale.y}, flags);
    return {centre - (across + down) / 2, across, down};
}

Quad FlippedTile::quadInCell(Vec2 cellSize) const {
    const Vec2 size = tile->layout.fillsCell ? cellSize : tile->size;
    const Quad quad = quadIn({{0, cellSize.y - size.y}, {size.x, cellSize.y}});
    return {quad.corner / cellSize.x, quad.across / cellSize.x, quad.down / cellSize.x};
}

}  // namespace cinderpath
