/// The keys that pause, run one tick and change the speed.
#include "ui/tick_pacer.h"

#include <gtest/gtest.h>

#include "support/stage.h"
#include "ui/play_driver.h"

namespace cinderpath {
namespace {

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

TEST(PausedPlay, AnOrderWaitsForTheNextTick) {
    Stage stage(R"({"name": "hero", "kind": "hero", "at": [5, 7]})");
    PlayDriver driver([&](double share) {
        return Scene(stage.simulation, {1280, 720}, {}, share);
    });
    std::vector<std::size_t> commandsOfTicks;
    const auto tick = [&](std::span<const Command> commands) {
        commandsOfTicks.push_back(commands.size());
        stage.simulation.tick(commands);
        return true;
    };

    driver.pacer().setPaused(true);
    driver.handle(PointerMoved{{800, 360}});
    driver.handle(ControlChanged{Control::Primary, true});
    driver.handle(ControlChanged{Control::Primary, false});
    driver.advance(5, tick);
    driver.pacer().handle({".", true}, {});
    driver.advance(5, tick);

    EXPECT_EQ(commandsOfTicks, std::vector<std::size_t>{1});
    EXPECT_GT(stage.positionOf("hero").x, 5);
}

class PacedPlay : public testing::Test {
protected:
    void play(double seconds) {
        for (int frame = 0; frame < toTicks(seconds); ++frame) {
            driver.advance(secondsPerTick, [this](std::span<const Command> commands) {
                stage.simulation.tick(commands);
                return true;
            });
        }
    }

    /// Where it was on the map.
    Vec2 pressAt(Vec2 pixel) {
        driver.handle(PointerMoved{pixel});
        driver.handle(ControlChanged{Control::Primary, true});
        return driver.shownScene().camera.toWorld(pixel);
    }

    void tap(const std::string& key, Vec2 way) {
        driver.handle(SteeringKeyChanged{key, way, true});
        driver.handle(SteeringKeyChanged{key, way, false});
    }

    Stage stage{R"({"name": "hero", "kind": "hero", "at": [5, 7]})"};
    PlayDriver driver{[this](double share) {
        return Scene(stage.simulation, {1280, 720}, {}, share);
    }};
};

TEST_F(PacedPlay, AClickIsStillAClickAtEightTimesTheSpeed) {
    for (int doubling = 0; doubling < 3; ++doubling) {
        driver.pacer().handle({"]", true}, {});
    }
    const Vec2 goal = pressAt({800, 360});
    play(0.1);
    driver.handle(ControlChanged{Control::Primary, false});
    play(1);

    EXPECT_LT(distance(stage.positionOf("hero"), goal), 0.01);
}

TEST_F(PacedPlay, AKeyThatIsTappedInAPauseLeavesAQueuedRouteAlone) {
    driver.pacer().setPaused(true);
    tap("W", {0, -1});
    driver.handle(ControlChanged{Control::Queue, true});
    pressAt({800, 360});
    driver.handle(ControlChanged{Control::Primary, false});
    const Vec2 goal = pressAt({800, 260});
    driver.handle(ControlChanged{Control::Primary, false});
    tap("A", {-1, 0});

    driver.pacer().setPaused(false);
    play(0.1);
    EXPECT_TRUE(stage.simulation.state().queues.contains(stage["hero"]));
    play(3);
    EXPECT_LT(distance(stage.positionOf("hero"), goal), 0.01);
}

}  // namespace
}  // namespace cinderpath
