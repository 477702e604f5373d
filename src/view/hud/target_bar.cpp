#include "view/hud/target_bar.h"

#include <fmt/core.h>

#include "ui/picking.h"

namespace cinderpath {
namespace {

constexpr double lingerSeconds = 1.5;

std::string standingOf(Entity pawn, const Scene& scene) {
    const Pawn* living = scene.world().pawns.find(pawn);
    if (living == nullptr) {
        return "Slain";
    }

    std::string standing = isEnemy(pawn, scene) ? "Enemy" : "Friend";
    const Order* order = scene.simulation.state().orders.find(scene.hero());
    if (order != nullptr && order->kind == OrderKind::Follow && order->target == pawn) {
        standing += "  ·  Following";
    } else if (living->weapon) {
        standing += "  ·  " + scene.simulation.catalog()[*living->weapon].name;
    }
    return standing;
}

}  // namespace

void TargetBar::observe(const Simulation& simulation) {
    for (const Damaged& hit : simulation.bus().messages<Damaged>()) {
        if (hit.source == simulation.state().focus && hit.entity != hit.source) {
            lastHit_ = hit.entity;
            lastHitAt_ = simulation.world().now;
        }
    }
}

Entity TargetBar::shownIn(const HudFrame& frame) const {
    const Scene& scene = frame.scene;
    const Order* order = scene.simulation.state().orders.find(scene.hero());
    const Entity ordered = order == nullptr ? Entity{} : order->target;
    const Entity hit = frame.secondsSince(lastHitAt_) < lingerSeconds ? lastHit_ : Entity{};

    for (const Entity pawn : {frame.hovered, ordered, hit}) {
        if (scene.world().entities.exists(pawn) && scene.world().healths.contains(pawn) &&
            !scene.kindOf(pawn).item) {
            return pawn;
        }
    }
    return {};
}

void TargetBar::draw(const HudFrame& frame, const HealthTrails& trails) const {
    const Scene& scene = frame.scene;
    const Entity pawn = shownIn(frame);
    if (!pawn || !scene.world().isPresent(scene.hero())) {
        return;
    }

    Easel& easel = frame.easel;
    const Vec2 centre = scene.hud.target.centre();
    const Health& health = scene.world().healths.at(pawn);
    const bool isFriend = scene.world().isPresent(pawn) && !isEnemy(pawn, scene);
    easel.shade(centre - Vec2{0, 4} * frame.scale, Vec2{230, 66} * frame.scale, 0.85);
    trails.drawBar(frame, pawn, frame.around(centre, 300, 16),
                   isFriend ? Colour{58, 150, 84} : Colour{186, 18, 22});
    easel.pictures.draw("target_frame", scene.hud.target);

    easel.heading(scene.kindOf(pawn).name, centre - Vec2{0, 27} * frame.scale, 24 * frame.scale,
                  scene.hud.target.size().x, 1);
    easel.letters.write(
        fmt::format("{:.0f} / {:.0f}", std::ceil(health.current), std::ceil(health.full)), centre,
        {.size = 14 * frame.scale, .colour = palette::white, .face = Face::Bold});
    easel.letters.write(standingOf(pawn, scene), centre + Vec2{0, 23} * frame.scale,
                        {.size = 14 * frame.scale,
                         .colour = palette::parchment,
                         .room = scene.hud.target.size().x});
}

}  // namespace cinderpath
