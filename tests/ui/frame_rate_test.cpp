/// The same hands at different frame rates, driven as the game loop drives them.
#include <gtest/gtest.h>

#include "support/stage.h"
#include "ui/player_input.h"
#include "ui/tick_pacer.h"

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
    PlayerInput input;
    const auto sceneAt = [&](double share) {
        return Scene(stage.simulation, {1280, 720}, {}, share);
    };

    // No gesture falls on the very edge of a tick, where rounding would pick the side.
    TickPacer pacer;
    pacer.advance(secondsPerTick / 2);

    for (const std::vector<InputEvent>& gesture : gestures) {
        for (const InputEvent& event : gesture) {
            input.handle(event, sceneAt(pacer.share()));
        }
        for (int frame = 0; frame < framesASecond / 2; ++frame) {
            for (int due = pacer.advance(1.0 / framesASecond); due > 0; --due) {
                stage.run(1, input.takeCommands(sceneAt(1)));
            }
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
