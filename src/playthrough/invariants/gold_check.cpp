#include "playthrough/invariants/gold_check.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "progress/gear/item_facts.h"

namespace cinderpath {
namespace {

bool isTakenByAnother(Entity pile, const Evidence& evidence) {
    const auto isStolen = [&](const PickedUp& pickUp) {
        return pickUp.target == pile && pickUp.entity != evidence.state.focus;
    };
    const auto isRemoved = [pile](const Command& command) {
        const auto* removal = std::get_if<Remove>(&command);
        return removal != nullptr && removal->entity == pile;
    };
    return std::ranges::any_of(evidence.bus.messages<PickedUp>(), isStolen) ||
           std::ranges::any_of(evidence.commands, isRemoved);
}

}  // namespace

Complaint GoldCheck::check(const Evidence& evidence) {
    if (!evidence.state.career) {
        return std::nullopt;
    }

    std::int64_t gained = 0;
    for (const GoldGained& gain : evidence.bus.messages<GoldGained>()) {
        gained += gain.amount;
    }
    std::int64_t booked = purse_ + gained;
    for (const ItemMoved& move : evidence.bus.messages<ItemMoved>()) {
        booked += move.gold;
    }
    for (const Revived& revival : evidence.bus.messages<Revived>()) {
        booked -= revival.goldLost;
    }

    const std::map<Entity, int> before = std::exchange(piles_, {});
    count(evidence);
    const Entity hero = evidence.state.focus;
    if (purse_ != booked || purse_ < 0) {
        return Offence{hero, fmt::format("{} has {} gold, and the messages make it {}",
                                         evidence.nameOf(hero), purse_, booked)};
    }

    std::int64_t gone = 0;
    for (const auto& [pile, coins] : before) {
        gone += piles_.contains(pile) || isTakenByAnother(pile, evidence) ? 0 : coins;
    }
    if (gone > gained && purse_ < mostGold) {
        return Offence{hero, fmt::format("{} gold left the ground, and {} gained {}", gone,
                                         evidence.nameOf(hero), gained)};
    }
    return std::nullopt;
}

void GoldCheck::count(const Evidence& evidence) {
    if (!evidence.state.career) {
        return;
    }

    const World& world = evidence.state.world;
    purse_ = evidence.state.career->possessions.gold;
    for (const auto& [entity, identity] : world.identities) {
        if (evidence.catalog[identity.kind].item && world.isPresent(entity)) {
            if (const int coins = coinsIn(world.itemOf(entity), evidence.catalog); coins > 0) {
                piles_[entity] = coins;
            }
        }
    }
}

}  // namespace cinderpath
