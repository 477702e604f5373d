#include "view/world/figure_painter.h"

#include <algorithm>

#include "content/projection.h"

namespace cinderpath {
namespace {

constexpr Vec3 white{1, 1, 1};
constexpr double flashTicks = 9;

/// By quality.
constexpr std::array<std::size_t, 3> mostShadows{0, 1, 2};

// How far up the screen the water comes, in tiles, and how tall a figure must be to wade.
constexpr double waterLine = 0.16;
constexpr double leastWadingHeight = 1.3;

Box sourceOf(const FigureSprite& sprite) {
    const Vec2 corner{1.0 * sprite.area.left, 1.0 * sprite.area.top};
    return {corner, corner + Vec2{1.0 * sprite.area.width, 1.0 * sprite.area.height}};
}

/// In tiles, from the figure's origin.
Box extentOf(const FigureSprite& sprite) {
    return {-sprite.origin / sprite.texelsPerTile,
            (sourceOf(sprite).size() - sprite.origin) / sprite.texelsPerTile};
}

double ticksSince(Ticks tick, const Scene& scene) {
    return static_cast<double>(scene.world().now - tick) + scene.tickShare;
}

/// A corpse fades in its last second. The hero's stays.
float opacityOf(Entity entity, const Scene& scene) {
    const Corpse* corpse = scene.world().corpses.find(entity);
    if (corpse == nullptr || entity == scene.hero()) {
        return 1;
    }

    const double ticksLeft = static_cast<double>(scene.simulation.catalog().rules.corpseTime) -
                             ticksSince(corpse->since, scene);
    return saturate(static_cast<float>(ticksLeft / ticksPerSecond));
}

float flashOf(Entity entity, const Scene& scene) {
    const Health* health = scene.world().healths.find(entity);
    return health == nullptr || !health->lastAttacker
               ? 0
               : saturate(static_cast<float>(1 - ticksSince(health->lastHurt, scene) / flashTicks));
}

/// What can be fought or taken never sinks into the dark. The dead, and doors, may.
Vec3 lightOn(const Frame& frame, const ShownFigure& figure, double side) {
    if (frame.lighting == nullptr) {
        return white;
    }

    const Scene& scene = frame.scene;
    if (scene.kindOf(figure.entity).isDoor()) {
        const double depth = scene.world().footprints.at(figure.entity).halfSize.y;
        return blend(frame.lightAt(figure.at + Vec2{side / 2, depth + 0.2}), white, 0.25F);
    }

    const Corpse* corpse = scene.world().corpses.find(figure.entity);
    const float deadness =
        corpse == nullptr
            ? 0
            : saturate(static_cast<float>(ticksSince(corpse->since, scene) / ticksPerSecond));
    const Vec3 light = frame.lightAt(figure.at + Vec2{side, 0.2});
    return blend(blend(light, white, 0.6F) * 1.02F, blend(light, white, 0.1F) * 0.6F, deadness);
}

/// The way that a figure's width runs in its shadow. Left level, it would keep the feet attached,
/// but flatten a shadow that falls east or west to a line. So it is turned across such a one.
Vec2 widthOfShadow(Vec2 falls) {
    const double side = falls.y < 0 ? -1 : 1;
    const double turn = 0.5 * falls.y + 0.45 * std::abs(falls.x) * side;
    return directionOf({1, -falls.x * turn});
}

bool isWading(const Frame& frame, const ShownFigure& figure) {
    if (frame.scenery == nullptr || !frame.scene.world().pawns.contains(figure.entity) ||
        figure.height() < leastWadingHeight) {
        return false;
    }

    // The shore is ragged, so only well inside the painted cells is it sure to be wet.
    return std::ranges::all_of(cornersOf(Box::around(figure.at, {0.3, 0.3})), [&](Vec2 corner) {
        return frame.scenery->groundAt(corner).isWater();
    });
}

/// The rows of the sprite between two heights, which are in tiles from its origin.
void addRows(const Frame& frame, const ShownFigure& figure, double top, double bottom,
             const Corners<Colour>& tints) {
    const FigureSprite& sprite = figure.sprite;
    const Box extent = extentOf(sprite);
    const Box part{{extent.min.x, std::max(top, extent.min.y)},
                   {extent.max.x, std::min(bottom, extent.max.y)}};
    if (part.min.y >= part.max.y) {
        return;
    }

    const Vec2 origin = sourceOf(sprite).min + sprite.origin;
    const Vec2 at = frame.snapped(figure.at + extent.min) - extent.min;
    frame.batch.add(
        cornersOf({at + part.min, at + part.max}),
        {origin + part.min * sprite.texelsPerTile, origin + part.max * sprite.texelsPerTile},
        tints);
}

}  // namespace

void paintContactShadow(Strokes& strokes, const Frame& frame, const ShownFigure& figure) {
    const Kind& kind = frame.scene.kindOf(figure.entity);
    if (!kind.isDoor() && frame.scene.world().isPresent(figure.entity)) {
        const double radius = kind.radius * 1.6 + 0.25;
        strokes.dab(Brush::Glow, figure.at, {radius, 0}, radius * 0.7, Paint::covering({}, 0.9F));
    }
}

void drawCastShadows(const Frame& frame, const ShownFigure& figure) {
    constexpr Vec3 shade{0, 0.02F, 0.1F};
    constexpr float faintest = 0.06F;
    if (frame.lighting == nullptr || !frame.scene.world().pawns.contains(figure.entity)) {
        return;
    }

    std::vector<CastShadow> shadows = frame.lighting->shadowsAt(figure.at);
    shadows.resize(
        std::min(shadows.size(), mostShadows.at(static_cast<std::size_t>(frame.quality))));
    std::erase_if(shadows, [](const CastShadow& shadow) { return shadow.opacity < faintest; });

    for (const auto& [away, opacity] : shadows) {
        const Vec2 across = widthOfShadow(directionOf(away));
        Corners<Vec2> places = cornersOf(extentOf(figure.sprite));
        for (Vec2& place : places) {
            place = figure.at + across * place.x - away * place.y;
        }

        const Colour far = toColour(shade, opacity * 0.5F);
        const Colour near = toColour(shade, opacity);
        frame.batch.use(*figure.sprite.texture, nullptr);
        frame.batch.add(places, sourceOf(figure.sprite), {far, far, near, near});
    }
}

void drawFigure(const Frame& frame, const ShownFigure& figure, bool isHovered, float opacity) {
    constexpr double far = 100;
    opacity *= opacityOf(figure.entity, frame.scene);
    const Wash& wash = figure.wash;
    const Vec3 lift = blend(white, wash.colour, wash.share) * (isHovered ? 1.3F : 1);
    const Vec3 left = lightOn(frame, figure, -0.6) * lift;
    const Vec3 right = lightOn(frame, figure, 0.6) * lift;
    const auto tints = [&](Vec3 filter, float share) {
        const Colour west = Shaders::tintOf(left * filter, opacity * share);
        const Colour east = Shaders::tintOf(right * filter, opacity * share);
        return Corners<Colour>{west, east, east, west};
    };

    frame.batch.use(*figure.sprite.texture, &frame.shaders.tinted());
    if (isWading(frame, figure)) {
        addRows(frame, figure, -far, -waterLine, tints(white, 1));
        addRows(frame, figure, -waterLine, far, tints({0.4F, 0.7F, 0.85F}, 0.4F));
    } else {
        addRows(frame, figure, -far, far, tints(white, 1));
    }

    // A filter alone would not show on dark armour.
    if (wash.share > 0) {
        frame.batch.use(*figure.sprite.texture, &frame.shaders.tinted(), sf::BlendAdd);
        addRows(frame, figure, -far, far,
                everyCorner(toColour(wash.colour, 0.3F * wash.share * opacity)));
    }

    if (const float flash = flashOf(figure.entity, frame.scene); flash > 0) {
        const Vec3 colour = figure.entity == frame.scene.hero()
                                ? Vec3{1, 0.3F, 0.2F}
                                : blend(white, wash.colour, wash.share);
        frame.batch.use(*figure.sprite.texture, &frame.shaders.tinted(), sf::BlendAdd);
        addRows(frame, figure, -far, far, everyCorner(toColour(colour, 0.75F * flash * opacity)));
    }
}

void drawMissile(const Frame& frame, const ShownMissile& shown) {
    // What lies on the ground rests on its side rather than on its middle.
    constexpr double leastHeight = 0.15;
    const auto& [missile, sprite] = shown;
    const Box extent = extentOf(sprite);
    const Vec2 at = raised(missile.at, std::max(missile.height, leastHeight));
    const Vec2 corner = frame.snapped(at + extent.min);
    const Vec3 light = blend(frame.lightAt(missile.at), white, 0.7F) * 1.15F;

    frame.batch.use(*sprite.texture, &frame.shaders.tinted());
    frame.batch.add(cornersOf({corner, corner + extent.size()}), sourceOf(sprite),
                    everyCorner(Shaders::tintOf(light, missile.opacity)));
}

}  // namespace cinderpath
