#include "items/bag_actions.h"

#include <algorithm>
#include <utility>

#include "items/loot.h"

namespace cinderpath {
namespace {

/// A charm is not wasted on a shield that is up and as strong.
bool wouldStrengthen(const ItemPart& item, const Shield* shield) {
    return item.shield > (shield != nullptr && shield->isRaised ? shield->current : 0);
}

}  // namespace

void BagActions::run(Reader<BagActionRequested> requests) const {
    for (const BagActionRequested& request : requests) {
        const Entity actor = request.entity;
        const std::optional<std::size_t> slot =
            world.isPresent(actor) ? slotFor(request) : std::nullopt;
        if (!slot || !world.bags.at(actor).itemIn(*slot)) {
            continue;
        }

        if (request.action == BagAction::Drop) {
            drop(actor, *slot);
        } else {
            use(actor, *slot);
        }
    }
}

/// The weapon in hand has no slot, so the next is the next in the catalog, round and round.
std::optional<std::size_t> BagActions::slotFor(const BagActionRequested& request) const {
    if (takesSlot(request.action)) {
        return request.slot;
    }

    const Pawn& pawn = world.pawns.at(request.entity);
    const Bag& bag = world.bags.at(request.entity);
    std::optional<std::size_t> chosen;
    std::pair<bool, WeaponId> chosenRank;
    for (std::size_t slot = 0; slot < bag.slots.size(); ++slot) {
        const std::optional<KindId> item = bag.itemIn(slot);
        const std::optional<WeaponId> weapon = item ? catalog[*item].item->weapon : std::nullopt;
        if (!weapon || weapon == pawn.weapon ||
            (request.action == BagAction::LastWeapon && weapon != pawn.lastWeapon)) {
            continue;
        }

        if (const std::pair rank{weapon < pawn.weapon, *weapon}; !chosen || rank < chosenRank) {
            chosen = slot;
            chosenRank = rank;
        }
    }
    return chosen;
}

void BagActions::use(Entity actor, std::size_t slot) const {
    const KindId kind = world.bags.at(actor).itemIn(slot).value();
    const ItemPart& item = catalog[kind].item.value();
    Health& health = world.healths.at(actor);
    const double healed = std::min(item.heals, health.full - health.current);

    if (item.weapon && world.rides.contains(actor)) {
        refusals.publish({actor, kind, Reason::Riding});
    } else if (item.weapon) {
        wield(actor, slot, *item.weapon);
        uses.publish({.entity = actor, .item = kind});
    } else if (healed > 0 || wouldStrengthen(item, world.shields.find(actor))) {
        if (wouldStrengthen(item, world.shields.find(actor))) {
            shields.publish({.entity = actor, .strength = item.shield});
        }
        health.current += healed;
        uses.publish({.entity = actor, .item = takeOut(actor, slot).kind, .healed = healed});
    } else {
        refusals.publish({actor, kind, item.heals > 0 ? Reason::Unhurt : Reason::NoUse});
    }
}

/// The weapon that the pawn began with holds the slot of whichever is in hand. So every other one
/// goes back to the slot that it came from, and keeps its key.
void BagActions::wield(Entity actor, std::size_t slot, WeaponId weapon) const {
    const std::optional<WeaponId> former = std::exchange(world.pawns.at(actor).weapon, weapon);
    if (former != weapon) {
        world.pawns.at(actor).lastWeapon = former;
    }

    std::vector<std::optional<Item>>& slots = world.bags.at(actor).slots;
    std::swap(slots[slot], world.bags.at(actor).inHand);
    if (const auto stowed = former && !slots[slot] ? catalog.findItemOf(*former) : std::nullopt) {
        slots[slot] = Item{*stowed};
    }

    const std::optional<WeaponId> own = catalog[world.kindOf(actor)].pawn.value().weapon;
    const auto holder = std::ranges::find_if(slots, [&](const std::optional<Item>& item) {
        return item && catalog[item->kind].item->weapon == own;
    });
    if (own && former != own && weapon != own && holder != slots.end()) {
        std::swap(slots[slot], *holder);
    }
}

/// Each slot has a direction of its own, so that an emptied bag does not make one pile.
void BagActions::drop(Entity actor, std::size_t slot) const {
    constexpr double goldenAngle = 2.39996;
    const Vec2 direction =
        rotated(world.pawns.at(actor).facing, goldenAngle * static_cast<double>(slot));

    const Item item = takeOut(actor, slot);
    const Vec2 at = landingPoint(space, dropOriginOf(actor, space, world),
                                 direction * catalog.rules.tossDistance, catalog[item.kind].radius);
    drops.publish({.entity = actor, .item = item, .at = at});
}

Item BagActions::takeOut(Entity actor, std::size_t slot) const {
    return std::exchange(world.bags.at(actor).slots[slot], std::nullopt).value();
}

}  // namespace cinderpath
