#include "ui/input/gamepad.h"

#include <gmock/gmock.h>

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Such as "+Gamepad A" for a press, "-Gamepad A" for a release, and "stick" or "centred".
std::vector<std::string> wordsFor(const std::vector<WindowEvent>& events) {
    std::vector<std::string> words;
    for (const WindowEvent& event : events) {
        if (const auto* key = std::get_if<KeyChanged>(&event)) {
            words.push_back((key->isDown ? "+" : "-") + std::string(key->key));
        } else {
            words.emplace_back(std::get<StickMoved>(event).tilt == Vec2{} ? "centred" : "stick");
        }
    }
    return words;
}

TEST(Gamepad, OneThatIsPulledOutLetsGoOfEverything) {
    Gamepad gamepad;
    const PadReading held{.buttons = 0b1, .leftStick = {1, 0}};
    EXPECT_THAT(wordsFor(gamepad.changesIn({held})), ElementsAre("stick", "+Gamepad A"));
    EXPECT_THAT(gamepad.changesIn({held}), IsEmpty());
    EXPECT_THAT(wordsFor(gamepad.changesIn({})), ElementsAre("centred", "-Gamepad A"));
}

TEST(Gamepad, OfTwoTheOneInHandIsHeardInItsMakersOrder) {
    Gamepad gamepad;
    const PadReading resting{.leftStick = {0.1, -0.1}, .leftTrigger = 0};
    EXPECT_THAT(gamepad.changesIn({resting}), IsEmpty());
    EXPECT_THAT(wordsFor(gamepad.changesIn({resting, {.isSony = true, .buttons = 0b100}})),
                ElementsAre("+Gamepad Y"));
}

TEST(Gamepad, AHalfPulledTriggerDoesNotChatter) {
    Gamepad gamepad;
    EXPECT_THAT(wordsFor(gamepad.changesIn({{.rightTrigger = 0.1}})), ElementsAre("+Gamepad RT"));
    EXPECT_THAT(gamepad.changesIn({{.rightTrigger = -0.1}}), IsEmpty());
    EXPECT_THAT(wordsFor(gamepad.changesIn({{.rightTrigger = -0.9}})), ElementsAre("-Gamepad RT"));
}

}  // namespace
}  // namespace cinderpath
