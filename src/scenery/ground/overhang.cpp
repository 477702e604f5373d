#include "scenery/ground/overhang.h"

#include <algorithm>

#include "scenery/ground/chunk_canvas.h"

namespace cinderpath {

void OverhangBuilder::add(int x, int y, Vec3 colour, float toFoot) {
    if (overhang_.picture.pixels.empty()) {
        overhang_.picture = Bitmap::clear(canvas_->side, canvas_->side);
    }
    overhang_.picture.at(x, y) = toColour(colour);

    const int cell = y / canvas_->density * chunkTiles + x / canvas_->density;
    feet_[cell] = std::max(feet_[cell], canvas_->tilesTo(y) + toFoot);
}

Overhang OverhangBuilder::take() {
    for (const auto& [cell, foot] : feet_) {
        const int row = cell / chunkTiles;
        const Vec2 corner = canvas_->area.min + Vec2{1.0 * (cell % chunkTiles), 1.0 * row};
        overhang_.pieces.push_back({{corner, corner + Vec2{1, 1}}, canvas_->area.min.y + foot});
    }
    return std::move(overhang_);
}

}  // namespace cinderpath
