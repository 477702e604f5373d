#include "items/loot.h"

#include <utility>

namespace cinderpath {
namespace {

/// Firm ground is looked for at steps of this far, in tiles.
constexpr double probeSpacing = 0.25;

bool isFirm(Vec2 point, const Space& space) {
    return space.groundAt(point) != GroundClass::Pit && !space.isOnLowCover(point);
}

/// The first ground on the straight way between the two that is firm for a step further too.
std::optional<Vec2> firstFirmGround(Vec2 from, Vec2 to, const Space& space) {
    const std::optional<Hit> wall = space.sweepTallWalls(from, to, 0);
    const auto probes = static_cast<int>(distance(from, wall ? wall->at : to) / probeSpacing);
    const Vec2 step = directionOf(to - from) * probeSpacing;
    for (int probe = 2; probe < probes; ++probe) {
        if (isFirm(from + step * (probe - 1), space) && isFirm(from + step * probe, space)) {
            return from + step * probe;
        }
    }
    return std::nullopt;
}

}  // namespace

Vec2 dropOriginOf(Entity pawn, const Space& space, const World& world) {
    const Vec2 at = world.positionOf(pawn);
    if (isFirm(at, space)) {
        return at;
    }

    // A flier may have come from a ledge that nobody else can get to, so its enemy's side is best.
    const Entity enemy = world.healths.at(pawn).lastAttacker;
    const Pawn* foe = enemy == pawn ? nullptr : world.pawns.find(enemy);
    const Vec2 footing = world.pawns.at(pawn).footing;
    if (foe == nullptr || !isFirm(foe->footing, space)) {
        return footing;
    }

    const Vec2 fallback = isFirm(footing, space) ? footing : foe->footing;
    return firstFirmGround(at, foe->footing, space).value_or(fallback);
}

Vec2 landingPoint(const Space& space, Vec2 from, Vec2 toss, double radius) {
    const Vec2 wanted = from + toss;
    const std::vector<Hit> hits = space.sweepObstacles(from, wanted, radius, {.crawlways = true});
    return hits.empty() ? wanted : hits.front().at;
}

void dropLoot(Reader<Died> deaths, const Catalog& catalog, const Space& space, World& world,
              Rng& rng, Writer<Dropped> drops) {
    for (const Died& death : deaths) {
        std::vector<Item> items;
        for (std::optional<Item>& slot : world.bags.at(death.entity).slots) {
            if (slot) {
                items.push_back(*std::exchange(slot, std::nullopt));
            }
        }
        for (const Drop& drop : catalog[world.kindOf(death.entity)].pawn->drops) {
            if (rng.chance(drop.chance)) {
                items.push_back({drop.item});
            }
        }

        const Vec2 origin = dropOriginOf(death.entity, space, world);
        Vec2 toss = rotated({catalog.rules.tossDistance, 0}, rng.between(0, wholeTurn));
        for (const Item& item : items) {
            const Vec2 at = landingPoint(space, origin, toss, catalog[item.kind].radius);
            drops.publish({.entity = death.entity, .item = item, .at = at});
            toss = rotated(toss, wholeTurn / static_cast<double>(items.size()));
        }
    }
}

}  // namespace cinderpath
