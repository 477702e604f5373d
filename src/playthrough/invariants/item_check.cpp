#include "playthrough/invariants/item_check.h"

#include <algorithm>

#include <fmt/core.h>

#include "progress/career.h"

namespace cinderpath {
namespace {

bool isLoot(const Dropped& drop, const Evidence& evidence) {
    const Kind& kind = evidence.catalog[evidence.state.world.kindOf(drop.entity)];
    return std::ranges::count(evidence.bus.messages<Died>(), drop.entity, &Died::entity) > 0 &&
           std::ranges::count(kind.pawn->drops, drop.item.kind, &Drop::item) > 0;
}

bool isHeroWithCareer(Entity entity, const Evidence& evidence) {
    return evidence.state.career && entity == evidence.state.focus;
}

/// In a career, gold has books of its own.
bool isCoin(KindId kind, const Evidence& evidence) {
    return evidence.state.career && evidence.catalog[kind].item->gear.isGold;
}

}  // namespace

ItemCheck::ItemCheck(const Evidence& start) : booked_(countItems(start)) {
    noteWeapons(start.state.world);
}

Complaint ItemCheck::check(const Evidence& evidence) {
    bookRemovals(evidence);
    bookPickUps(evidence);
    bookUses(evidence);
    bookGifts(evidence);
    bookTrades(evidence);
    const Complaint ofDrops = bookDrops(evidence);

    Holdings counted = countItems(evidence);
    Complaint complaint = ofDrops ? ofDrops : compareWith(counted, evidence);
    booked_ = std::move(counted);
    noteWeapons(evidence.state.world);
    return complaint;
}

/// The bags of the dead are left out, since nobody can get at what stays in them. A hero with a
/// career keeps all that it has, in any place but the shop.
ItemCheck::Holdings ItemCheck::countItems(const Evidence& evidence) {
    const World& world = evidence.state.world;

    Holdings holdings;
    for (const auto& [entity, identity] : world.identities) {
        if (evidence.catalog[identity.kind].item && world.isPresent(entity)) {
            holdings[{entity, identity.kind}] += world.itemOf(entity).count;
        }
    }

    const auto add = [&holdings](Entity owner, std::span<const std::optional<Item>> slots) {
        for (const std::optional<Item>& slot : slots) {
            if (slot) {
                holdings[{owner, slot->kind}] += slot->count;
            }
        }
    };
    for (const auto& [entity, bag] : world.bags) {
        if (isHeroWithCareer(entity, evidence) && world.entities.exists(entity)) {
            add(entity, bag.slots);
            add(entity, {&bag.inHand, 1});
            add(entity, evidence.state.career->possessions.worn);
            add(entity, evidence.state.career->possessions.stash);
        } else if (world.isPresent(entity)) {
            add(entity, bag.slots);
        }
    }
    return holdings;
}

void ItemCheck::noteWeapons(const World& world) {
    for (const auto& [entity, pawn] : world.pawns) {
        const Ride* ride = world.rides.find(entity);
        wielded_[entity] = ride != nullptr ? ride->ownWeapon : pawn.weapon;
    }
}

/// What a command removes takes its bag along, and an item that is a pawn can be killed.
void ItemCheck::bookRemovals(const Evidence& evidence) {
    for (const Command& command : evidence.commands) {
        if (const auto* removal = std::get_if<Remove>(&command)) {
            std::erase_if(booked_,
                          [&](const auto& entry) { return entry.first.first == removal->entity; });
        }
    }

    for (const Died& death : evidence.bus.messages<Died>()) {
        if (const KindId kind = evidence.state.world.kindOf(death.entity);
            evidence.catalog[kind].item) {
            --booked_[{death.entity, kind}];
        }
    }
}

void ItemCheck::bookPickUps(const Evidence& evidence) {
    for (const PickedUp& pickUp : evidence.bus.messages<PickedUp>()) {
        const Item item = evidence.state.world.itemOf(pickUp.target);
        booked_[{pickUp.target, item.kind}] -= item.count;
        booked_[{pickUp.entity, item.kind}] += item.count;
    }
}

void ItemCheck::bookTrades(const Evidence& evidence) {
    for (const ItemMoved& move : evidence.bus.messages<ItemMoved>()) {
        if (move.from.holder == ItemHolder::Shop) {
            booked_[{move.entity, move.item.kind}] += move.item.count;
        } else if (move.to.holder == ItemHolder::Shop) {
            booked_[{move.entity, move.item.kind}] -= move.item.count;
        }
    }
}

/// Triggers and rewards are the one source of items besides loot and the shop.
void ItemCheck::bookGifts(const Evidence& evidence) {
    for (const Given& gift : evidence.bus.messages<Given>()) {
        ++booked_[{gift.entity, gift.item}];
    }
    for (const Appeared& arrival : evidence.bus.messages<Appeared>()) {
        if (const KindId kind = evidence.state.world.kindOf(arrival.entity);
            evidence.catalog[kind].item) {
            ++booked_[{arrival.entity, kind}];
        }
    }
}

/// Wielding a weapon puts the last one in the bag, if that is an item and not a pair of fists.
void ItemCheck::bookUses(const Evidence& evidence) {
    for (const ItemUsed& use : evidence.bus.messages<ItemUsed>()) {
        const std::optional<WeaponId> weapon = evidence.catalog[use.item].item->weapon;
        if (weapon && isHeroWithCareer(use.entity, evidence)) {
            continue;  // its hand is counted too
        }

        --booked_[{use.entity, use.item}];
        const std::optional<WeaponId> former =
            weapon ? std::exchange(wielded_[use.entity], weapon) : std::nullopt;
        if (const auto stowed = former ? evidence.catalog.findItemOf(*former) : std::nullopt) {
            ++booked_[{use.entity, *stowed}];
        }
    }
}

/// Each drop comes out of a bag or is loot, and appears on the ground in the same tick.
Complaint ItemCheck::bookDrops(const Evidence& evidence) {
    std::vector<Dropped> falling;
    for (const Dropped& drop : evidence.bus.messages<Dropped>()) {
        falling.push_back(drop);
        if (drop.isTreasure && evidence.state.career) {
            continue;
        }

        int& held = booked_[{drop.entity, drop.item.kind}];
        if (held < drop.item.count && !isLoot(drop, evidence)) {
            return Offence{drop.entity, fmt::format("{} dropped a {} that it did not have",
                                                    evidence.nameOf(drop.entity),
                                                    evidence.catalog[drop.item.kind].id)};
        }
        held = std::max(0, held - drop.item.count);
    }

    for (const Spawned& spawn : evidence.bus.messages<Spawned>()) {
        if (std::ranges::count(evidence.bus.messages<Appeared>(), spawn.entity, &Appeared::entity) >
            0) {
            continue;
        }

        const Item item = evidence.state.world.itemOf(spawn.entity);
        if (const auto drop = std::ranges::find(falling, item, &Dropped::item);
            drop != falling.end()) {
            falling.erase(drop);
            booked_[{spawn.entity, item.kind}] += item.count;
        }
    }

    if (falling.empty()) {
        return std::nullopt;
    }
    return Offence{falling.front().entity,
                   fmt::format("the {} that {} dropped never appeared",
                               evidence.catalog[falling.front().item.kind].id,
                               evidence.nameOf(falling.front().entity))};
}

Complaint ItemCheck::compareWith(const Holdings& counted, const Evidence& evidence) {
    for (const auto& [holding, count] : counted) {
        booked_[holding] -= count;
    }

    for (const auto& [holding, missing] : booked_) {
        if (missing != 0 && !isCoin(holding.second, evidence)) {
            return Offence{holding.first,
                           fmt::format("{} {} {} {}", evidence.nameOf(holding.first),
                                       missing > 0 ? "lost" : "gained", std::abs(missing),
                                       evidence.catalog[holding.second].id)};
        }
    }
    return std::nullopt;
}

}  // namespace cinderpath
