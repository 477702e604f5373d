#include "items/bag_actions.h"

#include <algorithm>
#include <span>
#include <utility>

#include "items/landing.h"
#include "world/belongings.h"

namespace cinderpath {
namespace {

/// A charm is not wasted on a shield that is up and as strong.
bool wouldStrengthen(const ItemPart& item, const Shield* shield) {
    return item.shield > (shield != nullptr && shield->isRaised ? shield->current : 0);
}

Reason whyNeedless(const ItemPart& item) {
    if (item.heals > 0) {
        return Reason::Unhurt;
    }
    return item.mana > 0 ? Reason::ManaFull : Reason::NoUse;
}

std::size_t slotsWithKeys(const Bag& bag) {
    return hasBelt(bag) ? std::min(bag.beltSlots, bag.slots.size()) : bag.slots.size();
}

/// A slot of the belt that runs out is filled from the pack: with the same, or else with whatever
/// it is kept for.
void useUpOne(Bag& bag, std::size_t slot, const Catalog& catalog) {
    const KindId kind = bag.itemIn(slot).value();
    if (--bag.slots[slot]->count > 0) {
        return;
    }

    bag.slots[slot].reset();
    if (slot >= bag.beltSlots) {
        return;
    }

    const std::span pack = std::span(bag.slots).subspan(slotsWithKeys(bag));
    auto spare = std::ranges::find_if(
        pack, [kind](const std::optional<Item>& item) { return item && item->kind == kind; });
    if (spare == pack.end() && slot <= manaPotionSlot) {
        spare = std::ranges::find_if(pack, [&](const std::optional<Item>& item) {
            return item && suitsSlot(*item, slot, bag, catalog);
        });
    }
    if (spare != pack.end()) {
        std::swap(bag.slots[slot], *spare);
    }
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

        if (request.action != BagAction::Drop) {
            use(actor, *slot);
        } else if (!hasBelt(world.bags.at(actor))) {
            drop(actor, *slot);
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
    for (std::size_t slot = 0; slot < slotsWithKeys(bag); ++slot) {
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
    const Bag& bag = world.bags.at(actor);
    const KindId kind = bag.itemIn(slot).value();
    const ItemPart& item = catalog[kind].item.value();

    if (item.weapon && world.rides.contains(actor)) {
        refusals.publish({actor, kind, Reason::Riding});
    } else if (item.weapon) {
        wield(actor, slot, *item.weapon);
        uses.publish({.entity = actor, .item = kind});
    } else if (!item.gear.slot || !hasBelt(bag)) {
        consume(actor, slot);
    }
}

void BagActions::consume(Entity actor, std::size_t slot) const {
    Bag& bag = world.bags.at(actor);
    const KindId kind = bag.itemIn(slot).value();
    const ItemPart& item = catalog[kind].item.value();

    const double power = std::max(0.0, 1 + world.statOf(actor, Stat::PotionPower));
    Health& health = world.healths.at(actor);
    Mana* mana = world.manas.find(actor);
    const double healed = std::min(item.heals * power, health.full - health.current);
    const double restored =
        mana != nullptr ? std::min(item.mana * power, mana->full - mana->current) : 0;
    const bool isShielding = wouldStrengthen(item, world.shields.find(actor));
    if (healed <= 0 && restored <= 0 && !isShielding) {
        refusals.publish({actor, kind, whyNeedless(item)});
        return;
    }

    if (isShielding) {
        shields.publish({.entity = actor, .strength = item.shield});
    }
    health.current += healed;
    if (mana != nullptr) {
        mana->current += restored;
    }
    useUpOne(bag, slot, catalog);
    uses.publish({.entity = actor, .item = kind, .healed = healed, .mana = restored});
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
    const Bag& bag = world.bags.at(actor);
    const auto isOwn = [&](const std::optional<Item>& item) {
        return item && catalog[item->kind].item->weapon == own;
    };
    const std::span keyed = std::span(slots).first(slotsWithKeys(bag));
    const auto holder = std::ranges::find_if(keyed, isOwn);
    if (own && former != own && weapon != own && holder != keyed.end() && slot < keyed.size()) {
        std::swap(slots[slot], *holder);
    }
}

/// Each slot has a direction of its own, so that an emptied bag does not make one pile.
void BagActions::drop(Entity actor, std::size_t slot) const {
    const Vec2 direction =
        rotated(world.pawns.at(actor).facing, goldenAngle * static_cast<double>(slot));

    const Item item = std::exchange(world.bags.at(actor).slots[slot], std::nullopt).value();
    const Vec2 at = landingPoint(space, dropOriginOf(actor, space, world),
                                 direction * catalog.rules.tossDistance, catalog[item.kind].radius);
    drops.publish({.entity = actor, .item = item, .at = at});
}

}  // namespace cinderpath
