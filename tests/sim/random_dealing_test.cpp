/// Thousands of moves of items, most of them senseless.
#include <limits>
#include <map>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "playthrough/invariants/invariants.h"
#include "progress/gear/rolling.h"
#include "sim/dealings.h"

namespace cinderpath {
namespace {

/// How many there are of each item, told apart by all but the size of its stack.
using Tally = std::map<std::string, int>;

void addTo(Tally& tally, const Item& item, int count) {
    std::string key = fmt::format("{} {} {}", static_cast<int>(item.kind),
                                  static_cast<int>(item.rarity), item.level);
    for (const std::optional<RolledAffix>& rolled : item.affixes) {
        key += rolled ? fmt::format(" {}={}", static_cast<int>(rolled->affix), rolled->value) : "";
    }
    tally[key] += count;
    if (tally[key] == 0) {
        tally.erase(key);
    }
}

class RandomDealings : public Dealings {
protected:
    Tally tally() const {
        Tally all;
        const auto add = [&all](std::span<const std::optional<Item>> slots) {
            for (const std::optional<Item>& slot : slots) {
                if (slot) {
                    addTo(all, *slot, slot->count);
                }
            }
        };
        add(bag().slots);
        add({&bag().inHand, 1});
        add(owned().worn);
        add(owned().stash);
        for (const auto& [entity, identity] : world().identities) {
            if (catalog()[identity.kind].item && world().isPresent(entity)) {
                addTo(all, world().itemOf(entity), world().itemOf(entity).count);
            }
        }
        return all;
    }

    void expectAllInPlace() const {
        for (std::size_t slot = 0; slot < bag().slots.size(); ++slot) {
            if (const std::optional<Item>& held = bag().slots[slot]) {
                EXPECT_TRUE(suitsSlot(*held, slot, bag(), catalog()));
                EXPECT_GE(held->count, 1);
                EXPECT_LE(held->count, catalog()[held->kind].item->gear.stack);
            }
        }
        for (std::size_t slot = 0; slot < owned().worn.size(); ++slot) {
            const Item* worn = at({onBody, slot});
            EXPECT_TRUE(worn == nullptr ||
                        placeOfUse(*worn, catalog()) == (ItemPlace{onBody, slot}));
        }
        EXPECT_EQ(world().pawns.at(stage["hero"]).weapon,
                  bag().inHand ? catalog()[bag().inHand->kind].item->weapon
                               : catalog().findWeapon("fists"));
    }
};

ItemPlace randomPlace(Rng& rng, std::span<const ItemHolder> holders) {
    const ItemHolder holder = holders[rng.next() % holders.size()];
    if (rng.chance(0.02)) {
        return {holder, std::numeric_limits<std::size_t>::max() - rng.next() % 2};
    }
    if (rng.chance(0.2)) {
        return {holder};
    }
    return {holder, rng.next() % (holder == onBody || rng.chance(0.4) ? 7 : 42)};
}

TEST_F(RandomDealings, NeitherLoseNorMakeAnything) {
    Rng rng(5);
    Roller roller{catalog(), catalog().campaign->treasure, rng, 8};
    conjure(item("iron_key"), {inBag});
    for (std::optional<Item>& slot : owned().stash) {
        const Item potions = item(rng.chance(0.5) ? "health_potion" : "mana_potion",
                                  1 + static_cast<int>(rng.next() % 10));
        slot = rng.chance(0.4) ? potions : roller.gear(roller.rarity());
    }
    owned().gold = 30'000;

    constexpr std::array sources{inBag, inBag, inHand, onBody, inStash, inShop, inShop, onGround};
    constexpr std::array ends{inBag,  inBag,  inBag,   inBag,   inBag,   inBag,  inHand,
                              onBody, onBody, inStash, inStash, inStash, inShop, onGround};
    Invariants invariants(stage.simulation, stage.scenario.level.terrain);
    std::map<Reason, int> outcomes;
    for (int turn = 0; turn < 3000 && !HasFailure(); ++turn) {
        const ItemPlace from = randomPlace(rng, sources);
        const ItemPlace to = randomPlace(rng, ends);
        const std::optional<Item> moved =
            at(from) != nullptr ? std::optional(*at(from)) : std::nullopt;
        const int price = askingPrice(from.slot.value_or(0), owned(), catalog());
        Tally expected = tally();
        int gold = owned().gold;

        const Reason outcome = move(from, to);
        ++outcomes[outcome];
        if (outcome == Reason::None && from.holder == inShop) {
            addTo(expected, moved.value(), moved->count);
            gold -= price;
        } else if (outcome == Reason::None && to.holder == inShop) {
            addTo(expected, moved.value(), -moved->count);
            gold += valueOf(*moved, catalog()).value();
        }

        EXPECT_EQ(tally(), expected) << "turn " << turn;
        EXPECT_EQ(owned().gold, gold) << "turn " << turn;
        EXPECT_THAT(invariants.check({}), testing::IsEmpty()) << "turn " << turn;
        expectAllInPlace();
    }

    EXPECT_TRUE(carries(stage["hero"], item("iron_key").kind, catalog(), world()));
    EXPECT_GT(outcomes[Reason::None], 300);
    for (const Reason reason : {Reason::WrongPlace, Reason::Bound, Reason::NotHere}) {
        EXPECT_GT(outcomes[reason], 0) << static_cast<int>(reason);
    }
}

}  // namespace
}  // namespace cinderpath
