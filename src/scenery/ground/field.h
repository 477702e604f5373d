/// A value that changes slowly over a chunk: worked out at a few nodes, and blended between them.
#pragma once

#include <algorithm>
#include <vector>

#include "art/blend.h"
#include "scenery/chunk.h"

namespace cinderpath {

constexpr int nodesPerTile = 12;

/// Positions are in tiles from the chunk's top-left corner. It reaches `margin` tiles beyond it.
template <typename Value>
class Field {
public:
    explicit Field(int margin, Value value = {})
        : margin_(static_cast<float>(margin)),
          side_((chunkTiles + 2 * margin) * nodesPerTile + 1),
          nodes_(static_cast<std::size_t>(side_) * side_, value) {}

    /// Calls `change(value, x, y)` for each node.
    template <typename Change>
    void forEach(Change change) {
        for (int row = 0; row < side_; ++row) {
            for (int column = 0; column < side_; ++column) {
                change(nodes_[row * side_ + column], positionOf(column), positionOf(row));
            }
        }
    }

    Value at(float x, float y) const {
        const float across = nodeAt(x);
        const float down = nodeAt(y);
        const int column = static_cast<int>(across);
        const int row = static_cast<int>(down);

        const Value* above = &nodes_[row * side_ + column];
        const Value* below = above + side_;
        const float share = across - static_cast<float>(column);
        return blend(blend(above[0], above[1], share), blend(below[0], below[1], share),
                     down - static_cast<float>(row));
    }

    /// Makes each node the mean of those up to `radius` nodes from it.
    void blur(int radius) {
        blurAlong(radius, 1, side_);
        blurAlong(radius, side_, 1);
    }

private:
    float positionOf(int node) const { return static_cast<float>(node) / nodesPerTile - margin_; }

    float nodeAt(float position) const {
        return std::clamp((position + margin_) * nodesPerTile, 0.0F,
                          static_cast<float>(side_) - 1.001F);
    }

    void blurAlong(int radius, int step, int lineStep) {
        const std::vector<Value> before = nodes_;
        for (int line = 0; line < side_; ++line) {
            for (int node = 0; node < side_; ++node) {
                Value sum{};
                for (int other = node - radius; other <= node + radius; ++other) {
                    sum += before[line * lineStep + std::clamp(other, 0, side_ - 1) * step];
                }
                nodes_[line * lineStep + node * step] =
                    sum * (1.0F / static_cast<float>(2 * radius + 1));
            }
        }
    }

    float margin_;
    int side_;
    std::vector<Value> nodes_;
};

}  // namespace cinderpath
