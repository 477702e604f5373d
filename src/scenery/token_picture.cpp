#include "scenery/token_picture.h"

#include <algorithm>
#include <cmath>

#include "core/geometry.h"
#include "figures/model_library.h"

namespace cinderpath {
namespace {

/// In pixels.
constexpr float rimWidth = 3;

/// Around all that shows of it, in pixels.
Box extentOf(const Bitmap& sprite) {
    Polygon corners;
    for (int y = 0; y < sprite.height; ++y) {
        for (int x = 0; x < sprite.width; ++x) {
            if (sprite.at(x, y).alpha > 0) {
                corners.emplace_back(x, y);
                corners.emplace_back(x + 1, y + 1);
            }
        }
    }
    return corners.empty() ? Box{} : boundsOf(corners);
}

Bitmap spriteThatFits(ModelLibrary& models, std::string_view model, int side) {
    constexpr Vec2 facing{0, 1};
    constexpr int trialDensity = 32;
    constexpr double greatestDensity = 96;
    constexpr double shareOfToken = 0.8;

    const Vec2 size = extentOf(models.still(model, facing, trialDensity)).size();
    const double density = trialDensity * shareOfToken * side / std::max({size.x, size.y, 1.0});
    return models.still(model, facing, static_cast<int>(std::clamp(density, 1.0, greatestDensity)));
}

Bitmap discOf(Colour colour, int side) {
    const Vec3 rim = toVec3(colour);
    const Vec3 fill = rim * 0.55F;
    const float radius = static_cast<float>(side) / 2;

    Bitmap disc = Bitmap::clear(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float depth = radius - std::hypot(static_cast<float>(x) + 0.5F - radius,
                                                    static_cast<float>(y) + 0.5F - radius);
            const float inside = saturate(depth - rimWidth);
            disc.at(x, y) = toColour(blend(rim, fill, inside), saturate(depth) * (1 - inside / 8));
        }
    }
    return disc;
}

Colour over(Colour top, Colour under) {
    const float topShare = static_cast<float>(top.alpha) / 255;
    const float opacity = topShare + (1 - topShare) * static_cast<float>(under.alpha) / 255;
    return top.alpha == 0
               ? under
               : toColour(blend(toVec3(under), toVec3(top), topShare / opacity), opacity);
}

}  // namespace

Bitmap paintToken(ModelLibrary& models, std::string_view model, Colour colour, int side) {
    const Bitmap sprite = spriteThatFits(models, model, side);
    const Vec2 middle = extentOf(sprite).centre();
    const int left = static_cast<int>(middle.x) - side / 2;
    const int top = static_cast<int>(middle.y) - side / 2;

    Bitmap token = discOf(colour, side);
    for (int y = std::max(0, -top); y < std::min(side, sprite.height - top); ++y) {
        for (int x = std::max(0, -left); x < std::min(side, sprite.width - left); ++x) {
            token.at(x, y) = over(sprite.at(left + x, top + y), token.at(x, y));
        }
    }
    return token;
}

}  // namespace cinderpath
