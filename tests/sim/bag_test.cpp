/// Using and dropping what is in a bag, with no career.
#include <gmock/gmock.h>

#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;

void pickUp(Stage& stage, std::string_view item) {
    stage.run(1, {GiveOrder{stage["hero"], OrderKind::PickUp, stage[item]}});
}

Stage heroWithPotionAndBow() {
    return Stage(R"({"name": "hero", "kind": "hero", "at": [4.7, 5], "bag": 3},
                    {"name": "potion", "kind": "health_potion", "at": [4, 5]},
                    {"name": "bow", "kind": "bow", "at": [4.7, 5.7]},
                    {"name": "foe", "kind": "dummy", "at": [4.7, 4.2]})",
                 "[[5, 0], [5.1, 0], [5.1, 9], [5, 9]]");
}

TEST(Bag, APotionHealsOnlyWhatIsLostAndLeavesTheOtherSlotsAlone) {
    Stage stage = heroWithPotionAndBow();
    pickUp(stage, "potion");
    pickUp(stage, "bow");
    stage.run(20, {GiveOrder{stage["foe"], OrderKind::Fire, {}, stage.positionOf("hero")}});
    stage.run(1, {UseBag{stage["hero"], BagAction::Use, 0}});

    EXPECT_EQ(stage.simulation.bus().messages<ItemUsed>()[0].healed, 10);
    EXPECT_EQ(stage.simulation.world().healths.at(stage["hero"]).current, 120);
    EXPECT_THAT(stage.bagOf("hero"), ElementsAre("", "bow", ""));
}

TEST(Bag, APotionIsNotWastedOnTheUnhurt) {
    Stage stage = heroWithPotionAndBow();
    pickUp(stage, "potion");
    stage.run(1,
              {UseBag{stage["hero"], BagAction::Use, 0}, UseBag{stage["hero"], BagAction::Use, 7}});

    ASSERT_EQ(stage.simulation.bus().messages<ItemRefused>().size(), 1);
    EXPECT_THAT(stage.bagOf("hero"), ElementsAre("health_potion", "", ""));
}

TEST(Bag, WieldingSwapsWeaponsAndAnAttackCarriesOnAtTheNewRange) {
    Stage stage = heroWithPotionAndBow();
    pickUp(stage, "bow");
    stage.run(120, {GiveOrder{stage["foe"], OrderKind::MoveTo, {}, {1.5, 1.5}}});
    stage.run(2, {GiveOrder{stage["hero"], OrderKind::Attack, stage["foe"]}});
    stage.run(60, {UseBag{stage["hero"], BagAction::Use, 0}});

    EXPECT_THAT(stage.bagOf("hero"), ElementsAre("sword", "", ""));
    EXPECT_GT(distance(stage.positionOf("hero"), stage.positionOf("foe")), 4);
    EXPECT_LT(stage.simulation.world().healths.at(stage["foe"]).current, 100);
}

TEST(Bag, WhatIsDroppedAgainstAWallLandsOnThisSide) {
    Stage stage = heroWithPotionAndBow();
    pickUp(stage, "potion");
    stage.run(1, {GiveOrder{stage["hero"], OrderKind::Fire, {}, {9, 5}},
                  UseBag{stage["hero"], BagAction::Drop, 0}});

    EXPECT_NEAR(stage.positionOf("hero.health_potion").x, 4.8, 1e-6);
    EXPECT_THAT(stage.bagOf("hero"), ElementsAre("", "", ""));
}

}  // namespace
}  // namespace cinderpath
