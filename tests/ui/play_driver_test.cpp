/// The same hands at any frame rate and speed, through the driver that the game loop uses.

#include "ui/play_driver.h"

#include <span>

#include <gtest/gtest.h>

#include "support/stage.h"

namespace cinderpath {
namespace {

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

/// What the player does in each half second, which is when all three rates begin a frame: a click,
/// a held walk that turns, and a held second attack.
const std::vector<std::vector<InputEvent>> gestures{
    {PointerMoved{{760, 300}}, ControlChanged{Control::Primary, true},
     ControlChanged{Control::Primary, false}},
    {PointerMoved{{900, 380}}, ControlChanged{Control::Primary, true}},
    {},
    {PointerMoved{{700, 480}}},
    {ControlChanged{Control::Primary, false}, ControlChanged{Control::Secondary, true}},
    {},
    {},
    {ControlChanged{Control::Secondary, false}}};

struct Ending {
    Ticks tick = 0;
    Vec2 hero;
    Vec2 ghoul;
    double mana = 0;
};

Ending playAt(int framesASecond) {
    Stage stage(R"({"name": "hero", "kind": "hero", "at": [5, 7]},
                   {"name": "ghoul", "kind": "ghoul", "at": [19, 4]})",
                "[[9, 5], [10, 5], [10, 7], [9, 7]]");
    PlayDriver driver([&](double share) {
        return Scene(stage.simulation, {1280, 720}, {}, share);
    });
    const auto tick = [&stage](std::span<const Command> commands) {
        stage.simulation.tick(commands);
        return true;
    };

    // No gesture falls on the very edge of a tick, where rounding would pick the side.
    driver.advance(secondsPerTick / 2, tick);

    for (const std::vector<InputEvent>& gesture : gestures) {
        for (const InputEvent& event : gesture) {
            driver.handle(event);
        }
        for (int frame = 0; frame < framesASecond / 2; ++frame) {
            driver.advance(1.0 / framesASecond, tick);
        }
    }

    const World& world = stage.simulation.world();
    return {world.now, stage.positionOf("hero"), stage.positionOf("ghoul"),
            world.manas.at(stage["hero"]).current};
}

TEST(FrameRate, TheSameInputGivesTheSameStateAt10And60And144) {
    const Ending usual = playAt(60);
    ASSERT_GT(distance(usual.hero, {5, 7}), 4);
    ASSERT_LT(usual.mana, 60);

    for (const int rate : {10, 144}) {
        const Ending other = playAt(rate);
        EXPECT_EQ(other.tick, usual.tick) << rate;
        EXPECT_LT(distance(other.hero, usual.hero), 1e-6) << rate;
        EXPECT_LT(distance(other.ghoul, usual.ghoul), 1e-6) << rate;
        EXPECT_EQ(other.mana, usual.mana) << rate;
    }
}

}  // namespace
}  // namespace cinderpath
