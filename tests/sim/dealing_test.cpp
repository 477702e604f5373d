/// Moves of items, in a running simulation. What a scenario can show is in `scenarios/career/gear`.
#include <limits>
#include <map>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "playthrough/invariants/invariants.h"
#include "progress/gear/item_facts.h"
#include "progress/gear/rolling.h"
#include "support/stage.h"
#include "world/belongings.h"

namespace cinderpath {
namespace {

constexpr ItemHolder inBag = ItemHolder::Bag;
constexpr ItemHolder inHand = ItemHolder::Hand;
constexpr ItemHolder onBody = ItemHolder::Worn;
constexpr ItemHolder inStash = ItemHolder::Stash;
constexpr ItemHolder inShop = ItemHolder::Shop;
constexpr ItemHolder onGround = ItemHolder::Ground;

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

class Dealings : public testing::Test {
protected:
    Dealings() { stage.simulation.beginCareer({.level = 6}, "test"); }

    Career& career() const { return *stage.simulation.state().career; }
    Possessions& owned() const { return career().possessions; }
    const World& world() const { return stage.simulation.world(); }
    const Catalog& catalog() const { return stage.simulation.catalog(); }
    const Bag& bag() const { return world().bags.at(stage["hero"]); }
    const Item* at(const ItemPlace& place) const { return itemAt(place, owned(), bag()); }

    Item item(std::string_view id, int count = 1) const {
        return {catalog().findKind(id).value(), count};
    }

    /// With the meeting that it needs, unless another is named.
    Reason move(const ItemPlace& from, const ItemPlace& to, std::optional<Business> business = {}) {
        const bool trades = from.holder == inShop || to.holder == inShop;
        career().chronicle.meeting =
            Meeting{business.value_or(trades ? Business::Trade : Business::Stash), stage["hero"]};

        const Reason foreseen =
            objectionToMove({from, to}, stage["hero"], career(), catalog(), world());
        stage.run(1, {Decide{stage["hero"], MoveItem{from, to}}});
        const auto refusals = stage.simulation.bus().messages<DecisionRefused>();
        EXPECT_EQ(refusals.empty() ? Reason::None : refusals.front().reason, foreseen);
        return foreseen;
    }

    void conjure(const Item& thing, const ItemPlace& to) {
        owned().stash.front() = thing;
        ASSERT_EQ(move({inStash, 0}, to), Reason::None);
    }

    void fillBag() {
        for (std::size_t slot = manaPotionSlot + 1; slot < bag().slots.size(); ++slot) {
            if (!bag().slots[slot]) {
                conjure(item("sandals"), {inBag, slot});
            }
        }
    }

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

    Stage stage{R"({"name": "hero", "kind": "hero", "at": [12, 7]})"};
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

TEST_F(Dealings, RandomMovesNeitherLoseNorMakeAnything) {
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

TEST_F(Dealings, TheInvariantsNoticeGoldOrAnItemFromNowhere) {
    Invariants invariants(stage.simulation, stage.scenario.level.terrain);
    owned().gold = 1;
    owned().stash.front() = item("hood");
    stage.run(1);

    EXPECT_THAT(
        invariants.check({}),
        testing::ElementsAre(
            testing::Field(&Breach::what, "'hero' gained 1 hood"),
            testing::Field(&Breach::what, "'hero' has 1 gold, and the messages make it 0")));
}

TEST_F(Dealings, ShopAndStashNeedTheirOwnMeeting) {
    owned().gold = 100;
    EXPECT_EQ(move({inShop, 0}, {inBag}, Business::Stash), Reason::NotHere);
    EXPECT_EQ(move({inBag, 0}, {inShop}, Business::Talk), Reason::NotHere);
    EXPECT_EQ(move({inBag, 0}, {inStash}, Business::Trade), Reason::NotHere);
    EXPECT_EQ(move({inShop, 0}, {inStash}), Reason::NotHere);
}

TEST_F(Dealings, EachRefusalHasItsReason) {
    conjure(item("smiths_hammer"), {inBag, 10});
    conjure(item("warhead"), {inBag, 11});
    conjure(item("hood"), {inBag, 12});

    EXPECT_EQ(move({inBag, 10}, {onGround}), Reason::Bound);
    EXPECT_EQ(move({inBag, 10}, {inShop}), Reason::Bound);
    EXPECT_EQ(move({inBag, 10}, {inStash}), Reason::Bound);
    EXPECT_EQ(move({inBag, 11}, {inShop}), Reason::Unwanted);
    EXPECT_EQ(move({inBag, 12}, {inHand}), Reason::WrongPlace);
    EXPECT_EQ(move({inBag, 12}, {onBody, 1}), Reason::WrongPlace);
    EXPECT_EQ(move({inBag, 12}, {inBag, manaPotionSlot}), Reason::WrongPlace);
    EXPECT_EQ(move({inBag, 12}, {inBag, 36}), Reason::WrongPlace);
    EXPECT_EQ(move({inBag, 13}, {onGround}), Reason::WrongTarget);
    EXPECT_EQ(move({inShop, 0}, {inBag}), Reason::NoGold);

    fillBag();
    owned().gold = 10'000;
    EXPECT_EQ(move({inHand}, {inBag}), Reason::BagFull);
    EXPECT_EQ(move({inShop, 5}, {inBag}), Reason::BagFull);
    EXPECT_EQ(move({inShop, 5}, {inHand}), Reason::BagFull);
    EXPECT_EQ(move({inShop, 0}, {onGround}), Reason::WrongPlace);
    EXPECT_EQ(owned().gold, 10'000);

    std::ranges::fill(owned().stash, item("hood"));
    EXPECT_EQ(move({inBag, 12}, {inStash}), Reason::StashFull);
}

TEST_F(Dealings, ABoundItemIsNotSwappedIntoTheStash) {
    conjure(item("cinder"), {inBag, 10});
    conjure(item("hood"), {inBag, 10});

    EXPECT_EQ(*at({inBag, 10}), item("cinder"));
    EXPECT_EQ(*at({inBag, 6}), item("hood"));
}

TEST_F(Dealings, StacksMergeAsFarAsTheyHoldAndFullOnesChangePlaces) {
    conjure(item("health_potion", 9), {inBag, 20});

    EXPECT_EQ(move({inBag, 20}, {inBag, 0}), Reason::None);
    EXPECT_EQ(*at({inBag, 0}), item("health_potion", 10));
    EXPECT_EQ(*at({inBag, 20}), item("health_potion", 1));

    EXPECT_EQ(move({inBag, 20}, {inBag, 0}), Reason::None);
    EXPECT_EQ(*at({inBag, 0}), item("health_potion", 1));
}

TEST_F(Dealings, GearChangesPlacesEvenInAFullBag) {
    conjure(item("hood"), {onBody});
    conjure(item("iron_helm"), {inBag, 9});
    fillBag();

    EXPECT_EQ(move({inBag, 9}, {onBody}), Reason::None);
    EXPECT_EQ(*at({onBody, 0}), item("iron_helm"));
    EXPECT_EQ(*at({inBag, 9}), item("hood"));
    EXPECT_EQ(statsOfGear(owned(), bag(), catalog())[Stat::Armour], 10);
}

TEST_F(Dealings, StaplesNeverRunOutAndWaresDo) {
    owned().gold = 5000;
    const Item ware = *at({inShop, 3});

    EXPECT_EQ(move({inShop, 0}, {inBag}), Reason::None);
    EXPECT_EQ(move({inShop, 0}, {inBag}), Reason::None);
    EXPECT_EQ(move({inShop, 3}, {inHand}), Reason::None);

    EXPECT_EQ(*at({inBag, 0}), item("health_potion", 4));
    EXPECT_EQ(bag().inHand, ware);
    EXPECT_EQ(at({inShop, 3}), nullptr);
    EXPECT_TRUE(carries(stage["hero"], item("sword").kind, catalog(), world()));
    EXPECT_EQ(owned().gold, 5000 - 40 - priceOf(ware, catalog()));
}

TEST_F(Dealings, WhatIsSoldComesBackForWhatItFetchedEvenAfterARestock) {
    EXPECT_EQ(move({inBag, 0}, {inShop}), Reason::None);
    EXPECT_EQ(move({inHand}, {inShop}), Reason::None);
    EXPECT_GT(owned().gold, 0);

    career().chronicle.meeting.reset();
    ++career().character.level;
    stage.run(1);
    EXPECT_EQ(at({inShop, 3})->level, 7);

    EXPECT_EQ(move({inShop, 18}, {inHand}), Reason::None);
    EXPECT_EQ(move({inShop, 19}, {inBag}), Reason::None);
    EXPECT_EQ(owned().gold, 0);
    EXPECT_EQ(bag().inHand, item("sword"));
    EXPECT_EQ(*at({inBag, 0}), item("health_potion", 2));
}

TEST_F(Dealings, PotionPowerStrengthensAPotion) {
    const std::vector<Affix>& affixes = catalog().campaign->treasure.affixes;
    const auto affix = std::ranges::find(affixes, Stat::PotionPower, &Affix::stat);
    Item gloves = item("hand_wraps");
    gloves.affixes.front() = RolledAffix{static_cast<AffixId>(affix - affixes.begin()), 0.5};
    conjure(gloves, {onBody});

    const Entity hero = stage["hero"];
    stage.simulation.restore([hero](State& state) { state.world.healths.at(hero).current = 1; });
    stage.run(1, {UseBag{hero, BagAction::Use, healthPotionSlot}});
    EXPECT_THAT(stage.simulation.bus().messages<ItemUsed>().front().healed, testing::DoubleEq(60));
}

TEST(Purses, AFullBagStillTakesGoldButNothingElse) {
    Stage stage(R"({"name": "hero", "kind": "hero", "at": [12, 7]},
                   {"name": "hood", "kind": "hood", "at": [12.4, 7]},
                   {"name": "gold", "kind": "gold", "at": [16, 7]})");
    stage.simulation.beginCareer({}, "test");
    const Entity hero = stage["hero"];
    stage.simulation.restore([&](State& state) {
        std::ranges::fill(state.world.bags.at(hero).slots, Item{state.world.kindOf(stage["hood"])});
    });

    stage.run(10, {GiveOrder{hero, OrderKind::PickUp, stage["hood"]}});
    stage.run(120, {GiveOrder{hero, OrderKind::PickUp, stage["gold"]}});
    EXPECT_TRUE(stage["hood"]);
    EXPECT_EQ(stage.simulation.career()->possessions.gold, 10);
}

TEST_F(Dealings, RollsSurviveWieldingDroppingAndPickingUp) {
    const Item ware = *at({inShop, 13});
    const Entity hero = stage["hero"];
    conjure(ware, {inBag, 3});

    stage.run(1, {UseBag{hero, BagAction::NextWeapon}});
    EXPECT_EQ(bag().inHand, ware);
    stage.run(1, {UseBag{hero, BagAction::LastWeapon}});
    stage.run(1, {UseBag{hero, BagAction::Drop, 3}});

    const Entity lying = stage.simulation.bus().messages<Spawned>().front().entity;
    stage.run(60, {GiveOrder{hero, OrderKind::PickUp, lying}});
    EXPECT_EQ(*at({inBag, 6}), ware);
}

}  // namespace
}  // namespace cinderpath
