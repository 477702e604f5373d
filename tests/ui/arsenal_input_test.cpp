#include <gmock/gmock.h>

#include "ui/gunner.h"
#include "ui/hud/cursor.h"
#include "ui/hud/mode_facts.h"
#include "ui/input/hero_orders.h"
#include "ui/input/pad_targets.h"
#include "ui/input/picking.h"
#include "ui/signs/damage_tally.h"
#include "ui/signs/free_box.h"
#include "ui/text/order_labels.h"

namespace cinderpath {
namespace {

using testing::Contains;
using testing::ElementsAre;

const std::string straw = R"(, {"name": "straw", "kind": "straw_target", "at": [9, 7]})";

TEST(HeldFire, KeepsTheWeaponsRateFromTheFirstShotStandingOrSteering) {
    for (const bool steers : {false, true}) {
        Gunner gunner("paint_gun");
        steers ? gunner.input.handle(SteeringKeyChanged{"D", {1, 0}, true}, gunner.scene())
               : gunner.hold(Control::Stand);
        gunner.pointAt({10, 4});
        gunner.hold(Control::Primary);
        EXPECT_EQ(gunner.wait(132).size(), 20U) << steers;
    }
}

TEST(HeldFire, FollowsThePointerOffItsTarget) {
    Gunner gunner("paint_gun", straw);
    gunner.pointAt({9, 7});
    gunner.hold(Control::Primary);
    EXPECT_GT(gunner.wait(30).back().direction.x, 0.9);

    gunner.pointAt({5, 2});
    EXPECT_LT(gunner.wait(30).back().direction.y, -0.9);
}

TEST(Aiming, AFlatShotIsDrawnPassingThroughThePointer) {
    Gunner gunner("bow");
    gunner.hold(Control::Stand);
    gunner.pointAt({11, 5});
    gunner.click();

    double nearest = 1;
    gunner.wait(15);
    for (int tick = 0; tick < 25; ++tick, gunner.wait(1)) {
        nearest = std::min(nearest, distance(gunner.scene().pictureOf(gunner.shot()), {11, 5}));
    }
    EXPECT_LT(nearest, 0.16);
}

TEST(Aiming, AClickOnThePictureOfTheOrbBurstsItEvenFromTheSide) {
    Gunner gunner("staff");
    gunner.pointAt({12, 7});
    gunner.click(Control::Secondary);
    gunner.wait(16);
    gunner.input.handle(SteeringKeyChanged{"W", {0, -1}, true}, gunner.scene());
    gunner.wait(45);

    gunner.pointAt(gunner.scene().pictureOf(gunner.shot()));
    gunner.click();
    EXPECT_THAT(gunner.wait<Detonated>(20),
                Contains(testing::Field(&Detonated::cause, DetonationCause::Combo)));
}

TEST(Aiming, AClickOnASeekerShootsItDown) {
    Gunner gunner("bow",
                  R"(, {"name": "foe", "kind": "dummy", "at": [14, 4], "weapon": "seeker"})");
    gunner.stage.run(
        30, {GiveOrder{.actor = gunner.stage["foe"], .order = OrderKind::Fire, .point = {5, 7}}});

    gunner.pointAt(gunner.scene().pictureOf(gunner.shot()));
    gunner.click();
    EXPECT_THAT(gunner.wait<Detonated>(60),
                Contains(testing::Field(&Detonated::cause, DetonationCause::ShotDown)));
}

TEST(Aiming, ALobLandsWhereItsRingIsWithinItsRangeOrBeyond) {
    for (const Vec2 point : {Vec2{9, 9}, Vec2{16, 5}}) {
        Gunner gunner("fire_bomb");
        gunner.hold(Control::Stand);
        gunner.pointAt(point);
        const Vec2 ring = gunner.input.landing(gunner.scene()).value().at;
        gunner.click();
        EXPECT_LT(distance(gunner.wait<Detonated>(100).at(0).at, ring), 0.05);
    }
}

TEST(GuidedShot, TakesTheCameraAlongTurnsToThePointerAndBurstsOnAClick) {
    Gunner gunner("warhead");
    gunner.hold(Control::Stand);
    gunner.pointAt({12, 6});
    gunner.click();
    gunner.wait(150);
    EXPECT_LT(distance(gunner.scene().camera.centre, gunner.scene().pictureOf(gunner.shot())), 1.3);

    gunner.input.handle(PointerMoved{{640, 0}}, gunner.scene());
    gunner.wait(40);
    EXPECT_LT(gunner.shot().direction.y, -0.9);

    gunner.click();
    EXPECT_EQ(gunner.wait<Detonated>(1).at(0).cause, DetonationCause::Command);
    gunner.wait(45);
    EXPECT_GT(gunner.scene().camera.centre.x, 14);
    EXPECT_TRUE(gunner.wait(120).empty());
    EXPECT_EQ(gunner.scene().camera.centre, (Vec2{5, 7}));
}

TEST(Props, AreAttackedByAClickUnlessLootOrAnEnemyIsThere) {
    Gunner gunner("bow", R"(, {"name": "crate", "kind": "crate", "at": [9, 7]},
                              {"name": "potion", "kind": "health_potion", "at": [9, 7.5]},
                              {"name": "foe", "kind": "dummy", "at": [9.8, 7]})");
    const auto targetAt = [&](Vec2 point) {
        gunner.pointAt(point);
        return gunner.input.orderFor(Control::Primary, gunner.scene()).value().target;
    };
    EXPECT_EQ(targetAt({9, 7.35}), gunner.stage["potion"]);
    EXPECT_EQ(targetAt({9.4, 7}), gunner.stage["foe"]);
    EXPECT_EQ(targetAt({8.6, 7}), gunner.stage["crate"]);
    EXPECT_EQ(cursorFor(gunner.input, gunner.scene()), "attack");
}

TEST(Props, AClickOnAStrawTargetIsOneShot) {
    Gunner gunner("bow", straw);
    gunner.pointAt({9, 7});
    gunner.click();
    EXPECT_EQ(gunner.wait<Damaged>(200).size(), 1U);
}

TEST(Props, AQueuedClickOnAStrawTargetIsOneShotToo) {
    Gunner gunner("bow", straw);
    gunner.hold(Control::Queue);
    for (const Vec2 point : {Vec2{5, 5}, Vec2{9, 7}}) {
        gunner.pointAt(point);
        gunner.click();
    }
    EXPECT_EQ(gunner.wait<Damaged>(400).size(), 1U);
}

TEST(Props, DrawAPadsAimOnlyWithNoEnemyInReach) {
    const Gunner alone("bow", straw);
    EXPECT_EQ(enemyToward({1, 0}, 0.4, 0, alone.scene()), alone.stage["straw"]);

    const Gunner beset("bow", straw + R"(, {"name": "foe", "kind": "dummy", "at": [11, 8.5]})");
    EXPECT_EQ(enemyToward({1, 0}, 0.4, 0, beset.scene()), beset.stage["foe"]);
}

TEST(Tooltips, GiveAModesFiguresFromItsData) {
    const Gunner gunner("paint_gun");
    EXPECT_THAT(factsAbout(*modeInHand(1, gunner.scene())),
                ElementsAre("5 × 12 damage, every 1 s", "Costs 16 mana", "Reaches 5 paces",
                            "Sticks, and goes off after 0.8 s",
                            "Bursts 1.2 paces round, and can hurt you", "Knocks back"));
}

TEST(DamageNumbers, PelletsMakeOneAndTheNextVolleyAnother) {
    Gunner gunner("scatter_crossbow",
                  R"(, {"name": "foe", "kind": "dummy", "at": [6, 7], "mass": 1000,
                                            "resistances": {"physical": 0.5}})");
    gunner.pointAt({6, 7});
    gunner.click();

    DamageTally tallies;
    std::map<int, double> amounts;
    for (int tick = 0; tick < 80; ++tick) {
        gunner.wait(1);
        for (const HitSum& tally : tallies.observe(gunner.stage.simulation)) {
            amounts[tally.id] = tally.amount;
            EXPECT_EQ(tally.note, "resisted");
        }
    }
    EXPECT_THAT(amounts, ElementsAre(testing::Pair(1, 21), testing::Pair(2, 21)));
}

TEST(DamageNumbers, BurningIsCountedApartFromTheHitThatLitIt) {
    Gunner gunner("fire_bomb", straw);
    gunner.pointAt({9, 7});
    gunner.click();

    DamageTally tallies;
    std::map<int, double> amounts;
    for (int tick = 0; tick < 300; ++tick) {
        gunner.wait(1);
        for (const HitSum& tally : tallies.observe(gunner.stage.simulation)) {
            amounts[tally.id] = tally.amount;
        }
    }
    EXPECT_THAT(amounts, ElementsAre(testing::Pair(1, 20), testing::Pair(2, 18)));
}

TEST(DamageNumbers, EightWideOnesOverOnePawnDoNotOverlap) {
    std::vector<Box> taken;
    for (int count = 0; count < 8; ++count) {
        const Box box = freeBoxNear({5, 5}, {1.7, 0.8}, taken);
        for (const Box& other : taken) {
            EXPECT_FALSE(box.overlaps(other)) << count;
        }
        taken.push_back(box);
    }
    EXPECT_LT(distance(taken.front().centre(), {5, 5}), 1e-9);
}

TEST(Props, AThrownSwitchSaysSo) {
    Gunner gunner("bow", R"(, {"name": "switch", "kind": "shoot_switch", "at": [9, 7]})");
    EXPECT_EQ(promptOf(gunner.stage["switch"], gunner.scene()), "Hit it");

    gunner.pointAt({9, 7});
    gunner.click();
    gunner.wait(60);
    EXPECT_EQ(promptOf(gunner.stage["switch"], gunner.scene()), "Thrown");
}

TEST(Tooltips, WriteALongRangeInFull) {
    EXPECT_THAT(factsAbout({.delivery = Delivery::Hitscan, .range = 1000}),
                Contains("Reaches 1000 paces, at once"));
}

TEST(Aiming, AShotBehindAWallDrawsNeitherThePadNorAClick) {
    for (const bool isHidden : {false, true}) {
        Gunner gunner("bow",
                      R"(, {"name": "foe", "kind": "dummy", "at": [12, 7], "weapon": "seeker"})",
                      isHidden ? "[[7, 4], [8, 4], [8, 10], [7, 10]]" : "");
        gunner.stage.run(
            30,
            {GiveOrder{.actor = gunner.stage["foe"], .order = OrderKind::Fire, .point = {5, 7}}});
        gunner.pointAt(gunner.scene().pictureOf(gunner.shot()));

        const Scene scene = gunner.scene();
        EXPECT_EQ(shotToward({1, 0}, 0.4, *modeInHand(0, scene), scene) == nullptr, isHidden);
        EXPECT_EQ(gunner.input.hoveredShot(scene) == nullptr, isHidden);
    }
}

TEST(GuidedShot, GivesTheCameraBackWhenAQueuedOrderBegins) {
    Gunner gunner("warhead");
    gunner.hold(Control::Stand);
    gunner.pointAt({12, 6});
    gunner.click();
    gunner.wait(10);
    gunner.stage.run(1, {GiveOrder{.actor = gunner.stage["hero"],
                                   .order = OrderKind::MoveTo,
                                   .point = {2, 2},
                                   .isQueued = true}});
    gunner.wait(140);

    gunner.click();
    gunner.wait(45);
    EXPECT_LT(distance(gunner.scene().camera.centre, gunner.stage.positionOf("hero")), 0.5);
}

TEST(GuidedShot, AnOnlookersCameraFollowsThatOfAnyPilot) {
    Gunner gunner("bow",
                  R"(, {"name": "pilot", "kind": "dummy", "at": [5, 4], "weapon": "warhead"})");
    const Entity pilot = gunner.stage["pilot"];
    gunner.stage.run(1, {GiveOrder{.actor = pilot, .order = OrderKind::Fire, .point = {20, 4}}});

    ShotCamera camera;
    for (int tick = 0; tick < 150; ++tick) {
        gunner.wait(1);
        camera.follow(gunner.scene(), pilot);
    }
    EXPECT_LT(distance(Vec2{5, 4} + camera.offsetIn(gunner.scene()),
                       gunner.scene().pictureOf(gunner.shot())),
              1.3);

    camera.follow(gunner.scene(), gunner.stage["hero"]);
    EXPECT_EQ(camera.offsetIn(gunner.scene()), Vec2{});
}

}  // namespace
}  // namespace cinderpath
