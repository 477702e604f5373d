#include "scenery/see_through.h"

#include <algorithm>

#include "scenery/wall_plan.h"

namespace cinderpath {

bool hidesAny(const Bitmap& picture, Vec2 foot, int density, std::span<const Watched> watched) {
    const auto covers = [&](Vec2 point) {
        const int x = picture.originX + static_cast<int>((point.x - foot.x) * density);
        const int y = picture.originY + static_cast<int>((point.y - foot.y) * density);
        return x >= 0 && x < picture.width && y >= 0 && y < picture.height &&
               picture.at(x, y).alpha > 127;
    };

    // Legs behind a barrel are no loss, so only the upper part counts. All of an item does.
    return std::ranges::any_of(watched, [&](const Watched& thing) {
        int covered = 0;
        for (const Vec2 part : {Vec2{-0.2, 0.55}, Vec2{0.2, 0.55}, Vec2{0, 0.45}, Vec2{0, 0.85}}) {
            covered += covers(thing.at + Vec2{part.x, -part.y * thing.height}) ? 1 : 0;
        }
        const bool isSmall = thing.height < 1;
        return thing.at.y < foot.y && (covered >= 2 || (isSmall && covers(thing.at)));
    });
}

float opacityOfWallTop(double x, double foot, std::span<const Watched> watched) {
    constexpr auto overhang = static_cast<float>(wallOverhang);
    float hiding = 0;
    for (const Watched& thing : watched) {
        const auto behind = static_cast<float>(foot - thing.at.y);
        const auto aside = static_cast<float>(std::abs(x - thing.at.x));
        hiding =
            std::max(hiding, smoothStep(overhang + 0.2F, overhang - 0.25F, behind) *
                                 smoothStep(-0.3F, 0.1F, behind) * smoothStep(1.9F, 0.7F, aside));
    }
    return blend(1.0F, hidingOpacity, hiding);
}

}  // namespace cinderpath
