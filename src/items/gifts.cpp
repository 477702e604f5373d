#include "items/gifts.h"

#include "items/landing.h"
#include "world/belongings.h"

namespace cinderpath {

Vec2 placeOfGift(const Kind& item, std::size_t index, std::size_t count, Entity pawn,
                 const Rules& rules, const Space& space, const World& world) {
    // To its side first, since it probably faces the box that they came out of.
    const Vec2 toss = rotated(rightOf(world.pawns.at(pawn).facing) * rules.tossDistance,
                              wholeTurn * static_cast<double>(index) / static_cast<double>(count));
    return landingPoint(space, dropOriginOf(pawn, space, world), toss, item.radius);
}

void giveItems(std::span<const KindId> items, Entity pawn, const Catalog& catalog,
               const Space& space, World& world, Writer<Given> gifts, Writer<Dropped> drops) {
    std::size_t dropped = 0;
    for (const KindId item : items) {
        const bool fits = receive(pawn, {item}, catalog, world);
        gifts.publish({.entity = pawn, .item = item, .isDropped = !fits});
        if (!fits) {
            drops.publish({pawn,
                           {item},
                           placeOfGift(catalog[item], dropped++, items.size(), pawn, catalog.rules,
                                       space, world)});
        }
    }
}

}  // namespace cinderpath
