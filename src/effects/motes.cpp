#include "effects/motes.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "art/noise.h"

namespace cinderpath {

void paintMotes(Strokes& strokes, const Motes& motes, const Box& view, double seconds,
                const std::function<Vec3(Vec2)>& lightAt) {
    if (motes.count <= 0) {
        return;
    }

    // Each keeps to a square of the world, so that they stay behind as the hero walks on.
    const double spacing = 10 / std::sqrt(motes.count);
    const auto squareOf = [spacing](double place) {
        return static_cast<int>(std::floor(place / spacing));
    };
    for (int row = squareOf(view.min.y) - 1; row <= squareOf(view.max.y) + 1; ++row) {
        for (int column = squareOf(view.min.x) - 1; column <= squareOf(view.max.x) + 1; ++column) {
            const Vec3 jitter = jitterAt(column * 977 + row, 3);
            const double time = seconds * (0.2 + 0.08 * jitter.z) + jitter.x * 40;
            const Vec2 drift{std::sin(time) + 0.3 * std::sin(time * 3.1), std::cos(time * 0.77)};
            const Vec2 at =
                Vec2{column + 0.5 + jitter.x / 2, row + 0.5 + jitter.y / 2} * spacing + drift * 0.8;

            const auto twinkle = static_cast<float>(0.55 + 0.45 * std::sin(time * 5));
            const float lit = std::min(1.0F, length(lightAt(at)) * 0.75F);
            strokes.spot(Brush::Glow, at, motes.size * 1.4,
                         Paint::shining(motes.colour, twinkle * lit));
        }
    }
}

}  // namespace cinderpath
