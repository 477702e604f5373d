/// The parts of a chunk's walls and crawlways that are drawn over what stands behind them.
#pragma once

#include <map>
#include <vector>

#include "art/bitmap.h"
#include "core/geometry.h"

namespace cinderpath {

struct ChunkCanvas;

/// A part of a wall's picture that may hide what is north of the wall.
struct OverhangPiece {
    Box area;

    /// It is in front of whatever stands north of this.
    double foot = 0;
};

struct Overhang {
    /// Of the whole chunk, and clear but for the pieces. Empty if there are none.
    Bitmap picture;

    std::vector<OverhangPiece> pieces;
};

class OverhangBuilder {
public:
    /// The canvas must outlive it.
    explicit OverhangBuilder(const ChunkCanvas& canvas) : canvas_(&canvas) {}

    /// The pixel is in front of what stands less than `toFoot` tiles south of it.
    void add(int x, int y, Vec3 colour, float toFoot);

    Overhang take();

private:
    const ChunkCanvas* canvas_;
    Overhang overhang_;
    std::map<int, float> feet_;
};

}  // namespace cinderpath
