#include "animation/animator.h"

#include <utility>

#include <gmock/gmock.h>

#include "animation/film.h"
#include "animation/shared_library.h"
#include "figures/posing.h"
#include "support/stage.h"
#include "support/yard.h"

namespace cinderpath {
namespace {

/// Watches one thing, at a frame a tick.
struct Watch {
    Watch(std::string_view name, const std::string& entities)
        : stage(entities), watched(stage[name]) {}

    Appearance at(double tickShare) {
        const Vec2 place = stage.simulation.world().positionOf(watched);
        return animator.advance(stage.simulation, watched, place, tickShare).value();
    }

    Appearance run(Ticks ticks, std::vector<Command> commands = {}) {
        Appearance look;
        for (Ticks tick = 0; tick < ticks; ++tick) {
            stage.run(1, std::exchange(commands, {}));
            animator.observe(stage.simulation);
            look = at(0);
        }
        return look;
    }

    template <typename Message>
    Appearance runUntil(const Command& command) {
        Appearance look = run(1, {command});
        for (int tick = 0; tick < 600 && stage.simulation.bus().messages<Message>().empty();
             ++tick) {
            look = run(1);
        }
        return look;
    }

    Command order(OrderKind kind, std::string_view target, std::uint8_t mode = 0) const {
        return GiveOrder{stage["hero"], kind, stage[target], {}, mode};
    }

    Stage stage;
    Entity watched;
    Animator animator{sharedLibrary()};
};

const std::string heroPlacement = R"({"name": "hero", "kind": "hero", "at": [5, 7]},)";

struct Attack {
    std::string kind;
    std::string weapon;
    std::uint8_t mode = 0;
};

const std::vector<Attack> attacks{{"hero", "sword"},
                                  {"hero", "sword", 1},
                                  {"hero", "bow"},
                                  {"hero", "bow", 1},
                                  {"hero", "staff"},
                                  {"hero", "staff", 1},
                                  {"dummy", "fists"},
                                  {"ghoul", "claws"},
                                  {"brute", "maul"},
                                  {"crypt_spider", "fangs"},
                                  {"skeleton_archer", "bone_bow"}};

Appearance onRelease(const Attack& attack, Vec2 way) {
    Watch watch("hero", R"({"name": "hero", "at": [9, 7], "kind": ")" + attack.kind +
                            R"(", "weapon": ")" + attack.weapon + "\"}");
    const Command fire =
        GiveOrder{watch.watched, OrderKind::Fire, {}, Vec2{9, 7} + way * 3, attack.mode};

    // The first blow brings it round.
    watch.runUntil<Fired>(fire);
    watch.run(1);
    return watch.runUntil<Fired>(fire);
}

TEST(Animator, EveryAttackIsAtItsStrikeAsTheBlowIsReleased) {
    for (const Attack& attack : attacks) {
        const Pose pose = onRelease(attack, {1, 0}).pose;
        ASSERT_NE(pose.action.clip, nullptr) << attack.weapon;
        EXPECT_FLOAT_EQ(pose.action.phase, pose.action.clip->strike) << attack.weapon;
        EXPECT_EQ(pose.formerActionShare, 0) << attack.weapon;
    }
}

TEST(Animator, ASwingReachesAsFarAsItHurtsAndNoFurther) {
    const Catalog& catalog = shippedData().catalog;
    for (const Attack& attack : attacks) {
        const FireMode& mode =
            catalog[catalog.findWeapon(attack.weapon).value()].modes[attack.mode];
        if (mode.delivery != Delivery::Melee) {
            continue;
        }

        const double reach = catalog[catalog.findKind(attack.kind).value()].radius + mode.range;
        for (const Vec2 way : {Vec2{1, 0}, Vec2{0, -1}}) {
            const Appearance look = onRelease(attack, way);
            const Vec3 tip = placeOfTip(look.figure, look.pose);
            EXPECT_GT(dot({tip.x, tip.y}, way), reach - 0.2) << attack.weapon;
            EXPECT_LT(dot({tip.x, tip.y}, way), reach + catalog.rules.graceDistance)
                << attack.weapon;
        }
    }
}

TEST(Animator, AWindUpMovesOnBetweenTicksAndEachModeHasItsClip) {
    Watch watch("hero", heroPlacement + R"({"name": "foe", "kind": "dummy", "at": [6, 7]})");
    const Appearance look = watch.run(6, {watch.order(OrderKind::Attack, "foe", 1)});

    EXPECT_EQ(look.pose.action.clip, &look.figure.model().clips.at("sword_second_attack"));
    const float halfTickOn = watch.at(0.5).pose.action.phase;
    EXPECT_GT(halfTickOn, look.pose.action.phase);
    EXPECT_LT(halfTickOn, watch.run(1).pose.action.phase);
}

TEST(Animator, TheHurtFlinchAndTheDeadLieStillAcrossTheScreenWithTheirWeapons) {
    Watch watch("foe",
                heroPlacement + R"({"name": "foe", "kind": "skeleton_archer", "at": [5, 6]})");
    watch.runUntil<Damaged>(watch.order(OrderKind::Attack, "foe"));
    EXPECT_NE(watch.run(2).pose.flinch.clip, nullptr);

    const Appearance corpse = watch.run(180);
    EXPECT_EQ(corpse.pose.action, (Playing{.clip = corpse.figure.action("die"), .phase = 1}));
    EXPECT_NEAR(std::abs(corpse.pose.yaw), 90, 25);
    EXPECT_NE(corpse.figure.weapon, nullptr);
}

TEST(Animator, APawnStoopsForAnItemAndRestsAfterFiveSeconds) {
    Watch watch("hero",
                heroPlacement + R"({"name": "potion", "kind": "health_potion", "at": [5.5, 7]})");
    const Appearance look = watch.runUntil<PickedUp>(watch.order(OrderKind::PickUp, "potion"));

    EXPECT_EQ(look.pose.action.clip, look.figure.action("pick_up"));
    EXPECT_EQ(watch.run(5 * ticksPerSecond).pose.stance.clip, look.figure.stance("ready").clip);
    EXPECT_EQ(watch.run(ticksPerSecond).pose.stance.clip, look.figure.stance("rest").clip);
}

TEST(Animator, WhoeverIsSpokenToTurnsAndTalks) {
    Watch watch("smith", heroPlacement + R"({"name": "smith", "kind": "smith", "at": [6, 7]})");
    const Appearance look = watch.run(90, {watch.order(OrderKind::Interact, "smith")});

    EXPECT_EQ(look.pose.stance.clip, look.figure.action("talk"));
    EXPECT_NEAR(look.pose.yaw + look.pose.twist, 90, 1);
}

TEST(Animator, ADoorSwingsAndTurnsBackFromWhereItIs) {
    Watch watch("door", heroPlacement + R"({"name": "door", "kind": "door", "at": [6, 7]})");
    const Command use = watch.order(OrderKind::Interact, "door");
    EXPECT_EQ(watch.run(1).pose.action.phase, 0);

    const float ajar = watch.run(6, {use}).pose.action.phase;
    EXPECT_THAT(ajar, testing::AllOf(testing::Gt(0.1), testing::Lt(0.5)));
    EXPECT_NEAR(watch.run(1, {use}).pose.action.phase, ajar, 0.1);
    EXPECT_EQ(watch.run(30).pose.action.phase, 0);
    EXPECT_EQ(watch.run(30, {use}).pose.action.phase, 1);
}

TEST(Animator, TheStunnedReelUntilTheyRecover) {
    Watch watch("hero", heroPlacement +
                            R"({"name": "foe", "kind": "dummy", "team": "monsters", "at": [7, 7],
                "weapon": "maul"})");
    watch.runUntil<Afflicted>(GiveOrder{watch.stage["foe"], OrderKind::Fire, {}, {5, 7}, 1});

    const Appearance look = watch.run(60);
    const Clip* reeling = &look.figure.model().clips.at("stunned");
    EXPECT_EQ(look.pose.stance.clip, reeling);
    EXPECT_NE(watch.run(60).pose.stance.clip, reeling);
}

TEST(Animator, AKegIsWholeOnItsFuseAndThenInPieces) {
    Watch watch("keg", heroPlacement + R"({"name": "keg", "kind": "powder_keg", "at": [6, 7]})");

    EXPECT_EQ(watch.runUntil<Died>(watch.order(OrderKind::Attack, "keg")).figure.model().name,
              "powder_keg");
    EXPECT_EQ(watch.run(20).figure.model().name, "powder_keg_broken");
}

TEST(Animator, ASwitchThatIsHitLightsUp) {
    Watch watch("switch", heroPlacement + R"({"name": "gate", "kind": "gate", "at": [20.5, 2.5]},
        {"name": "switch", "kind": "shoot_switch", "at": [6, 7], "opens": "gate"})");
    EXPECT_EQ(watch.run(1).pose.action.phase, 0);

    watch.runUntil<Switched>(watch.order(OrderKind::Attack, "switch"));
    EXPECT_EQ(watch.run(25).pose.action.phase, 1);
}

TEST(Flinch, GoesTheWayOfTheBlow) {
    for (const double side : {-1.0, 1.0}) {
        Film film(strikerAt({12 - side, 7}, 1) + "," + entityAt("foe", "dummy", {12, 7}));
        const auto headOf = [&film] {
            const SpriteKey& key = film.of("foe").wanted;
            return placesOfParts(key.figure, key.pose)[1].x;
        };

        const float before = headOf();
        film.runUntil<Damaged>(film.yard.order("hero", OrderKind::Attack, "foe"));
        film.run(4);
        EXPECT_GT((headOf() - before) * side, 0.08);
        EXPECT_EQ(film.of("foe").wanted.pose.struck,
                  side > 0 ? BodyPart::RightArm : BodyPart::LeftArm);
    }
}

}  // namespace
}  // namespace cinderpath
