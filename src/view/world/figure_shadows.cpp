#include "view/world/figure_shadows.h"

#include <algorithm>
#include <array>

namespace cinderpath {
namespace {

/// By quality.
constexpr std::array<std::size_t, 3> mostShadows{0, 1, 2};

/// The way that a figure's width runs in its shadow. Left level, it would keep the feet attached,
/// but flatten a shadow that falls east or west to a line. So it is turned across such a one.
Vec2 widthOfShadow(Vec2 falls) {
    const double side = falls.y < 0 ? -1 : 1;
    const double turn = 0.5 * falls.y + 0.45 * std::abs(falls.x) * side;
    return directionOf({1, -falls.x * turn});
}

/// It is on the floor or over it, rather than in water or a pit.
bool throwsShadow(const WorldFrame& frame, const ShownFigure& figure) {
    constexpr double leastHeight = -0.2;
    const Carriage& carriage = figure.sprite.carriage;
    return carriage.height > leastHeight && carriage.fallen == 0 &&
           frame.scene.world().isPresent(figure.entity);
}

}  // namespace

void paintContactShadow(Strokes& strokes, const WorldFrame& frame, const ShownFigure& figure) {
    const Kind& kind = frame.scene.kindOf(figure.entity);
    if (kind.isDoor() || !throwsShadow(frame, figure)) {
        return;
    }

    const Vec2 at = figure.at + figure.sprite.carriage.shift;
    const double radius = kind.radius * 1.6 + 0.25;
    strokes.dab(Brush::Glow, at, {radius, 0}, radius * 0.7, Paint::covering({}, 0.9F));

    // Under what is in the air it has an edge, since it is all that shows where that is.
    const auto height = static_cast<float>(figure.sprite.carriage.height);
    if (height > 0 && !frame.scene.world().rides.contains(figure.entity)) {
        const double core = radius * 0.7 / (1 + 0.2 * height);
        strokes.dab(Brush::Spark, at, {core, 0}, core * 0.6,
                    Paint::covering({}, 0.5F * smoothStep(0, 0.4F, height)));
    }
}

void drawCastShadows(const WorldFrame& frame, const ShownFigure& figure) {
    constexpr Vec3 shade{0, 0.02F, 0.1F};
    constexpr float faintest = 0.06F;
    if (frame.lighting == nullptr || !frame.scene.world().pawns.contains(figure.entity) ||
        !throwsShadow(frame, figure)) {
        return;
    }

    std::vector<CastShadow> shadows = frame.lighting->shadowsAt(figure.at);
    shadows.resize(
        std::min(shadows.size(), mostShadows.at(static_cast<std::size_t>(frame.quality))));
    std::erase_if(shadows, [](const CastShadow& shadow) { return shadow.opacity < faintest; });

    for (const auto& [away, opacity] : shadows) {
        const Vec2 across = widthOfShadow(directionOf(away));
        Corners<Vec2> places = cornersOf(figure.sprite.extent());
        for (Vec2& place : places) {
            place = figure.at + across * place.x - away * place.y;
        }

        const Colour far = toColour(shade, opacity * 0.5F);
        const Colour near = toColour(shade, opacity);
        frame.batch.use(*figure.sprite.texture, nullptr);
        frame.batch.add(places, figure.sprite.source(), {far, far, near, near});
    }
}

}  // namespace cinderpath
