#include "items/loot.h"

#include <optional>
#include <utility>
#include <vector>

#include "items/landing.h"
#include "world/belongings.h"

namespace cinderpath {

void dropLoot(Reader<Died> deaths, const Catalog& catalog, const Space& space, World& world,
              Rng& rng, Writer<Dropped> drops) {
    for (const Died& death : deaths) {
        std::vector<Item> items;
        Bag& bag = world.bags.at(death.entity);
        for (std::optional<Item>& slot : bag.slots) {
            if (slot && !hasBelt(bag)) {
                items.push_back(*std::exchange(slot, std::nullopt));
            }
        }
        for (const Drop& drop : catalog[world.kindOf(death.entity)].pawn->drops) {
            if (!world.hordeMembers.contains(death.entity) && rng.chance(drop.chance)) {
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
