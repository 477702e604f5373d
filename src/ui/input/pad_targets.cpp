#include "ui/input/pad_targets.h"

#include <limits>

#include "ui/input/hero_orders.h"
#include "ui/input/picking.h"

namespace cinderpath {
namespace {

// Each is in tiles.
constexpr double aimBeyondRange = 1;
constexpr double useRange = 2;

/// A friend or an open door counts as this much further off, so that loot beside it comes first.
constexpr double idleUseHandicap = 1;

/// Of the things in the open within `reach` of the hero, the one that costs least. A cost of
/// nothing rules a thing out.
template <typename Cost>
Entity cheapestWithin(const Reach& reach, const Scene& scene, Cost costOf) {
    const World& world = scene.world();
    const Footprint& hero = world.footprints.at(scene.hero());

    Entity cheapest;
    double least = std::numeric_limits<double>::infinity();
    for (const auto& [thing, footprint] : world.footprints) {
        if (!isPickable(thing, scene) ||
            !isInReach(scene.simulation.state().space, hero, footprint, reach, thing)) {
            continue;
        }

        if (const std::optional<double> cost = costOf(thing, hero, footprint);
            cost && *cost < least) {
            cheapest = thing;
            least = *cost;
        }
    }
    return cheapest;
}

}  // namespace

Entity enemyToward(Vec2 bearing, double halfAngle, std::uint8_t mode, const Scene& scene) {
    const FireMode* fire = modeInHand(mode, scene);
    if (fire == nullptr) {
        return {};
    }

    const Reach range{.range = fire->range + aimBeyondRange, .isOverLowCover = fire->isLob()};
    const auto ifEnemy = [&](Entity thing, const Footprint&, const Footprint&) {
        return isEnemy(thing, scene) ? std::optional(0.0) : std::nullopt;
    };
    const auto isWanted = cheapestWithin(range, scene, ifEnemy) ? isEnemy : isProp;
    return cheapestWithin(
        range, scene,
        [&](Entity thing, const Footprint& hero, const Footprint& body) -> std::optional<double> {
            const double ahead = dot(directionOf(body.at - hero.at, bearing), bearing);
            if (!isWanted(thing, scene) || ahead < std::cos(halfAngle)) {
                return std::nullopt;
            }
            return distance(hero.at, body.at) / (ahead * ahead);
        });
}

Entity nearestUsable(const Scene& scene) {
    return cheapestWithin(
        {.range = useRange}, scene,
        [&](Entity thing, const Footprint& hero, const Footprint& body) -> std::optional<double> {
            const Kind& kind = scene.kindOf(thing);
            const Door* door = scene.simulation.state().fixtures.doors.find(thing);
            const bool isOpen = door != nullptr && door->isOpen;
            if (isAttackable(thing, scene) || (isOpen && kind.fixture == Fixture::Gate)) {
                return std::nullopt;
            }

            const bool isIdleUse = isOpen || (kind.pawn && !kind.item && !kind.isMount());
            return gapBetween(hero, body) + (isIdleUse ? idleUseHandicap : 0);
        });
}

std::optional<std::size_t> slotOfDrink(const Scene& scene) {
    const Bag& bag = scene.world().bags.at(scene.hero());
    for (std::size_t slot = 0; slot < bag.slots.size(); ++slot) {
        const std::optional<KindId> item = bag.itemIn(slot);
        if (item && scene.simulation.catalog()[*item].item->heals > 0) {
            return slot;
        }
    }
    return std::nullopt;
}

}  // namespace cinderpath
