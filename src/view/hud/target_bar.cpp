#include "view/hud/target_bar.h"

#include <array>

#include <fmt/core.h>

#include "ui/hero_gauges.h"
#include "ui/picking.h"
#include "ui/wording.h"
#include "view/hud/combat_signs.h"

namespace cinderpath {
namespace {

constexpr double lingerSeconds = 1.5;

/// After this long without a hit, the next begins a fresh score.
constexpr Ticks scoreTicks = 4 * ticksPerSecond;

std::string natureOf(const Kind& kind, const PropPart& prop) {
    if (prop.explosion) {
        return "Explodes";
    }
    if (!prop.isBreakable) {
        return kind.fixture == Fixture::None ? "Never breaks" : "Each hit throws it the other way";
    }
    return prop.isLoose ? "Loose" : "Breakable";
}

std::string resistancesOf(const PawnPart& pawn) {
    std::string words;
    for (std::size_t type = 0; type < damageTypeNames.size(); ++type) {
        if (const double share = pawn.resistances.shares.at(type); share != 0) {
            const std::string_view resists = share >= 1 ? "Immune to" : "Resists";
            words += fmt::format("{}{} {}", words.empty() ? "" : "  ·  ",
                                 share < 0 ? "Weak to" : resists, damageTypeNames.at(type));
        }
    }
    return words;
}

std::string sideOf(Entity pawn, const Scene& scene) {
    constexpr std::array<const char*, warinessNames.size()> words{"Asleep", "Unaware", "Suspicious",
                                                                  "Hunting"};
    if (!isEnemy(pawn, scene)) {
        if (scene.kindOf(pawn).isMount()) {
            return "Vehicle";
        }
        return isFriend(pawn, scene) ? "Friend" : "Falling";
    }

    const Alertness* alertness = scene.world().alertness.find(pawn);
    return alertness == nullptr
               ? "Enemy"
               : fmt::format("Enemy  ·  {}",
                             words.at(static_cast<std::size_t>(alertness->wariness)));
}

std::string standingOf(Entity pawn, const Scene& scene) {
    const Pawn* living = scene.world().pawns.find(pawn);
    if (const Kind& kind = scene.kindOf(pawn); kind.prop) {
        return living == nullptr ? "Broken" : natureOf(kind, *kind.prop);
    }
    if (living == nullptr) {
        return "Slain";
    }

    std::string standing = sideOf(pawn, scene);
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
            if (simulation.world().now - lastHitAt_ > scoreTicks) {
                scores_.clear();
            }
            scores_[hit.entity].damage += hit.amount;
            scores_[hit.entity].hits += hit.cause == DamageCause::Burning ? 0 : 1;

            // A barrel that is caught in a blast does not take the bar from a foe.
            const auto isProp = [&](Entity entity) {
                return simulation.catalog()[simulation.world().kindOf(entity)].prop.has_value();
            };
            if (lastHitAt_ != simulation.world().now || !isProp(hit.entity)) {
                lastHit_ = hit.entity;
            }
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
            !scene.kindOf(pawn).item && !isSign(pawn, scene)) {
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
    easel.shade(centre - Vec2{0, 4} * frame.scale, Vec2{230, 66} * frame.scale, 0.85);
    drawHealth(frame, pawn, trails);
    easel.heading(scene.nameOf(pawn), centre - Vec2{0, 27} * frame.scale, 24 * frame.scale,
                  scene.hud.target.size().x, 1);

    TextStyle style{
        .size = 14 * frame.scale, .colour = palette::parchment, .room = scene.hud.target.size().x};
    easel.letters.write(standingOf(pawn, scene), centre + Vec2{0, 23} * frame.scale, style);
    style.colour = palette::gold;
    easel.letters.write(resistancesOf(*scene.kindOf(pawn).pawn), centre + Vec2{0, 40} * frame.scale,
                        style);
    drawStatuses(frame, pawn, {scene.hud.target.max.x + 18 * frame.scale, centre.y});
}

void TargetBar::drawHealth(const HudFrame& frame, Entity pawn, const HealthTrails& trails) const {
    const Scene& scene = frame.scene;
    const Kind& kind = scene.kindOf(pawn);
    const Box bar = frame.around(scene.hud.target.centre(), 300, 16);
    std::string figures;
    if (kind.prop && !kind.prop->isBreakable) {
        const Score score = scores_.contains(pawn) ? scores_.at(pawn) : Score{};
        frame.easel.canvas.box(bar, palette::ink);
        figures = score.hits == 0 || kind.fixture != Fixture::None
                      ? std::string(promptOf(pawn, scene))
                      : fmt::format("{:.0f} damage in {} {}", std::round(score.damage), score.hits,
                                    score.hits == 1 ? "hit" : "hits");
    } else {
        const Health& health = scene.world().healths.at(pawn);
        const Colour living = isFriend(pawn, scene) ? Colour{58, 150, 84} : Colour{186, 18, 22};
        trails.drawBar(frame, pawn, bar,
                       kind.prop || kind.isMount() ? Colour{150, 98, 40} : living);
        figures = fmt::format("{:.0f} / {:.0f}", std::ceil(health.current), std::ceil(health.full));
        if (shieldShareOf(pawn, scene.world()) > 0) {
            figures +=
                fmt::format("  + {:.0f} shield", std::ceil(scene.world().shields.at(pawn).current));
        }
    }

    frame.easel.pictures.draw("target_frame", scene.hud.target);
    frame.easel.letters.write(
        figures, bar.centre(),
        {.size = 14 * frame.scale, .colour = palette::white, .face = Face::Bold});
}

}  // namespace cinderpath
