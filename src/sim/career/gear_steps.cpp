/// The steps of a career that see to its loot, its gold and its dealings.
#include <utility>
#include <vector>

#include "physics/reach.h"
#include "progress/career.h"
#include "progress/gear/dealing.h"
#include "progress/gear/item_facts.h"
#include "progress/gear/rolling.h"
#include "sim/career/career_steps.h"
#include "sim/career/spoils.h"
#include "world/belongings.h"

namespace cinderpath {
namespace {

/// A rider's own weapon is kept by its ride.
std::optional<WeaponId>& ownWeaponOf(Entity pawn, World& world) {
    Ride* ride = world.rides.find(pawn);
    return ride != nullptr ? ride->ownWeapon : world.pawns.at(pawn).weapon;
}

}  // namespace

void GearSteps::start(const CareerStart& start) const {
    const Treasure& treasure = campaign.treasure;
    Bag& bag = world().bags.at(hero());
    const std::vector<std::optional<Item>> carried = std::exchange(bag.slots, {});
    bag.beltSlots = treasure.beltSlots;
    bag.slots.resize(treasure.beltSlots + treasure.packSlots);

    std::optional<WeaponId>& weapon = ownWeaponOf(hero(), world());
    if (start.isNewGame || !weapon) {
        weapon = treasure.bareHands;
    }
    const std::optional<KindId> held = catalog.findItemOf(*weapon);
    bag.inHand = held ? std::optional(Item{*held}) : std::nullopt;

    for (const KindId kind : treasure.kit) {
        stowInBag({kind}, bag, catalog);
    }
    for (const std::optional<Item>& item : carried) {
        if (item) {
            stowInBag(*item, bag, catalog);
        }
    }

    career.possessions.stash.resize(treasure.stashSlots);
    restock(start.level);
}

void GearSteps::arrive() const {}

void GearSteps::decide(const Decision& decision) const {
    if (const auto* move = std::get_if<MoveItem>(&decision)) {
        reportRefusal(deal(*move));
    }
}

void GearSteps::prepare() const {
    // Now, so that any order that is aimed at a pile ends in this tick, while the pile has its
    // rows.
    gatherGold();

    // The wares do not change under the hero's eyes.
    const std::optional<Meeting>& meeting = career.chronicle.meeting;
    if (career.possessions.stockedAt != career.character.level &&
        (!meeting || meeting->business != Business::Trade)) {
        restock(career.character.level);
    }
}

void GearSteps::react() const {
    serveBagActions();
    countGoldTaken();
    for (const Died& death : bus.messages<Died>()) {
        if (death.entity != hero()) {
            dropTreasureOfDead(*this, death.entity);
        }
    }
}

Reason GearSteps::deal(const MoveItem& move) const {
    Dealing dealing = workOut(move, hero(), career, catalog, world());
    if (dealing.objection != Reason::None) {
        return dealing.objection;
    }

    Bag& bag = world().bags.at(hero());
    if (const std::optional<Item>& held = dealing.bag.inHand; held != bag.inHand) {
        Pawn& pawn = world().pawns.at(hero());
        const std::optional<WeaponId> weapon =
            held ? catalog[held->kind].item->weapon : campaign.treasure.bareHands;
        if (weapon != pawn.weapon) {
            pawn.lastWeapon = std::exchange(pawn.weapon, weapon);
        }
    }
    bag = std::move(dealing.bag);
    career.possessions = std::move(dealing.possessions);

    for (const ItemMoved& moved : dealing.moves) {
        bus.writer<ItemMoved>().publish(moved);
        if (moved.to.holder == ItemHolder::Ground) {
            dropAtFeet(*this, moved.item);
        }
    }
    return Reason::None;
}

/// Those that `BagActions` has left: dropping anything, and using what is worn.
void GearSteps::serveBagActions() const {
    for (const BagActionRequested& request : bus.messages<BagActionRequested>()) {
        if (request.entity != hero() || !takesSlot(request.action) || !world().isPresent(hero())) {
            continue;
        }

        const std::optional<KindId> kind = world().bags.at(hero()).itemIn(request.slot);
        const bool drops = request.action == BagAction::Drop;
        if (!kind || (!drops && !catalog[*kind].item->gear.slot)) {
            continue;
        }

        const Reason objection = deal(
            {{ItemHolder::Bag, request.slot}, {drops ? ItemHolder::Ground : ItemHolder::Worn}});
        if (objection != Reason::None) {
            bus.writer<ItemRefused>().publish({hero(), *kind, objection});
        }
    }
}

/// By hand, or from a trigger.
void GearSteps::countGoldTaken() const {
    for (const PickedUp& pickUp : bus.messages<PickedUp>()) {
        if (pickUp.entity == hero()) {
            giveGold(*this, coinsIn(world().itemOf(pickUp.target), catalog));
        }
    }
    for (const Given& gift : bus.messages<Given>()) {
        if (gift.entity == hero()) {
            giveGold(*this, coinsIn({gift.item}, catalog));
        }
    }
}

/// A pile that the hero has been told to fetch is left for its hand, or the order would fail.
void GearSteps::gatherGold() const {
    if (!world().isPresent(hero()) || world().pawns.at(hero()).posture == Posture::Falling) {
        return;
    }

    const Order* order = state.orders.find(hero());
    const Entity fetched =
        order != nullptr && order->kind == OrderKind::PickUp ? order->target : Entity{};
    std::vector<Entity> piles;
    for (const auto& [entity, identity] : world().identities) {
        const std::optional<ItemPart>& item = catalog[identity.kind].item;
        if (item && item->gear.isGold && entity != fetched && world().isPresent(entity) &&
            isInReach(state.space, world().footprints.at(hero()), world().footprints.at(entity),
                      {.range = campaign.treasure.gold.reach})) {
            piles.push_back(entity);
        }
    }

    for (const Entity pile : piles) {
        giveGold(*this, coinsIn(world().itemOf(pile), catalog));
        world().entities.remove(pile);
    }
}

void GearSteps::restock(int level) const {
    const ShopRules& rules = campaign.treasure.shop;
    std::vector<std::optional<Item>>& shop = career.possessions.shop;
    shop.resize(rules.staples.size() + rules.wares.size() + rules.buyBackSlots);

    Roller roller{catalog, campaign.treasure, career.rng, level};
    auto slot = shop.begin();
    for (const KindId staple : rules.staples) {
        *slot++ = Item{staple};
    }
    for (const Ware& ware : rules.wares) {
        *slot++ = roller.ware(ware);
    }
    career.possessions.stockedAt = level;
}

}  // namespace cinderpath
