/// What the shipped cues make of stances, leaps, water and wariness.
#include <gmock/gmock.h>

#include "sound/cue_names.h"
#include "sound/soundscape.h"
#include "support/hearing.h"
#include "support/yard.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

struct Ear {
    explicit Ear(Vec2 heroAt, const std::string& others = "")
        : yard(entityAt("hero", "hero", heroAt) + (others.empty() ? "" : "," + others)) {}

    /// The names of the cues, in order.
    std::vector<std::string> run(Ticks ticks, std::vector<Command> commands = {}) {
        std::vector<std::string> names;
        for (Ticks tick = 0; tick < ticks; ++tick) {
            yard.simulation.tick(std::exchange(commands, {}));
            for (const Cue& cue : soundscape.listen(yard.simulation).cues) {
                names.push_back(nameOfShipped(cue.sound));
                latest[names.back()] = cue;
            }
        }
        return names;
    }

    Command take(Stance stance) const { return SetStance{yard["hero"], stance}; }

    Yard yard;
    Soundscape soundscape{shippedSounds(), {}};
    std::map<std::string, Cue> latest;
};

TEST(PawnSounds, StepsAreQuieterWalkingAndQuieterStillCrouched) {
    const auto gainOf = [](Stance stance) {
        Ear ear({5, 7});
        ear.run(90, {ear.take(stance), ear.yard.order("hero", OrderKind::MoveTo, Vec2{20, 7})});
        return ear.latest.at("step_stone").bearing.gain;
    };

    EXPECT_LT(gainOf(Stance::Walk), 0.7 * gainOf(Stance::Run));
    EXPECT_LT(gainOf(Stance::Crouch), 0.7 * gainOf(Stance::Walk));
}

TEST(PawnSounds, ALeapHasNoStepsAndEachKickIsHigher) {
    Ear ear({12, 14});
    const Command dodge = ear.yard.order("hero", OrderKind::Dodge, Vec2{12, 10});
    EXPECT_THAT(ear.run(12, {dodge}), ElementsAre("leap"));
    EXPECT_THAT(ear.run(15, {dodge}), ElementsAre("wall_kick"));

    const double first = ear.latest.at("wall_kick").pitch;
    EXPECT_THAT(ear.run(60, {dodge}), ElementsAre("wall_kick", "land"));
    EXPECT_GT(ear.latest.at("wall_kick").pitch, first);
    EXPECT_LT(ear.latest.at("wall_kick").bearing.muffle, 0.05);
}

TEST(PawnSounds, ASwimmerStrokesAndADiverIsSilentUntilItGasps) {
    Ear ear({3.6, 5.6});
    EXPECT_THAT(ear.run(40, {ear.yard.order("hero", OrderKind::Dodge, Vec2{3.6, 2})}),
                ElementsAre("leap", "splash"));
    EXPECT_THAT(ear.run(70, {ear.yard.order("hero", OrderKind::MoveTo, Vec2{9.4, 3})}),
                AllOf(Not(IsEmpty()), Each("swim_stroke")));
    EXPECT_THAT(ear.run(90, {ear.take(Stance::Crouch)}), ElementsAre("dive"));
    EXPECT_THAT(ear.run(1, {ear.take(Stance::Run)}), ElementsAre("gasp"));
}

TEST(PawnSounds, ASleeperSnoresUntilItIsRousedAndAStatueIsSilent) {
    Ear ear({12, 7}, entityAt("sleeper", "ghoul", {15, 7}, R"(, "asleep": true)") + "," +
                         entityAt("statue", "brute", {9, 7}, R"(, "dormant_until": "never")"));
    EXPECT_THAT(ear.run(20 * ticksPerSecond), AllOf(Not(IsEmpty()), Each("snore")));

    const std::vector<std::string> roused = ear.run(150, {MakeNoise{ear.yard["hero"], 50}});
    EXPECT_THAT(roused, Contains("ghoul_alert").Times(1));
}

TEST(PawnSounds, ABlowOnAShieldRingsAndDrawsNoCry) {
    Ear ear({12, 7}, entityAt("foe", "dummy", {13, 7}, R"(, "shield": 500)"));
    EXPECT_THAT(ear.run(1, {RaiseShield{ear.yard["foe"]}}), ElementsAre("shield_raise"));
    EXPECT_THAT(ear.run(40, {ear.yard.order("hero", OrderKind::Attack, "foe")}),
                AllOf(Contains("shield_hit"), Not(Contains("human_hurt"))));
}

}  // namespace
}  // namespace cinderpath
