#include "view/signs/tags.h"

#include <array>

#include "ui/hud/hero_gauges.h"
#include "ui/input/picking.h"
#include "ui/signs/labels.h"
#include "view/panels/item_marks.h"

namespace cinderpath {
namespace {

/// In a horde, a kind with less health than this has no bar.
constexpr double leastHealthForBar = 50;

/// The name says what it is, so the colour only helps to find it.
Colour colourOfLabel(const ItemPart& item) {
    if (item.isGoal) {
        return {255, 176, 72};
    }
    if (item.isKey || item.gear.isGold) {
        return palette::gold;
    }
    return item.weapon ? Colour{160, 208, 255} : palette::parchment;
}

/// In pixels.
std::vector<Box> boxesOfEnemies(const Scene& scene) {
    std::vector<Box> boxes;
    for (const auto& [pawn, state] : scene.world().pawns) {
        if (scene.shapeOf(pawn) != nullptr && isEnemy(pawn, scene)) {
            const Vec2 aside{scene.kindOf(pawn).radius * scene.camera.pixelsPerTile, 0};
            boxes.push_back(
                {scene.topOf(pawn) - aside, scene.camera.toScreen(scene.positionOf(pawn)) + aside});
        }
    }
    return boxes;
}

void drawLabel(const HudFrame& frame, const ItemLabel& label, double opacity) {
    const Kind& kind = frame.scene.kindOf(label.item);
    const std::optional<Rarity> rarity = rarityOfLabel(label.item, frame.scene);
    const Colour colour =
        faded(rarity ? colourOfRarity(*rarity) : colourOfLabel(*kind.item), opacity);
    const bool isHovered = label.item == frame.hovered;
    if (isHovered) {
        frame.easel.canvas.gradient(label.box, {96, 70, 34}, {48, 32, 16});
        frame.easel.canvas.frame(label.box, 2 * frame.scale, palette::gold);
    } else {
        frame.easel.plaque(label.box, frame.scale, faded(colour, 0.38), 0.88 * opacity);
    }

    if (kind.item->isGoal) {
        for (const double x : {label.box.min.x, label.box.max.x}) {
            frame.easel.pictures.draw("gem", frame.around({x, label.box.centre().y}, 12, 12));
        }
    }

    Vec2 centre = label.box.centre();
    if (rarity > Rarity::Common) {
        const Vec2 mark{label.box.min.x + 12 * frame.scale, centre.y};
        drawRarityMark(frame.easel, *rarity, mark, 14 * frame.scale, opacity);
        centre.x += labelMarkRoom / 2 * frame.scale;
    }
    frame.easel.letters.write(wordsOfLabel(label.item, frame.scene), centre,
                              {labelTextSize * frame.scale, isHovered ? palette::white : colour});
}

/// An enemy's has pointed ends.
void drawSmallBar(const HudFrame& frame, Entity pawn, const HealthTrails& trails) {
    const Scene& scene = frame.scene;
    const double width = std::clamp(scene.kindOf(pawn).radius * 130, 36.0, 80.0);

    // Over a ridden vehicle stands its rider, so its bar goes under it.
    const Vec2 under =
        scene.camera.toScreen(scene.positionOf(pawn) + Vec2{0, scene.radiusOf(pawn)});
    const Box exact = frame.around(scene.world().riders.contains(pawn)
                                       ? under + Vec2{0, 6} * frame.scale
                                       : scene.topOf(pawn) - Vec2{0, 9} * frame.scale,
                                   width, 5);
    const Box bar = onWholePixels(exact);
    const Box rim = bar.grown(std::round(frame.scale));
    const bool isHostile = isEnemy(pawn, scene);
    const Colour harmless = isProp(pawn, scene) || scene.kindOf(pawn).isMount()
                                ? palette::bronze
                                : Colour{88, 196, 108};

    Canvas& canvas = frame.easel.canvas;
    if (isHostile) {
        const Vec2 point{5 * frame.scale, 0};
        const double y = rim.centre().y;
        canvas.convex(std::array{Vec2{rim.min.x, y} - point, rim.min, Vec2{rim.max.x, rim.min.y},
                                 Vec2{rim.max.x, y} + point, rim.max, Vec2{rim.min.x, rim.max.y}},
                      palette::bronze);
    }
    canvas.box(rim, palette::ink);
    trails.drawBar(frame, pawn, bar, isHostile ? Colour{226, 50, 44} : harmless);
}

}  // namespace

bool hasSmallBar(Entity pawn, const Scene& scene) {
    const World& world = scene.world();
    const Pawn* living = world.pawns.find(pawn);
    if (living == nullptr || living->isDormant || living->posture == Posture::Falling) {
        return false;
    }

    // Hundreds of bars would hide the horde, so only its great ones have any.
    const Health& health = world.healths.at(pawn);
    if (world.hordeMembers.contains(pawn) && scene.kindOf(pawn).pawn->health < leastHealthForBar) {
        return false;
    }
    return health.current < health.full || shieldShareOf(pawn, world) > 0;
}

void drawTags(const HudFrame& frame, const HealthTrails& trails, std::span<const Beacon> beacons) {
    const std::vector<ItemLabel>& labels = frame.scene.labels();
    const std::vector<Box> enemies =
        labels.empty() ? std::vector<Box>{} : boxesOfEnemies(frame.scene);
    for (const ItemLabel& label : labels) {
        const bool hidesEnemy = std::ranges::any_of(
            enemies, [&label](const Box& enemy) { return enemy.overlaps(label.box); });
        drawLabel(frame, label, hidesEnemy ? 0.25 : 1);
    }

    const World& world = frame.scene.world();
    const Box visible = frame.scene.camera.visibleWorld().grown(3);
    for (const auto& [pawn, health] : world.healths) {
        const auto beacon = std::ranges::find(beacons, pawn, &Beacon::ally);
        const bool isNearAlly = beacon != beacons.end() && beacon->detail > 0.5;
        if ((isNearAlly || hasSmallBar(pawn, frame.scene)) &&
            visible.contains(world.positionOf(pawn))) {
            drawSmallBar(frame, pawn, trails);
        }
    }
}

}  // namespace cinderpath
