/// Frames of any length, and the keys that pause, run one tick and change the speed.

#include "ui/tick_pacer.h"

#include <gtest/gtest.h>

#include "support/stage.h"
#include "ui/scene.h"

namespace cinderpath {
namespace {

TEST(Interpolation, TheHeroGoesAsFarInEachFrameAsItsTimeAllows) {
    const std::vector<std::vector<double>> rhythms{
        {1 / 24.0}, {1 / 60.0}, {1 / 75.0}, {1 / 144.0}, {0.004, 0.031, 0.017, 0.009}};

    for (const std::vector<double>& rhythm : rhythms) {
        Stage stage(R"({"name": "hero", "kind": "hero", "at": [2, 7], "speed": 4})");
        stage.run(5, {GiveOrder{stage["hero"], OrderKind::MoveTo, {}, {22, 7}}});
        TickPacer pacer;
        const auto drawnAt = [&] {
            return Scene(stage.simulation, {1280, 720}, {}, pacer.share())
                .positionOf(stage["hero"]);
        };

        for (std::size_t frame = 0; frame < 100; ++frame) {
            const double seconds = rhythm[frame % rhythm.size()];
            const Vec2 before = drawnAt();
            pacer.advance(seconds, [&stage] {
                stage.run(1);
                return true;
            });
            ASSERT_NEAR(drawnAt().x - before.x, 4 * seconds, 1e-6) << seconds << " s a frame";
        }
    }
}

TEST(Interpolation, ALongStallIsNotCaughtUp) {
    TickPacer pacer;
    int ticks = 0;
    for (const double seconds : {30.0, 0.001}) {
        pacer.advance(seconds, [&ticks] { return ++ticks > 0; });
        EXPECT_EQ(ticks, 15);
    }
}

class PaceKeys : public testing::Test {
protected:
    void press(std::initializer_list<std::string_view> pressed) {
        for (const std::string_view key : pressed) {
            pacer.handle({key, true}, bindings);
            pacer.handle({key, false}, bindings);
        }
    }

    /// In frames of a 64th of a second, which add up exactly.
    int ticksIn(int seconds) {
        int ticks = 0;
        for (int frame = 0; frame < 64 * seconds; ++frame) {
            pacer.advance(1 / 64.0, [&ticks] { return ++ticks > 0; });
        }
        return ticks;
    }

    KeyBindings bindings;
    TickPacer pacer;
};

TEST_F(PaceKeys, SpeedHalvesAndDoublesBetweenAnEighthAndEightTimes) {
    EXPECT_EQ(ticksIn(2), 120);
    EXPECT_EQ(pacer.describe(), "");

    press({"]"});
    EXPECT_EQ(ticksIn(2), 240);
    press({"]", "]", "]", "]"});
    EXPECT_EQ(ticksIn(2), 960);
    EXPECT_EQ(pacer.describe(), "8× speed");

    press({"[", "[", "[", "[", "[", "[", "["});
    EXPECT_EQ(ticksIn(2), 15);
    EXPECT_EQ(pacer.describe(), "1/8 speed");
}

TEST_F(PaceKeys, APauseRunsOnlyTheTicksThatAreAskedForAndShowsTheLastWhole) {
    press({"P"});
    EXPECT_EQ(ticksIn(1), 0);
    EXPECT_EQ(pacer.share(), 1);
    EXPECT_EQ(pacer.describe(), "Paused");

    press({".", ".", "."});
    EXPECT_EQ(ticksIn(1), 3);
}

TEST_F(PaceKeys, OneTickPausesWhatWasRunning) {
    press({"."});
    EXPECT_EQ(ticksIn(1), 1);
    EXPECT_TRUE(pacer.isPaused());
}

TEST_F(PaceKeys, OnlyOneTickRepeatsWhileItIsHeld) {
    for (const char* key : {"P", "]", "."}) {
        pacer.handle({key, true}, bindings);
        pacer.handle({key, true, true}, bindings);
    }
    EXPECT_EQ(ticksIn(1), 2);
    EXPECT_EQ(pacer.describe(), "Paused, 2× speed");
}

TEST_F(PaceKeys, FollowTheBindingsAndSpacePausesOnlyForAnOnlooker) {
    bindings.bind(Action::Pause, "K");
    press({"P", keys::space});
    EXPECT_FALSE(pacer.isPaused());

    press({"K"});
    EXPECT_TRUE(pacer.isPaused());
    pacer.handleAsOnlooker({keys::space, true}, bindings);
    EXPECT_FALSE(pacer.isPaused());
}

}  // namespace
}  // namespace cinderpath
