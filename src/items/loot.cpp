#include "items/loot.h"

#include <utility>

namespace cinderpath {

Vec2 landingPoint(const Space& space, Vec2 from, Vec2 toss, double radius) {
    const Vec2 wanted = from + toss;
    const std::optional<Hit> wall = space.sweepWalls(from, wanted, radius);
    return wall ? wall->at : wanted;
}

void dropLoot(Reader<Died> deaths, const Catalog& catalog, const Space& space, World& world,
              Rng& rng, Writer<Dropped> drops) {
    for (const Died& death : deaths) {
        std::vector<KindId> items;
        for (std::optional<KindId>& slot : world.bags.at(death.entity).slots) {
            if (slot) {
                items.push_back(*std::exchange(slot, std::nullopt));
            }
        }
        for (const Drop& drop : catalog[world.kindOf(death.entity)].pawn->drops) {
            if (rng.chance(drop.chance)) {
                items.push_back(drop.item);
            }
        }

        Vec2 toss = rotated({catalog.rules.tossDistance, 0}, rng.between(0, wholeTurn));
        for (const KindId item : items) {
            const Vec2 at =
                landingPoint(space, world.positionOf(death.entity), toss, catalog[item].radius);
            drops.publish({.entity = death.entity, .item = item, .at = at});
            toss = rotated(toss, wholeTurn / static_cast<double>(items.size()));
        }
    }
}

}  // namespace cinderpath
