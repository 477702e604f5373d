#include "view/figures/things.h"

#include "ui/picking.h"
#include "view/figures/fixtures.h"
#include "view/figures/shapes.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

constexpr double flashTicks = 8;

/// Things this far off the screen may still reach onto it, in tiles.
constexpr double screenMargin = 2;

struct ThingPainter {
    Canvas& canvas;
    const Scene& scene;

    double tile() const { return scene.camera.pixelsPerTile; }
    Vec2 pixelOf(Entity entity) const { return scene.camera.toScreen(scene.positionOf(entity)); }

    double ticksSince(Ticks tick) const {
        return static_cast<double>(scene.world().now - tick) + scene.tickShare;
    }

    template <typename Draw>
    void forEachOnScreen(Draw draw) const {
        const Box visible = scene.camera.visibleWorld().grown(screenMargin);
        for (const auto& [entity, footprint] : scene.world().footprints) {
            if (scene.world().entities.exists(entity) &&
                visible.overlaps(footprint.box().grown(footprint.radius))) {
                draw(entity, scene.kindOf(entity));
            }
        }
    }

    void corpse(Entity entity, const Kind& kind) const {
        const double ticksLeft = static_cast<double>(scene.simulation.catalog().rules.corpseTime) -
                                 ticksSince(scene.world().corpses.at(entity).since);
        const double opacity =
            entity == scene.hero() ? 1 : std::min(1.0, ticksLeft / ticksPerSecond);
        const Stance stance{pixelOf(entity), kind.radius * tile(), rotated({1, 0}, entity.index)};

        canvas.glow(stance.at, stance.radius * 2.2,
                    faded(mixed(palette::blood, palette::ink, 0.5), opacity));
        drawShape(canvas, kind.shape, faded(mixed(kind.colour, palette::ink, 0.6), opacity * 0.7),
                  stance);
    }

    void item(Entity entity, const Kind& kind) const {
        canvas.glow(pixelOf(entity), kind.radius * tile() * 2.6, faded(kind.colour, 0.4));
        drawIcon(canvas, kind, pixelOf(entity), kind.radius * tile());
    }

    /// How far through its wind-up a blow is, from 0 to 1.
    double windupShare(const Blow& blow) const {
        const auto windup =
            static_cast<double>(fireModeOf(scene.simulation.catalog(), blow.mode).windup);
        return windup == 0 ? 1 : std::clamp(1 + ticksSince(blow.releaseAt + 1) / windup, 0.0, 1.0);
    }

    /// Shows where a blow will go while there is still time to get out of its way.
    void telegraph(const Blow& blow, const Stance& stance) const {
        const FireMode& mode = fireModeOf(scene.simulation.catalog(), blow.mode);
        const Colour colour = faded(mode.colour, 0.15 + 0.4 * windupShare(blow));
        if (mode.delivery == Delivery::Melee) {
            const double depth = mode.range * tile() * windupShare(blow);
            canvas.arc(stance.at, stance.radius + depth / 2, stance.facing, mode.arc, depth,
                       faded(colour, 0.6));
        } else {
            const Vec2 aim = scene.camera.toScreen(blow.aim);
            canvas.line(stance.at, lerp(stance.at, aim, windupShare(blow)), tile() / 32, colour);
        }
    }

    void heldWeapon(WeaponId weapon, const Stance& body, double drawnBack) const {
        const Catalog& catalog = scene.simulation.catalog();
        const std::optional<KindId> item = catalog.findItemOf(weapon);
        const FireMode& mode = catalog[weapon].modes.front();
        if (!item && mode.delivery != Delivery::Projectile) {
            return;  // claws and fists are part of the body
        }

        const Shape shape = item ? catalog[*item].shape : Shape::Bow;
        Stance held{body.place({1.05, 0}), body.radius * 0.9, body.facing};
        if (shape != Shape::Bow) {
            held.facing = rotated(body.facing, shape == Shape::Blade ? 1.3 * drawnBack : 0);
            held.at = body.place({0.3, 0.95}) + held.facing * (body.radius * 0.8);
        }
        drawShape(canvas, shape, item ? catalog[*item].colour : palette::parchment, held);
    }

    void pawn(Entity entity, const Kind& kind) const {
        const Pawn& pawn = scene.world().pawns.at(entity);
        const Stance stance{pixelOf(entity), kind.radius * tile(), pawn.facing};
        const Attacker* attacker = scene.simulation.state().combat.attackers.find(entity);
        const Blow* blow = attacker != nullptr && attacker->blow ? &*attacker->blow : nullptr;

        canvas.glow(stance.at + Vec2{0, stance.radius * 0.4}, stance.radius * 1.9,
                    faded(palette::ink, 0.9));
        if (blow != nullptr) {
            telegraph(*blow, stance);
        }
        if (pawn.weapon) {
            heldWeapon(*pawn.weapon, stance, blow != nullptr ? windupShare(*blow) : 0);
        }

        const Health& health = scene.world().healths.at(entity);
        const double flash = health.lastAttacker ? 1 - ticksSince(health.lastHurt) / flashTicks : 0;
        drawShape(canvas, kind.shape, mixed(kind.colour, palette::white, flash), stance);
    }

    void shot(const Projectile& projectile) const {
        const FireMode& mode = fireModeOf(scene.simulation.catalog(), projectile.mode);
        const Vec2 at = lerp(projectile.previous, projectile.at, scene.tickShare);
        const double trail = std::min(0.6, distance(at, projectile.runStart));
        const Vec2 head = scene.camera.toScreen(at);
        const double radius = std::max(mode.radius, 0.06) * tile();

        canvas.glow(head, radius * 3.5, faded(mode.colour, 0.6));
        canvas.line(head, head - projectile.direction * (trail * tile()), radius * 0.7,
                    mode.colour);
        canvas.disc(head, radius, mixed(mode.colour, palette::white, 0.4));
    }

    void highlight(Entity entity) const {
        const Colour colour = isEnemy(entity, scene) ? palette::alarm : palette::gold;
        const double radius = (scene.kindOf(entity).radius + 0.17) * tile();
        canvas.disc(pixelOf(entity), radius, faded(colour, 0.25));
        canvas.ring(pixelOf(entity), radius, tile() / 20, colour);
    }
};

}  // namespace

void drawThings(Canvas& canvas, const Scene& scene, Entity hovered) {
    const ThingPainter paint{canvas, scene};
    const World& world = scene.world();

    paint.forEachOnScreen([&](Entity entity, const Kind& kind) {
        if (world.corpses.contains(entity)) {
            paint.corpse(entity, kind);
        }
    });

    if (hovered && !scene.kindOf(hovered).isDoor()) {
        paint.highlight(hovered);
    }

    paint.forEachOnScreen([&](Entity entity, const Kind& kind) {
        if (kind.fixture != Fixture::None) {
            drawFixture(canvas, scene, entity, entity == hovered);
        } else if (!kind.pawn) {
            paint.item(entity, kind);
        }
    });

    paint.forEachOnScreen([&](Entity entity, const Kind& kind) {
        if (world.pawns.contains(entity)) {
            paint.pawn(entity, kind);
        }
    });

    for (const Projectile& projectile : scene.simulation.state().combat.projectiles) {
        paint.shot(projectile);
    }
}

}  // namespace cinderpath
