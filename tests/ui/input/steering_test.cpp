#include "ui/input/steering.h"

#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/input/player_input.h"
#include "ui/input/window_event.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;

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

}  // namespace
}  // namespace cinderpath
