/// Effects, as the strokes that they come to.
#include <gmock/gmock.h>

#include "duel.h"
#include "effects/stray_choices.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Telegraphs, AnEnemysShotShowsItsPathUntilItIsLoosed) {
    Duel duel(R"("at": [10, 7], "weapon": "bone_bow")");
    duel.attack("other", "hero");
    duel.wait(20);

    ASSERT_FALSE(duel.telegraphs().all().empty());
    EXPECT_LT(boxAround(duel.telegraphs()).min.x, 4);
    EXPECT_NEAR(boxAround(duel.telegraphs()).max.x, 9.7, 0.1);
    EXPECT_NEAR(boxAround(duel.telegraphs()).size().y, 0.6, 1e-6);

    duel.wait(25);
    EXPECT_TRUE(duel.telegraphs().all().empty());
}

TEST(Telegraphs, ThePathEndsAtAWall) {
    Duel duel(R"("at": [10, 7], "weapon": "bone_bow")", "sword",
              "[[3, 5], [4.5, 5], [4.5, 9], [3, 9]]");
    duel.attack("other", "hero");
    duel.wait(20);

    ASSERT_FALSE(duel.telegraphs().all().empty());
    EXPECT_NEAR(boxAround(duel.telegraphs()).min.x, 4.5, 0.1);
}

TEST(Telegraphs, AHeavyBlowHasOneButALightBlowAndTheHerosOwnDoNot) {
    const auto isShown = [](std::string_view attacker, std::string_view victim, std::uint8_t mode) {
        Duel duel(R"("at": [6, 7], "weapon": "sword")");
        duel.attack(attacker, victim, mode);
        duel.wait(3);
        return !duel.telegraphs().all().empty();
    };

    EXPECT_TRUE(isShown("other", "hero", 1));
    EXPECT_FALSE(isShown("other", "hero", 0));
    EXPECT_FALSE(isShown("hero", "other", 1));
}

TEST(HoverRing, AnEnemysHasAnotherShapeThanAFriends) {
    const Duel duel(R"("at": [10, 7])");
    Strokes enemy;
    Strokes friendly;
    paintHoverRing(enemy, duel.scene(), duel.stage["other"], 0);
    paintHoverRing(friendly, duel.scene(), duel.stage["hero"], 0);

    EXPECT_GT(enemy.all().size(), friendly.all().size());
}

TEST(Aftermath, AWoundBleedsAwayFromTheBlowAndLeavesAMark) {
    Duel duel(R"("at": [6, 7], "weapon": "sword")");
    duel.attack("other", "hero");
    duel.waitFor("wound");

    ASSERT_EQ(duel.aftermath.decals().size(), 1);
    EXPECT_NEAR(duel.aftermath.decals()[0].burst.direction.x, -1, 1e-6);
    EXPECT_EQ(duel.aftermath.swings().size(), 1);
}

TEST(Aftermath, AKindMayHaveAWoundOfItsOwn) {
    Duel duel(R"("at": [6, 7])");
    duel.attack("hero", "other");
    duel.waitFor("straw");

    EXPECT_TRUE(duel.shows("straw"));
    EXPECT_FALSE(duel.shows("wound"));
}

TEST(Aftermath, ABlastLightsTheRoomAndShakesTheCameraAndThenAllIsStill) {
    Duel duel(R"("at": [10, 7], "health": 1)", "fire_bomb");
    const auto lamps = [&duel] {
        return EffectFrame{shippedEffects(), duel.aftermath, duel.scene()}.lamps(Quality::High);
    };
    duel.attack("hero", "other", 0);
    duel.waitFor("fire_blast");

    ASSERT_EQ(lamps().size(), 1);
    EXPECT_NEAR(lamps()[0].at.x, 9.5, 0.3);
    EXPECT_GT(length(duel.aftermath.shake(0)) + length(duel.aftermath.shake(0.5)), 0.1);

    duel.wait(3 * ticksPerSecond);
    EXPECT_TRUE(lamps().empty());
    EXPECT_TRUE(duel.aftermath.bursts().empty());
    EXPECT_EQ(length(duel.aftermath.shake(0)), 0);
}

TEST(Particles, WhatFallsStaysWhereItLandsUntilItDies) {
    const EffectStyles styles = effectsFrom(R"({"effects": {"stone": {"particles": [
        {"brush": "glow", "life": 3, "size": 0.1, "speed": 2, "fan": 0, "gravity": 8}]}}})");
    const auto paintedAt = [&](float age) {
        EffectLayers layers;
        paintBurst(layers, {styles.find("stone"), {5, 5}, 1, {1, 0}}, age, {1, 1, 1});
        return age > 0.5F ? layers.marks : layers.air;
    };

    // It falls one tile in half a second.
    EXPECT_LT(distance(boxAround(paintedAt(0)).centre(), {5, 4.2}), 1e-5);
    EXPECT_LT(distance(boxAround(paintedAt(0.5F)).centre(), {6, 5}), 1e-5);
    EXPECT_LT(distance(boxAround(paintedAt(2)).centre(), {6, 5}), 1e-5);
    EXPECT_TRUE(paintedAt(3).all().empty());
}

TEST(EffectsFile, MistakesAreNamedWithTheirPlace) {
    const auto errorOf = [](std::string_view text) {
        return inputErrorOf([text] { effectsFrom(text); });
    };

    EXPECT_THAT(
        errorOf(R"({"effects": {"a": {"particles": [{"brush": "smok", "life": 1, "size": 1}]}}})"),
        AllOf(HasSubstr("effects.a.particles[0].brush"), HasSubstr("'smoke'")));
    EXPECT_THAT(
        errorOf(R"({"effects": {"a": {"particles": [{"brush": "glow", "life": 0, "size": 1}]}}})"),
        HasSubstr("particles[0].life"));
    EXPECT_THAT(errorOf(R"({"effects": {"blood": {}}, "wounds": {"ghoul": "blod"}})"),
                AllOf(HasSubstr("wounds.ghoul"), HasSubstr("'blood'")));
}

TEST(EffectsFile, AChoiceForSomethingThatDoesNotExistIsReported) {
    const auto straysIn = [](const EffectStyles& styles) {
        return describeStrayChoices(styles, shippedData().catalog,
                                    *shippedData().conventions.scenery);
    };

    EXPECT_THAT(straysIn(shippedEffects()), testing::IsEmpty());
    EXPECT_THAT(straysIn(effectsFrom(
                    R"({"effects": {"a": {}}, "wounds": {"goul": "a"}, "steps": {"watr": "a"}})")),
                testing::ElementsAre(HasSubstr("'ghoul'"), HasSubstr("'water'")));
}

TEST(EffectsFile, TheShippedOneHasEveryEffectThatTheGameAsksFor) {
    for (const char* name :
         {"flame",       "loot",      "hit",    "hero_hit", "wound",   "death",   "slam",
          "hit_wall",    "bounce",    "muzzle", "pierce",   "stick",   "fuse",    "hit_body",
          "hit_nothing", "shot_down", "combo",  "ring",     "burning", "chilled", "prop_wound",
          "prop_death",  "switch",    "beacon", "blast",    "heal",    "pick_up", "door"}) {
        EXPECT_NE(shippedEffects().find(name), nullptr) << name;
    }
}

}  // namespace
}  // namespace cinderpath
