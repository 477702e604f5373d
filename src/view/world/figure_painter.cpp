#include "view/world/figure_painter.h"

#include <algorithm>

#include "content/horde.h"
#include "content/look/projection.h"
#include "scenery/spans.h"

namespace cinderpath {
namespace {

constexpr Vec3 fullLight{1, 1, 1};
constexpr Vec3 statueColour{0.54F, 0.57F, 0.6F};
constexpr double flashTicks = 9;

double ticksSince(Ticks tick, const Scene& scene) {
    return static_cast<double>(scene.world().now - tick) + scene.tickShare;
}

/// A corpse fades in its last second. The hero's stays.
float opacityOf(Entity entity, const Scene& scene) {
    const Corpse* corpse = scene.world().corpses.find(entity);
    if (corpse == nullptr || entity == scene.hero()) {
        return 1;
    }

    const Catalog& catalog = scene.simulation.catalog();
    const std::optional<HordeRun>& run = scene.simulation.state().horde;
    const Ticks time = run && scene.world().hordeMembers.contains(entity)
                           ? findHorde(run->id, catalog)->corpseTime
                           : catalog.rules.corpseTime;
    const double ticksLeft = static_cast<double>(time) - ticksSince(corpse->since, scene);
    return saturate(static_cast<float>(ticksLeft / ticksPerSecond));
}

/// A shield flashes in its stead.
float flashOf(Entity entity, const Scene& scene) {
    const Health* health = scene.world().healths.find(entity);
    const Shield* shield = scene.world().shields.find(entity);
    return health == nullptr || !health->lastAttacker || (shield != nullptr && shield->isRaised)
               ? 0
               : saturate(static_cast<float>(1 - ticksSince(health->lastHurt, scene) / flashTicks));
}

/// What can be fought or taken never sinks into the dark. The dead may.
Vec3 lifted(Vec3 light, float deadness) {
    return blend(blend(light, fullLight, 0.6F) * 1.02F, blend(light, fullLight, 0.1F) * 0.6F,
                 deadness);
}

/// From the light that has been summed for the ground, which is coarser than asking each lamp.
Vec3 roughLightAt(Vec2 point, const Lighting& lighting) {
    const Bitmap& picture = lighting.picture();
    const Vec2 offset = point - lighting.area().min;
    const Vec2 size = lighting.area().size();
    const auto cell = [](double share, int count) {
        return std::clamp(static_cast<int>(share * count), 0, count - 1);
    };
    return toVec3(picture.at(cell(offset.x / size.x, picture.width),
                             cell(offset.y / size.y, picture.height))) *
           2;
}

Vec3 lightOn(const WorldFrame& frame, const ShownFigure& figure, double side) {
    if (frame.lighting == nullptr) {
        return fullLight;
    }

    const Scene& scene = frame.scene;
    if (scene.kindOf(figure.entity).isDoor()) {
        const double depth = scene.world().footprints.at(figure.entity).halfSize.y;
        return blend(frame.lightAt(figure.at + Vec2{side / 2, depth + 0.2}), fullLight, 0.25F);
    }

    const Corpse* corpse = scene.world().corpses.find(figure.entity);
    const float deadness =
        corpse == nullptr
            ? 0
            : saturate(static_cast<float>(ticksSince(corpse->since, scene) / ticksPerSecond));
    const float stillness = std::max(deadness, 0.4F * figure.sprite.carriage.stoniness);
    const Vec2 point = figure.at + Vec2{side, 0.2};
    const bool isOfHorde = scene.world().hordeMembers.contains(figure.entity);
    return lifted(isOfHorde ? roughLightAt(point, *frame.lighting) : frame.lightAt(point),
                  stillness);
}

/// Where a point of the sprite is drawn. It is given in tiles from the sprite's origin.
Vec2 placeOfPoint(const WorldFrame& frame, const ShownFigure& figure, Vec2 point) {
    const FigureSprite& sprite = figure.sprite;
    const Vec2 corner = sprite.extent().min;
    const Vec2 fromFeet = point - sprite.offset;
    const Vec2 scale = sprite.carriage.scale;
    return frame.snapped(figure.at + corner) - corner + sprite.offset +
           Vec2{fromFeet.x * scale.x, fromFeet.y * scale.y};
}

/// A rectangle of the sprite, in tiles from its origin.
void addPart(const WorldFrame& frame, const ShownFigure& figure, Box part,
             const Corners<Colour>& tints) {
    const FigureSprite& sprite = figure.sprite;
    const Box extent = sprite.extent();
    part = {extent.nearestPointTo(part.min), extent.nearestPointTo(part.max)};
    if (part.min.x >= part.max.x || part.min.y >= part.max.y) {
        return;
    }

    const Vec2 origin = sprite.source().min + sprite.origin;
    frame.batch.add(
        cornersOf({placeOfPoint(frame, figure, part.min), placeOfPoint(frame, figure, part.max)}),
        {origin + part.min * sprite.texelsPerTile, origin + part.max * sprite.texelsPerTile},
        tints);
}

/// Below the level of the floor, one that falls shows only through the mouth of the pit.
void addWhole(const WorldFrame& frame, const ShownFigure& figure, const Corners<Colour>& tints) {
    const FigureSprite& sprite = figure.sprite;
    const Box extent = sprite.extent();
    if (sprite.carriage.fallen == 0 || frame.scenery == nullptr) {
        addPart(frame, figure, extent, tints);
        return;
    }

    constexpr int strips = 24;
    const double level = figure.at.y;
    const double width = extent.size().x / strips;
    for (int strip = 0; strip < strips; ++strip) {
        const double left = extent.min.x + width * strip;
        const Vec2 feet = placeOfPoint(frame, figure, {left + width / 2, sprite.offset.y});
        const std::optional<ShapeSpan> mouth = spanAt({feet.x, level}, frame.scenery->pits);
        const double lip = mouth ? mouth->south : level;
        const double bottom = sprite.offset.y + (lip - feet.y) / sprite.carriage.scale.y;
        addPart(frame, figure, {{left, extent.min.y}, {left + width, bottom}},
                everyCorner(tints[0]));
    }
}

/// Each is a quarter of a blot at a time, strongest in the middle, and shows only on the figure.
void addWounds(const WorldFrame& frame, const ShownFigure& figure, Vec3 light, float opacity) {
    const FigureSprite& sprite = figure.sprite;
    for (const WoundMark& mark : figure.wounds) {
        const Vec2 middle =
            sprite.offset + sprite.parts.at(static_cast<std::size_t>(mark.part)) + mark.offset;
        const Corners<Vec2> tips = cornersOf(Box::around(middle, mark.halfSize));
        const Vec3 colour = mark.colour * blend(light, fullLight, mark.glow);
        for (std::size_t tip = 0; tip < tips.size(); ++tip) {
            Corners<Colour> tints = everyCorner(Shaders::tintOf(colour, 0));
            tints.at((tip + 2) % tips.size()) = Shaders::tintOf(colour, mark.opacity * opacity);
            addPart(frame, figure, boundsOf(std::array{middle, tips.at(tip)}), tints);
        }
    }
}

/// A horde is drawn in one batch, which each further layer would break, so its flash is a tint.
/// Each has a shade of its own, or a crowd would be one flat colour.
void drawOneOfHorde(const WorldFrame& frame, const ShownFigure& figure, Vec3 lift, float opacity) {
    constexpr std::array shades{1.0F, 0.62F, 0.86F, 0.7F, 1.1F, 0.78F, 0.55F};
    const float shade =
        shades.at(figure.entity.index % shades.size()) + 4 * flashOf(figure.entity, frame.scene);
    frame.batch.use(*figure.sprite.texture, &frame.shaders.tinted());
    addWhole(frame, figure,
             everyCorner(Shaders::tintOf(lightOn(frame, figure, 0) * lift * shade, opacity)));
}

}  // namespace

void drawFigure(const WorldFrame& frame, const ShownFigure& figure, bool isHovered, float opacity) {
    const Carriage& carriage = figure.sprite.carriage;
    const sf::Texture& texture = *figure.sprite.texture;
    opacity *= opacityOf(figure.entity, frame.scene) * carriage.opacity;

    const Wash& wash = figure.wash;
    const float daylight = smoothStep(0.9F, 0.05F, carriage.fallen);
    const Vec3 lift = blend(fullLight, wash.colour, wash.share) * (isHovered ? 1.3F : 1) * daylight;
    if (frame.scene.world().hordeMembers.contains(figure.entity)) {
        drawOneOfHorde(frame, figure, lift, opacity);
        return;
    }

    const Vec3 left = lightOn(frame, figure, -0.6) * lift;
    const Vec3 right = lightOn(frame, figure, 0.6) * lift;
    const auto tints = [&](Vec3 filter, float share) {
        const Colour west = Shaders::tintOf(left * filter, share);
        const Colour east = Shaders::tintOf(right * filter, share);
        return Corners<Colour>{west, east, east, west};
    };

    frame.batch.use(texture, &frame.shaders.tinted());
    addWhole(frame, figure, tints(fullLight, opacity));

    if (carriage.stoniness > 0) {
        frame.batch.use(texture, &frame.shaders.recoloured());
        addWhole(frame, figure, tints(statueColour, 0.15F + 0.45F * carriage.stoniness * opacity));
    } else if (!figure.wounds.empty() && carriage.height > -0.3 && carriage.fallen == 0) {
        frame.batch.use(texture, &frame.shaders.recoloured());
        addWounds(frame, figure, left, opacity);
    }

    // A filter alone would not show on dark armour.
    if (wash.share > 0) {
        frame.batch.use(texture, &frame.shaders.tinted(), sf::BlendAdd);
        addWhole(frame, figure,
                 everyCorner(toColour(wash.colour, 0.3F * wash.share * opacity * daylight)));
    }

    if (const float flash = flashOf(figure.entity, frame.scene); flash > 0) {
        const Vec3 colour = figure.entity == frame.scene.hero()
                                ? Vec3{1, 0.3F, 0.2F}
                                : blend(fullLight, wash.colour, wash.share);
        frame.batch.use(texture, &frame.shaders.tinted(), sf::BlendAdd);
        addWhole(frame, figure, everyCorner(toColour(colour, 0.75F * flash * opacity)));
    }
}

void drawPart(const WorldFrame& frame, const ShownPart& shown) {
    constexpr double sinkTime = 0.35;
    constexpr double halfThickness = 0.1;
    const auto& [part, sprite] = shown;

    // Nothing bounces or lies on water, or over a pit.
    const GroundClass bed = frame.scene.simulation.state().space.groundAt(part.at);
    const bool sinks =
        part.secondsDown > 0 && (bed == GroundClass::Pit || bed == GroundClass::Water);
    const float left = sinks ? saturate(static_cast<float>(1 - part.secondsDown / sinkTime)) : 1;
    const Vec2 at = raised(part.at, sinks ? 0.5 * (left - 1) : part.height + halfThickness);

    Corners<Vec2> places = cornersOf(sprite.extent());
    for (Vec2& place : places) {
        const Vec2 fromMiddle = place - sprite.parts.at(static_cast<std::size_t>(part.part));
        place = at + rotated(fromMiddle, part.turn) * (0.5 + 0.5 * left);
    }

    const float deadness = saturate(static_cast<float>(part.secondsDown));
    frame.batch.use(*sprite.texture, &frame.shaders.tinted());
    frame.batch.add(places, sprite.source(),
                    everyCorner(Shaders::tintOf(lifted(frame.lightAt(part.at), deadness),
                                                part.opacity * left)));
}

void drawMissile(const WorldFrame& frame, const ShownMissile& shown) {
    // What lies on the ground rests on its side rather than on its middle.
    constexpr double leastHeight = 0.15;
    const auto& [missile, sprite] = shown;
    const Box extent = sprite.extent();
    const Vec2 at = raised(missile.at, std::max(missile.height, leastHeight));
    const Vec2 corner = frame.snapped(at + extent.min);
    const Vec3 light = blend(frame.lightAt(missile.at), fullLight, 0.7F) * 1.15F;

    frame.batch.use(*sprite.texture, &frame.shaders.tinted());
    frame.batch.add(cornersOf({corner, corner + extent.size()}), sprite.source(),
                    everyCorner(Shaders::tintOf(light, missile.opacity)));
}

}  // namespace cinderpath
