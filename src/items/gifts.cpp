#include "items/gifts.h"

#include "items/loot.h"

namespace cinderpath {

void giveItems(std::span<const KindId> items, Entity pawn, const Catalog& catalog,
               const Space& space, World& world, Writer<Given> gifts, Writer<Dropped> drops) {
    // To its side first, since it probably faces the box that they came out of.
    Vec2 toss = rightOf(world.pawns.at(pawn).facing) * catalog.rules.tossDistance;
    for (const KindId item : items) {
        const bool fits = world.bags.at(pawn).add(item);
        gifts.publish({.entity = pawn, .item = item, .isDropped = !fits});
        if (!fits) {
            const Vec2 origin = dropOriginOf(pawn, space, world);
            drops.publish({pawn, item, landingPoint(space, origin, toss, catalog[item].radius)});
            toss = rotated(toss, wholeTurn / static_cast<double>(items.size()));
        }
    }
}

}  // namespace cinderpath
