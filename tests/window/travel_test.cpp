/// A portal to another map, clicked in the real window.
#include <gmock/gmock.h>

#include "io/text_file.h"
#include "window/running_game.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

/// Three tiles north of the yard's start, to go before its second object.
std::string portalTo(const std::string& map) {
    return R"({"id": 90, "name": "gate", "type": "portal", "x": 408, "y": 264, "point": true,
               "properties": [{"name": "map", "type": "file", "value": ")" +
           map + R"("}]}, {"id": 2,)";
}

TEST(PortalInPlay, SaysWhyItFailsThenTravelsOnceTheMapIsThereAndTheRecordingVerifies) {
    const Home home;
    home.replaceInGameFile("maps/first.tmj", R"({"id": 2,)", portalTo("cellar.tmj"));
    const std::string recording = home.folder.write("trip.recording", "");

    RunningGame game(home, {"play", home.firstMap(), "--record", recording});
    game.clickOn({8.5, 5.5});
    ASSERT_TRUE(game.eventuallyTraces(R"("departed")"));

    // No tick runs until the journey has failed.
    const std::size_t recorded = readTextFile(recording).size();
    ASSERT_TRUE(waitUntil([&] { return readTextFile(recording).size() > recorded + 200; }));

    home.folder.write("game/maps/cellar.tmj",
                      readTextFile(sourceFolder() / "tests/scenarios/travel/cellar.tmj"));
    game.clickOn({8.5, 5.5});
    ASSERT_TRUE(eventuallyHolds(recording, "cellar"));

    // From the cellar's start to its flask.
    pointAtPixel({640 - 4 * 48, 360});
    xdotool({"click", "1"});
    EXPECT_TRUE(game.eventuallyTraces(R"("target": "flask")"));
    EXPECT_THAT(game.end().errors, HasSubstr("the portal 'gate'"));

    EXPECT_THAT(Program(home.command({"replay", recording, "--verify"})).wait().output,
                testing::ContainsRegex("^SAME [0-9]+ ticks in 1 take"));
}

TEST(PortalInPlay, IsTheWayOnFromAWonMapAndStartingOverThenBeginsTheNewOne) {
    const Home home;
    home.replaceInGameFile("maps/first.tmj", R"({"id": 2,)", portalTo("second.tmj"));
    const std::string recording = home.folder.write("trip.recording", "");

    RunningGame game(home, {"play", home.firstMap(), "--record", recording});
    game.clickOn({2.5, 2.5});
    ASSERT_TRUE(game.eventuallyTraces(R"("picked_up", "entity": "hero", "target": "cinder")"));

    xdotool({"key", "Return"});
    ASSERT_TRUE(eventuallyHolds(recording, R"("travel": "game_map", "source": "second.tmj")"));

    // The pause menu's third button.
    xdotool({"key", "Escape", "Down", "Down", "Return"});
    EXPECT_TRUE(eventuallyHolds(recording, R"("take": "game_map", "source": "second.tmj")"));
    game.end();

    EXPECT_THAT(Program(home.command({"replay", recording, "--verify"})).wait().output,
                testing::ContainsRegex("^SAME [0-9]+ ticks in 2 takes"));
}

}  // namespace
}  // namespace cinderpath
