#include "scenery/ground/shape_plan.h"

#include <algorithm>
#include <numbers>

#include "scenery/spans.h"

namespace cinderpath {

ShapePlan::ShapePlan(const ChunkCanvas& canvas, std::span<const Polygon> shapes)
    : density_(canvas.density), side_(canvas.side + 2 * density_) {
    const Box area = canvas.area.grown(1);
    if (shapesIn(area, shapes).empty()) {
        return;
    }

    // Those further off still say where a span begins and ends.
    constexpr double longestFace = 2;
    const std::vector<Polygon> near = shapesIn(area.grown(longestFace), shapes);
    samples_.resize(static_cast<std::size_t>(side_) * side_);
    for (int x = 0; x < side_; ++x) {
        for (const ShapeSpan& span : spansOf(near, area.min.x + canvas.tilesTo(x))) {
            for (int y = 0; y < side_; ++y) {
                const double place = area.min.y + canvas.tilesTo(y);
                if (place >= span.north && place < span.south) {
                    samples_[y * side_ + x] = {1, static_cast<float>(place - span.north),
                                               static_cast<float>(span.south - place)};
                }
            }
        }
    }
    measureInsets();
}

/// Two sweeps, in which each pixel learns from the neighbours that have had their turn.
void ShapePlan::measureInsets() {
    const float pixel = 1 / static_cast<float>(density_);
    const auto learn = [this](float& inset, int neighbour, float step) {
        const float other = samples_[neighbour].inset;
        const float reached = (other > 0) == (inset > 0) ? std::abs(other) + step : step / 2;
        inset = std::copysign(std::min(std::abs(inset), reached), inset);
    };

    for (const int way : {1, -1}) {
        const int first = way > 0 ? 1 : side_ - 2;
        for (int y = first; y > 0 && y < side_ - 1; y += way) {
            for (int x = first; x > 0 && x < side_ - 1; x += way) {
                const int index = y * side_ + x;
                const int before = index - way * side_;
                float& inset = samples_[index].inset;
                learn(inset, index - way, pixel);
                learn(inset, before, pixel);
                learn(inset, before - 1, pixel * std::numbers::sqrt2_v<float>);
                learn(inset, before + 1, pixel * std::numbers::sqrt2_v<float>);
            }
        }
    }
}

}  // namespace cinderpath
