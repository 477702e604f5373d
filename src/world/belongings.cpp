#include "world/belongings.h"

#include <algorithm>

namespace cinderpath {

bool carries(Entity pawn, KindId item, const Catalog& catalog, const World& world) {
    const Kind& wanted = catalog[item];
    const Ride* ride = world.rides.find(pawn);
    const std::optional<WeaponId> wielded =
        ride != nullptr ? ride->ownWeapon : world.pawns.at(pawn).weapon;
    if (wielded && wanted.item && wanted.item->weapon == wielded) {
        return true;
    }

    return std::ranges::any_of(world.bags.at(pawn).slots, [&](const std::optional<Item>& slot) {
        return slot && catalog[slot->kind].id == wanted.id;
    });
}

}  // namespace cinderpath
