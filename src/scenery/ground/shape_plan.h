/// How far each pixel of a chunk is inside or outside some shapes. Shapes that touch are one.
#pragma once

#include <span>
#include <vector>

#include "scenery/ground/chunk_canvas.h"

namespace cinderpath {

/// In tiles.
struct ShapeSample {
    /// From the nearest edge, and below 0 outside. It is at most 1 either way.
    float inset = -1;

    /// For what is inside: straight up and down the screen to the edge.
    float fromNorth = 0;
    float toSouth = 0;
};

class ShapePlan {
public:
    ShapePlan(const ChunkCanvas& canvas, std::span<const Polygon> shapes);

    /// No shape is near, and there are no samples.
    bool isEmpty() const { return samples_.empty(); }

    /// Of a pixel of the chunk, or one within a tile of it.
    const ShapeSample& at(int x, int y) const {
        return samples_[static_cast<std::size_t>(y + density_) * side_ + x + density_];
    }

    /// Calls `visit(x, y, sample)` for each pixel of the chunk, unless it is empty.
    template <typename Visit>
    void forEach(Visit visit) const {
        const int side = isEmpty() ? 0 : side_ - 2 * density_;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                visit(x, y, at(x, y));
            }
        }
    }

private:
    void measureInsets();

    int density_;
    int side_;
    std::vector<ShapeSample> samples_;
};

}  // namespace cinderpath
