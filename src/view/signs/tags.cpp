#include "view/signs/tags.h"

#include <array>

#include "effects/signs/ground_signs.h"
#include "ui/hud/hero_gauges.h"
#include "ui/input/picking.h"
#include "ui/signs/labels.h"
#include "view/panels/item_marks.h"

namespace cinderpath {
namespace {

/// A goal that moves again within this many ticks is being steered, not clicked.
constexpr Ticks steeringTicks = 8;

/// Of the kind of one of a horde.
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

void drawQueueNumbers(const HudFrame& frame, const std::vector<QueuedLeg>& legs) {
    constexpr double size = 19;
    std::vector<Box> taken;
    for (const QueuedLeg& leg : legs) {
        const Footprint ring = ringOf(leg, frame.scene);
        const Vec2 foot = frame.scene.camera.toScreen(ring.at + Vec2{0, ring.radius});
        Box box = frame.around(foot + Vec2{0, 9} * frame.scale, size, size);
        while (
            std::ranges::any_of(taken, [&box](const Box& other) { return other.overlaps(box); })) {
            box = frame.around(box.centre() + Vec2{size + 2, 0} * frame.scale, size, size);
        }

        taken.push_back(box);
        frame.easel.plaque(onWholePixels(box), frame.scale, palette::bronze, 0.9);
        frame.easel.letters.write(std::to_string(taken.size()), box.centre(),
                                  {14 * frame.scale, leg.reaches ? palette::gold : palette::alarm});
    }
}

void drawPendingOrders(const HudFrame& frame, std::span<const Command> commands) {
    const World& world = frame.scene.world();
    std::vector<Vec2> goals;
    for (const Command& command : commands) {
        const auto* order = std::get_if<GiveOrder>(&command);
        if (std::holds_alternative<Stop>(command) || (order != nullptr && !order->isQueued)) {
            goals.clear();
        }
        if (order != nullptr) {
            goals.push_back(world.isPresent(order->target) ? world.positionOf(order->target)
                                                           : order->point);
        }
    }

    const Camera& camera = frame.scene.camera;
    Canvas& canvas = frame.easel.canvas;
    const double radius = 0.42 * camera.pixelsPerTile;
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const Vec2 at = camera.toScreen(goals[index]);
        canvas.disc(at, radius, faded(palette::ink, 0.55));
        canvas.ring(at, radius, 6 * frame.scale, palette::ink);
        canvas.ring(at, radius, 3 * frame.scale, palette::gold);
        if (goals.size() == 1) {
            canvas.disc(at, 4 * frame.scale, palette::white);
        } else {
            frame.easel.letters.write(
                std::to_string(index + 1), at,
                {.size = 18 * frame.scale, .colour = palette::white, .face = Face::Bold});
        }
    }
}

void ClickMarker::observe(const Simulation& simulation) {
    const Ticks now = simulation.world().now;
    const Order* order = simulation.state().orders.find(simulation.state().focus);
    const bool walks = order != nullptr && order->kind == OrderKind::MoveTo && !order->wasQueued &&
                       !simulation.state().queues.contains(simulation.state().focus);
    if (walks && (!isWalking_ || order->point != at_)) {
        placedAt_ = now - movedAt_ > steeringTicks ? now : placedAt_;
        movedAt_ = now;
        at_ = order->point;
    }

    endedAt_ = walks ? now : endedAt_;
    isWalking_ = walks;
}

void ClickMarker::draw(const HudFrame& frame) const {
    const Camera& camera = frame.scene.camera;
    const double age = frame.secondsSince(placedAt_);
    const double landing = 1 - eased(age, -0.2, 0.25);

    // While the button is held the goal jumps about under the cursor, which shows it well enough.
    const bool isSteered = movedAt_ != placedAt_ && frame.secondsSince(movedAt_) < 0.25;
    const double opacity = (1 - eased(frame.secondsSince(endedAt_), 0, 0.2)) *
                           (isSteered ? 0 : 1 - 0.35 * eased(age, 0.3, 0.8));

    const Vec2 halfSize = Vec2{0.42, 0.42} * camera.pixelsPerTile;
    frame.easel.pictures.draw("click", Box::around(camera.toScreen(at_), halfSize),
                              {.tint = faded(palette::white, opacity),
                               .turn = 0.785 - landing,
                               .zoom = 1 + 1.4 * landing});
}

}  // namespace cinderpath
