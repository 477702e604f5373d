#include "ui/input/window_event.h"

#include <gtest/gtest.h>

#include "ui/input/gamepad.h"

namespace cinderpath {
namespace {

TEST(ArrowKeys, SteerUnlessTheyAreBoundToSomethingElse) {
    KeyBindings bindings;
    bindings.bind(Action::Map, keys::up);
    bindings.bind(Action::SteerLeft, keys::right);

    EXPECT_FALSE(inputFor({keys::up, true}, bindings));
    EXPECT_EQ(std::get<SteeringKeyChanged>(inputFor({keys::right, true}, bindings).value()).way,
              (Vec2{-1, 0}));
    EXPECT_EQ(std::get<SteeringKeyChanged>(inputFor({keys::down, true}, bindings).value()).way,
              (Vec2{0, 1}));
}

TEST(Bindings, GiveEachKeyItsMeaningAndTakeItFromTheOldOne) {
    KeyBindings bindings;
    bindings.bind(actionOfSlot(2), "V");
    bindings.bind(Action::SecondAttack, "K");

    EXPECT_EQ(std::get<SlotKeyPressed>(inputFor({"V", true}, bindings).value()).slot, 2);
    EXPECT_EQ(std::get<ControlChanged>(inputFor({"K", false}, bindings).value()).control,
              Control::Secondary);
    EXPECT_FALSE(inputFor({"3", true}, bindings));
    EXPECT_FALSE(inputFor({keys::rightClick, true}, bindings));
    EXPECT_FALSE(inputFor({"V", true, true}, bindings));
}

}  // namespace
}  // namespace cinderpath
