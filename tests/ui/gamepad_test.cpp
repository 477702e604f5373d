#include "ui/input/gamepad.h"

#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/input/player_input.h"
#include "ui/menu/menu.h"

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

class PadInMenus : public testing::Test {
protected:
    PadInMenus() { menu.update(0, {1280, 720}, Quality::High); }

    MenuResponse press(std::string_view button) { return menu.handle(KeyChanged{button, true}); }
    void tilt(Vec2 to) { menu.handle(StickMoved{Stick::Left, to}); }

    Settings settings;
    Menu menu{std::vector<Place>(2), settings};
};

TEST_F(PadInMenus, ReachesTheOptionsAndStartsTheGameFromTheTitle) {
    menu.open(Page::Title);
    press(pad::down);
    tilt({0, 0.7});
    tilt({0.1, 1});
    press(pad::a);
    ASSERT_EQ(menu.page().page, Page::Options);

    press(pad::left);
    EXPECT_EQ(settings.masterVolume, Settings{}.masterVolume - 5);

    press(pad::b);
    tilt({});
    tilt({0, -1});
    const MenuResponse response = press(pad::a);
    EXPECT_EQ(response.request, Job::Enter);
    EXPECT_EQ(response.place, 1);
}

TEST_F(PadInMenus, WhatIsLeftOverFromAFightDoesNotAnswerAnEnding) {
    tilt({0, 1});
    menu.open(Page::Death);
    EXPECT_EQ(press(pad::a).request, std::nullopt);

    menu.update(2, {1280, 720}, Quality::High);
    tilt({0, 0.9});
    EXPECT_EQ(press(pad::a).request, Job::StartOver);
}

class Steered : public testing::Test {
protected:
    Scene scene() const { return {stage.simulation, {1280, 720}, GlyphWidths{}}; }

    std::vector<Command> tickAfter(const InputEvent& event) {
        input.handle(event, scene());
        std::vector<Command> commands = input.takeCommands(scene());
        stage.run(1, commands);
        return commands;
    }

    Stage stage{R"({"name": "hero", "kind": "hero", "at": [5, 7]},
                   {"name": "foe", "kind": "dummy", "at": [3.5, 7]},
                   {"name": "potion", "kind": "health_potion", "at": [5, 5.5]})"};
    PlayerInput input;
};

TEST_F(Steered, ByKeysOrAStickTheHeroStopsWhenTheFocusIsLost) {
    for (const InputEvent& event :
         {inputFor({"D", true}, {}).value(), InputEvent{StickMoved{Stick::Left, {1, 0}}}}) {
        const Vec2 before = stage.positionOf("hero");
        tickAfter(event);
        const Vec2 after = stage.positionOf("hero");
        EXPECT_GT(after.x, before.x);

        EXPECT_THAT(tickAfter(FocusLost{}), ElementsAre(Command{Stop{stage["hero"]}}));
        EXPECT_EQ(stage.positionOf("hero"), after);
    }
}

TEST_F(Steered, ByAPadTheHighlightIsOnWhatAButtonWouldActOn) {
    input.setUsesPad(true);
    EXPECT_EQ(input.hovered(scene()), stage["potion"]);

    tickAfter(StickMoved{Stick::Right, {-1, 0}});
    EXPECT_EQ(input.hovered(scene()), stage["foe"]);
}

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

}  // namespace
}  // namespace cinderpath
