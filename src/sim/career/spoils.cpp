#include "sim/career/spoils.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <vector>

#include "items/landing.h"
#include "progress/career.h"
#include "progress/gear/item_facts.h"
#include "progress/gear/rolling.h"
#include "sim/placing.h"
#include "world/belongings.h"

namespace cinderpath {
namespace {

std::vector<Entity> itemsOnGround(const CareerStage& stage) {
    std::vector<Entity> items;
    for (const auto& [entity, identity] : stage.world().identities) {
        if (stage.catalog[identity.kind].item && stage.world().isPresent(entity)) {
            items.push_back(entity);
        }
    }
    return items;
}

/// What lies here or is falling counts too, since the hero has only to stoop for it.
std::vector<KindId> kindsOwned(const CareerStage& stage) {
    std::vector<KindId> kinds;
    const auto add = [&kinds](std::span<const std::optional<Item>> slots) {
        for (const std::optional<Item>& item : slots) {
            if (item) {
                kinds.push_back(item->kind);
            }
        }
    };

    const Bag& bag = stage.world().bags.at(stage.hero());
    add(bag.slots);
    add({&bag.inHand, 1});
    add(stage.career.possessions.worn);
    add(stage.career.possessions.stash);
    for (const Entity item : itemsOnGround(stage)) {
        kinds.push_back(stage.world().kindOf(item));
    }
    for (const Dropped& drop : stage.bus.messages<Dropped>()) {
        kinds.push_back(drop.item.kind);
    }
    return kinds;
}

Roller rollerOf(const CareerStage& stage) {
    return {.catalog = stage.catalog,
            .treasure = stage.campaign.treasure,
            .rng = stage.career.rng,
            .level = stage.areaLevel(),
            .itemFind = stage.world().statOf(stage.hero(), Stat::ItemFind),
            .goldFind = stage.world().statOf(stage.hero(), Stat::GoldFind),
            .owned = kindsOwned(stage)};
}

/// What dies over a pit or on low cover leaves its things on the hero's side of that.
Vec2 firmGroundBy(const CareerStage& stage, Vec2 at) {
    const Space& space = stage.state.space;
    if (isFirm(at, space)) {
        return at;
    }

    const Pawn* hero = stage.world().pawns.find(stage.hero());
    const Vec2 footing = hero != nullptr ? hero->footing : stage.world().positionOf(stage.hero());
    if (const std::optional<Vec2> ground = firstFirmGround(at, footing, space)) {
        return *ground;
    }
    if (isFirm(footing, space)) {
        return footing;
    }

    return nearestWalkable(at, stage.kindOf(stage.hero()), stage.state);
}

void strew(const CareerStage& stage, Entity source, Vec2 at, std::span<const Item> items,
           bool isTreasure) {
    std::vector<Vec2> taken;
    for (const Entity item : itemsOnGround(stage)) {
        taken.push_back(stage.world().positionOf(item));
    }
    for (const Dropped& drop : stage.bus.messages<Dropped>()) {
        taken.push_back(drop.at);
    }

    const Vec2 origin = firmGroundBy(stage, at);
    for (const Item& item : items) {
        const Vec2 landing =
            freeLandingPoint(stage.state.space, origin, stage.catalog[item.kind].radius,
                             stage.campaign.treasure.spacing, taken);
        taken.push_back(landing);
        stage.bus.writer<Dropped>().publish({source, item, landing, isTreasure});
    }
}

RankBonus rankBonusOf(const CareerStage& stage, Entity dead) {
    if (!stage.kindOf(dead).pawn->phases.empty()) {
        return stage.campaign.treasure.boss;
    }

    const Might* might = stage.world().mights.find(dead);
    return might != nullptr && !might->traits.empty() ? stage.campaign.treasure.elite : RankBonus{};
}

}  // namespace

void dropTreasure(const CareerStage& stage, Entity source, Vec2 at, double treasure) {
    if (treasure <= 0) {
        return;
    }

    Roller roller = rollerOf(stage);
    std::vector<Item> items = roller.hoard(treasure);
    if (items.empty()) {
        items.push_back(roller.gold());
    }
    strew(stage, stage.world().identities.contains(source) ? source : stage.hero(), at, items,
          true);
}

void dropTreasureOfDead(const CareerStage& stage, Entity dead) {
    const double treasure = stage.kindOf(dead).pawn.value().bounty.treasure;
    const RankBonus bonus = rankBonusOf(stage, dead);
    if (treasure <= 0 && bonus.sure.empty()) {
        return;
    }

    Roller roller = rollerOf(stage);
    roller.itemFind += bonus.itemFind;
    std::vector<Item> items;
    for (const Rarity rarity : bonus.sure) {
        if (const std::optional<Item> item = roller.gear(rarity)) {
            items.push_back(*item);
        }
    }
    std::ranges::copy(roller.hoard(treasure * bonus.treasure), std::back_inserter(items));
    strew(stage, dead, stage.world().positionOf(dead), items, true);
}

void dropAtFeet(const CareerStage& stage, const Item& item) {
    strew(stage, stage.hero(), stage.world().positionOf(stage.hero()), {&item, 1}, false);
}

void giveGold(const CareerStage& stage, int amount) {
    int& gold = stage.career.possessions.gold;
    if (const int gained = std::min(amount, mostGold - gold); gained > 0) {
        gold += gained;
        stage.bus.writer<GoldGained>().publish({stage.hero(), gained});
    }
}

void takeGold(const CareerStage& stage, int amount) {
    int& gold = stage.career.possessions.gold;
    if (const int paid = std::min(amount, gold); paid > 0) {
        gold -= paid;
        stage.bus.writer<ItemMoved>().publish({.entity = stage.hero(),
                                               .item = {stage.campaign.treasure.gold.pile, paid},
                                               .from = {ItemHolder::Bag},
                                               .to = {ItemHolder::Shop},
                                               .gold = -paid});
    }
}

void giveItem(const CareerStage& stage, KindId kind) {
    const Item item{kind};
    if (const int coins = coinsIn(item, stage.catalog); coins > 0) {
        giveGold(stage, coins);
        return;
    }

    const bool fits = receive(stage.hero(), item, stage.catalog, stage.world());
    stage.bus.writer<Given>().publish({stage.hero(), kind, !fits});
    if (!fits) {
        dropAtFeet(stage, item);
    }
}

/// It is told as a sale for nothing.
bool surrenderItem(const CareerStage& stage, KindId kind) {
    std::vector<std::optional<Item>>& slots = stage.world().bags.at(stage.hero()).slots;
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        std::optional<Item>& held = slots[slot];
        if (held && stage.catalog[held->kind].id == stage.catalog[kind].id) {
            Item one = *held;
            one.count = 1;
            if (--held->count == 0) {
                held.reset();
            }
            stage.bus.writer<ItemMoved>().publish(
                {stage.hero(), one, {ItemHolder::Bag, slot}, {ItemHolder::Shop}});
            return true;
        }
    }
    return false;
}

}  // namespace cinderpath
