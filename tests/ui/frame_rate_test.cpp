/// The same hands at different frame rates, through the driver that the game loop uses.
#include <gtest/gtest.h>

#include "support/stage.h"
#include "ui/play_driver.h"

namespace cinderpath {
namespace {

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
