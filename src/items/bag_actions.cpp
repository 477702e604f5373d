#include "items/bag_actions.h"

#include <algorithm>
#include <utility>

#include "items/loot.h"

namespace cinderpath {

void BagActions::run(Reader<BagActionRequested> requests) const {
    for (const auto& [actor, action, slot] : requests) {
        if (!world.isPresent(actor) || slot >= world.bags.at(actor).items.size()) {
            continue;
        }

        if (action == BagAction::Use) {
            use(actor, slot);
        } else {
            const KindId item = takeOut(actor, slot);
            const Vec2 at = landingPoint(space, world.positionOf(actor),
                                         world.pawns.at(actor).facing, catalog[item].radius);
            drops.publish({.entity = actor, .item = item, .at = at});
        }
    }
}

void BagActions::use(Entity actor, std::size_t slot) const {
    const KindId kind = world.bags.at(actor).items[slot];
    const ItemPart& item = catalog[kind].item.value();
    Health& health = world.healths.at(actor);
    const double healed = std::min(item.heals, health.full - health.current);

    if (item.weapon) {
        wield(actor, slot, *item.weapon);
        uses.publish({.entity = actor, .item = kind});
    } else if (healed > 0) {
        health.current += healed;
        uses.publish({.entity = actor, .item = takeOut(actor, slot), .healed = healed});
    } else {
        refusals.publish({actor, kind, item.heals > 0 ? Reason::Unhurt : Reason::NoUse});
    }
}

/// The weapon that was in hand takes the slot, so the same key swaps back.
void BagActions::wield(Entity actor, std::size_t slot, WeaponId weapon) const {
    const std::optional<WeaponId> former = std::exchange(world.pawns.at(actor).weapon, weapon);
    if (const std::optional<KindId> stowed = former ? catalog.findItemOf(*former) : std::nullopt) {
        world.bags.at(actor).items[slot] = *stowed;
    } else {
        takeOut(actor, slot);
    }
}

KindId BagActions::takeOut(Entity actor, std::size_t slot) const {
    std::vector<KindId>& items = world.bags.at(actor).items;
    const KindId item = items[slot];
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(slot));
    return item;
}

}  // namespace cinderpath
