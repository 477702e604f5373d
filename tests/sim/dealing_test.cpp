/// Moves of items, in a running simulation. What a scenario can show is in `scenarios/career/gear`.

#include <gmock/gmock.h>

#include "playthrough/invariants/invariants.h"
#include "progress/gear/item_facts.h"
#include "sim/dealings.h"
#include "support/stage.h"
#include "world/belongings.h"

namespace cinderpath {
namespace {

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
