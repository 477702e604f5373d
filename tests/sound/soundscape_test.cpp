/// What the shipped cues make of real play.
#include "sound/soundscape.h"

#include <gmock/gmock.h>

#include "sound/cue_names.h"
#include "support/hearing.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

/// A hero at (12, 7), and whatever else is given.
class Listener {
public:
    explicit Listener(const std::string& others = "", Surroundings surroundings = {})
        : stage(R"({"name": "hero", "kind": "hero", "at": [12, 7]})" +
                (others.empty() ? "" : ", " + others)),
          soundscape(shippedSounds(), std::move(surroundings)) {}

    /// The names of the cues, in order.
    std::vector<std::string> run(Ticks ticks, std::vector<Command> commands = {}) {
        std::vector<std::string> names;
        for (Ticks tick = 0; tick < ticks; ++tick) {
            stage.simulation.tick(std::exchange(commands, {}));
            const Heard heard = soundscape.listen(stage.simulation);
            for (const Cue& cue : heard.cues) {
                names.push_back(nameOfShipped(cue.sound));
                bearings[names.back()] = cue.bearing;
            }
            for (const Loop& loop : heard.background.loops) {
                bearings[nameOfShipped(loop.piece)] = loop.bearing;
            }
        }
        return names;
    }

    std::vector<std::string> order(OrderKind kind, std::string_view target, Ticks ticks) {
        return run(ticks, {GiveOrder{stage["hero"], kind, stage[target]}});
    }

    std::vector<std::string> walkTo(Vec2 point) {
        return run(180, {GiveOrder{stage["hero"], OrderKind::MoveTo, {}, point}});
    }

    Stage stage;
    Soundscape soundscape;

    /// The latest of each sound.
    std::map<std::string, Bearing> bearings;
};

TEST(Soundscape, StepsFollowTheGroundAndStopWithTheWalker) {
    Listener listener("", {.groundAt = [](Vec2 at) { return at.x < 17 ? "grass" : "wood"; }});
    const std::vector<std::string> steps = listener.walkTo({22, 7});

    ASSERT_THAT(steps.size(), AllOf(testing::Ge(6), testing::Le(8)));
    EXPECT_EQ(steps.front(), "step_grass");
    EXPECT_EQ(steps.back(), "step_wood");
    EXPECT_THAT(listener.run(120), IsEmpty());
}

TEST(Soundscape, AnUnknownGroundSoundsLikeStone) {
    const auto isStone = AllOf(Not(IsEmpty()), Each("step_stone"));
    EXPECT_THAT(Listener().walkTo({16, 7}), isStone);
    EXPECT_THAT(Listener("", {.groundAt = [](Vec2) { return "jam"; }}).walkTo({16, 7}), isStone);
}

TEST(Soundscape, AFightIsHeardFromTheFirstShriekToTheFall) {
    Listener listener(R"({"name": "foe", "kind": "ghoul", "at": [9, 7], "facing": "east"})");
    EXPECT_THAT(listener.run(150), IsSupersetOf({"ghoul_alert", "ghoul_effort", "swing_claws",
                                                 "hit_claws", "struck_hero", "human_hurt"}));

    const std::vector<std::string> names = listener.order(OrderKind::Attack, "foe", 200);
    EXPECT_THAT(names, IsSupersetOf({"swing_blade", "hit_blade", "ghoul_hurt", "fall_body"}));
    EXPECT_THAT(names, Contains("ghoul_death").Times(1));
    EXPECT_LT(listener.bearings.at("ghoul_death").pan, 0);
}

TEST(Soundscape, AnArcherIsHeardToDrawBeforeItShoots) {
    Listener listener(
        R"({"name": "foe", "kind": "skeleton_archer", "at": [17, 7], "facing": "west"})");
    std::vector<std::string> names = listener.run(150);
    std::erase_if(names,
                  [](const std::string& name) { return name.find("bow") == std::string::npos; });

    EXPECT_THAT(names, ElementsAre("bone_bow_draw", "bow_shot"));
    EXPECT_GT(listener.bearings.at("bow_shot").pan, 0.3);
}

TEST(Soundscape, AMissMakesNoImpact) {
    Listener listener;
    EXPECT_THAT(listener.run(60, {GiveOrder{listener.stage["hero"], OrderKind::Fire, {}, {9, 7}}}),
                ElementsAre("swing_blade"));
}

TEST(Soundscape, ItemsAndFixturesAreHeard) {
    Listener listener(R"({"name": "potion", "kind": "health_potion", "at": [12.5, 7]},
                         {"name": "door", "kind": "door", "at": [12.5, 9.5]},
                         {"name": "gate", "kind": "gate", "at": [20.5, 2.5]},
                         {"name": "lever", "kind": "lever", "at": [10, 7], "opens": "gate"})");

    EXPECT_THAT(listener.order(OrderKind::PickUp, "potion", 30), Contains("pick_up_potion"));
    EXPECT_THAT(listener.run(1, {UseBag{listener.stage["hero"], BagAction::Use, 0}}),
                ElementsAre("refusal"));
    EXPECT_THAT(listener.order(OrderKind::Interact, "door", 90), Contains("door_open"));
    EXPECT_THAT(listener.order(OrderKind::Interact, "lever", 90),
                IsSupersetOf({"lever_pull", "gate_open"}));
    EXPECT_GT(listener.bearings.at("gate_open").pan, 0.4);
}

TEST(Soundscape, CombatMusicTakesOverForAFightAndOutlastsALull) {
    Listener listener(R"({"name": "foe", "kind": "ghoul", "at": [21, 7]})",
                      {.music = "crypt_music"});
    const auto gains = [&] {
        return std::pair(listener.bearings.at("crypt_music").gain,
                         listener.bearings.at("combat_music").gain);
    };

    listener.run(1);
    EXPECT_THAT(gains(), testing::Pair(1, 0));
    listener.walkTo({18, 7});
    EXPECT_THAT(gains(), testing::Pair(0, 1));
    listener.run(60, {Remove{listener.stage["foe"]}});
    EXPECT_THAT(gains(), testing::Pair(0, 1));
    listener.run(180);
    EXPECT_THAT(gains(), testing::Pair(1, 0));
}

TEST(Soundscape, TheHeartIsHeardNearDeathAndTheMusicEndsWithIt) {
    Listener listener(R"({"name": "foe", "kind": "ghoul", "at": [11, 7], "facing": "east"})");
    listener.run(300);
    EXPECT_EQ(listener.bearings.at("wounded").gain, 0);
    listener.run(500);
    EXPECT_EQ(listener.bearings.at("wounded").gain, 1);

    EXPECT_THAT(listener.run(400), Contains("human_death"));
    for (const char* piece : {"wounded", "combat_music", "camp_music"}) {
        EXPECT_EQ(listener.bearings.at(piece).gain, 0) << piece;
    }
}

TEST(Soundscape, FiresAndShoresComeAndGoAsTheHeroWalks) {
    Listener listener("", {.loops = {{"fire_crackle", {9, 7}}}, .shores = {{23, 7}, {23, 8}}});
    listener.run(1);
    EXPECT_GT(listener.bearings.at("fire_crackle").gain, 0.3);
    EXPECT_LT(listener.bearings.at("fire_crackle").pan, -0.3);
    EXPECT_EQ(listener.bearings.at("water_lapping").gain, 0);

    listener.walkTo({20, 7});
    EXPECT_EQ(listener.bearings.at("fire_crackle").gain, 0);
    EXPECT_GT(listener.bearings.at("water_lapping").gain, 0.3);
}

TEST(Soundscape, AMapThatNamesNoSuchPieceIsWarnedOfOnceAndGetsTheDefault) {
    Listener listener("", {.music = "crypt_musik", .loops = {{"drip", {}}, {"drip", {}}}});
    listener.run(1);

    EXPECT_THAT(listener.soundscape.warnings(),
                ElementsAre(HasSubstr("'crypt_music'"), HasSubstr("'drip' is a single sound")));
    EXPECT_EQ(listener.bearings.at("camp_music").gain, 1);
}

/// The cues of one blow by an enemy at (17, 7), aimed at the hero.
std::vector<std::string> blowOn(Listener& listener, Ticks ticks, std::uint8_t mode = 0) {
    return listener.run(ticks,
                        {GiveOrder{listener.stage["foe"], OrderKind::Fire, {}, {12, 7}, mode}});
}

std::string foeWith(const std::string& weapon) {
    return R"({"name": "foe", "kind": "dummy", "team": "monsters", "at": [17, 7], "weapon": ")" +
           weapon + "\"}";
}

TEST(Soundscape, ALockOnTheHeroBeeps) {
    Listener listener(foeWith("seeker"));
    EXPECT_THAT(blowOn(listener, 90), Contains("lock_warning"));
}

TEST(Soundscape, ABombSticksAndIgnitesAndTheBurningIsNoBlow) {
    Listener listener(foeWith("fire_bomb"));
    EXPECT_THAT(blowOn(listener, 160, 1), IsSupersetOf({"bomb_stick", "explosion", "ignite"}));
    EXPECT_THAT(listener.run(60), AllOf(Contains("human_hurt"), Not(Contains("struck_hero"))));
}

TEST(Soundscape, AnArrowThatSticksIsHeard) {
    Listener listener(foeWith("bow"));
    EXPECT_THAT(blowOn(listener, 60), Contains("hit_arrow").Times(1));
}

TEST(Soundscape, AWarheadIsHeardInFlight) {
    Listener listener(foeWith("warhead"));
    blowOn(listener, 10);
    EXPECT_EQ(listener.bearings.at("warhead_flight").gain, 0);
    listener.run(40);
    EXPECT_GT(listener.bearings.at("warhead_flight").gain, 0.2);
}

TEST(Soundscape, AKegIsHeardAtItsBlastRatherThanAsItBreaks) {
    Listener listener(R"({"name": "keg", "kind": "powder_keg", "at": [13, 7]})");
    const std::vector<std::string> breaking = listener.order(OrderKind::Attack, "keg", 12);

    EXPECT_THAT(breaking, AllOf(Contains("fuse_light"), Not(Contains("keg_blast"))));
    EXPECT_THAT(listener.run(30), Contains("keg_blast").Times(1));
}

TEST(Soundscape, ASwitchChimesWhenItIsHit) {
    Listener listener(R"({"name": "gate", "kind": "gate", "at": [20.5, 2.5]},
        {"name": "switch", "kind": "shoot_switch", "at": [13, 7], "opens": "gate"})");
    EXPECT_THAT(listener.order(OrderKind::Attack, "switch", 20), Contains("switch_chime"));
}

TEST(Soundscape, ManyOfOneSoundInATickAreCutToAFew) {
    Listener listener(R"({"name": "foe", "kind": "dummy", "team": "monsters", "at": [17, 7],
        "weapon": {"delivery": "hitscan", "damage": 1, "range": 8, "pellets": 20}})");
    EXPECT_THAT(blowOn(listener, 5), Contains("sparks").Times(Soundscape::mostAlike));
}

}  // namespace
}  // namespace cinderpath
