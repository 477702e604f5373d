/// Files saved while the real window is open.
#include <sstream>

#include <gmock/gmock.h>

#include "io/json/json_document.h"
#include "io/text_file.h"
#include "window/running_game.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const std::string secondObject = R"({"id": 2,)";

/// In the yard's pixels.
void addObject(const Home& home, const std::string& keys, const std::string& map = "first.tmj") {
    home.replaceInGameFile("maps/" + map, secondObject, "{" + keys + "}, " + secondObject);
}

bool eventuallyReloads(const RunningGame& game, std::size_t times) {
    return waitUntil([&] { return countOf(R"("reloaded")", game.trace()) >= times; });
}

bool doTicksRise(const std::string& trace) {
    std::vector<double> ticks;
    std::istringstream lines(trace);
    for (std::string line; std::getline(lines, line);) {
        ticks.push_back(JsonDocument("trace", line).root()["tick"].number());
    }
    return std::ranges::is_sorted(ticks);
}

/// Of the red rim that a fault has, across the top of the screen.
int countAlarmPixels(const sf::Image& frame) {
    int count = 0;
    for (unsigned x = 300; x < 980; ++x) {
        const sf::Color pixel = frame.getPixel(x, 64);
        count += static_cast<int>(pixel.r > 150 && pixel.g < 70);
    }
    return count;
}

TEST(LiveReload, PutsANewItemByTheHeroWhoStaysAndTheRecordingVerifies) {
    const Home home;
    const std::string recording = home.folder.write("game/data/edit.recording", "");
    RunningGame game(home, {"play", home.firstMap(), "--record", recording, "--time-reloads"});
    game.clickOn({5.5, 7.5});
    ASSERT_TRUE(game.eventuallyTraces(R"("arrived")"));
    const std::vector<Vec2> walked = game.heroTrail();

    addObject(home,
              R"("id": 90, "name": "gift", "type": "bow", "x": 264, "y": 264, "point": true)");
    ASSERT_TRUE(eventuallyReloads(game, 1));
    home.setHero("speed", 6);
    ASSERT_TRUE(eventuallyReloads(game, 2));

    game.clickOn({5.5, 5.5});
    ASSERT_TRUE(game.eventuallyTraces(R"("picked_up", "entity": "hero", "target": "gift")"));
    const std::vector<Vec2> trail = game.heroTrail();
    EXPECT_LT(distance(trail.at(walked.size()), walked.back()), 0.11);
    EXPECT_NEAR(distance(trail.at(walked.size() + 3), trail.at(walked.size() + 2)), 0.1, 0.002);

    EXPECT_THAT(game.end().errors,
                ContainsRegex("^reloaded first.tmj[^\n]*\nreloaded hero.json[^\n]*\n$"));
    EXPECT_TRUE(doTicksRise(game.trace()));
    const Outcome verdict = Program(home.command({"replay", recording, "--verify"})).wait();
    EXPECT_EQ(verdict.status, 0);
    EXPECT_THAT(verdict.output, AllOf(ContainsRegex("^SAME"), HasSubstr("Take 1 was played on")));
    EXPECT_EQ(Program(home.command({"replay", recording, "--verify", "--take", "1"})).wait().status,
              1);
}

TEST(LiveReload, ShowsABrokenSaveAndGoesOnWithTheLastGoodOne) {
    const Home home;
    RunningGame game(home, {8.5, 8.5});
    home.replaceInGameFile("maps/first.tmj", R"("width": 24)", R"("width": 24 24)");
    ASSERT_TRUE(game.eventuallyTraces(R"("reload_failed")"));

    game.clickOn({9.5, 12.5});
    EXPECT_TRUE(game.eventuallyTraces(R"("picked_up")"));
    EXPECT_THAT(game.end().errors, ContainsRegex("not reloaded: .*first.tmj: line 3, column"));
    EXPECT_GT(countAlarmPixels(game.lastFrame()), 300);
}

TEST(LiveReload, ClearsTheFaultWithAGoodSaveAndStaysPaused) {
    const Home home;
    RunningGame game(home, {8.5, 8.5});
    game.clickOn({5.5, 7.5});
    ASSERT_TRUE(game.eventuallyTraces(R"("arrived")"));
    xdotool({"key", "p"});
    home.folder.write("game/data/pawns/half.json", "{");
    ASSERT_TRUE(game.eventuallyTraces(R"("reload_failed")"));

    // A wall on the hero, from x = 3 to 6.
    addObject(home, R"("id": 90, "type": "wall", "x": 144, "y": 240, "width": 144, "height": 240)");
    remove(home.folder.path() / "game/data/pawns/half.json");
    ASSERT_TRUE(game.eventuallyTraces(R"("reloaded", "entity": "hero", "at": [6.3)"));

    // Two more saves give a hero that is not paused the time to walk.
    const std::size_t steps = game.heroTrail().size();
    pointAtPixel({900, 360});
    xdotool({"click", "1"});
    home.folder.write("game/data/pawns/half.json", "{{");
    ASSERT_TRUE(waitUntil(
        [&] { return game.trace().find("reload_failed") != game.trace().rfind("reload_failed"); }));
    remove(home.folder.path() / "game/data/pawns/half.json");
    home.setHero("speed", 5);
    ASSERT_TRUE(eventuallyReloads(game, 2));

    game.end();
    EXPECT_EQ(game.heroTrail().size(), steps);
    EXPECT_EQ(countAlarmPixels(game.lastFrame()), 0);
}

TEST(LiveReload, OfArtAndSoundInADesignersFolderShowsAndLeavesTheTakeAlone) {
    const Home home;
    const std::string mod = home.folder.write("mod/rules.json", "{}").parent_path();
    const std::string recording = home.folder.write("mod/art.recording", "");
    RunningGame game(home, {"play", home.firstMap(), "--data", mod, "--record", recording});

    home.folder.write("mod/materials.json", R"({"lime": {"colour": "#00ff00", "glow": 1}})");
    ASSERT_TRUE(game.eventuallyTraces("materials.json"));
    home.folder.write("mod/models/cinder.json",
                      R"({"parts": [{"material": "lime", "ball": [2, 2, 2]}]})");
    ASSERT_TRUE(game.eventuallyTraces("cinder.json"));
    home.folder.write("mod/sounds/door_close.json",
                      R"({"layers": [{"wave": "sine", "pitch": 220, "release": 0.1}]})");
    ASSERT_TRUE(game.eventuallyTraces("door_close.json"));
    home.folder.write("mod/interface/minimap_frame.svg",
                      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">
                         <rect width="1" height="1" fill="#f0f"/></svg>)");
    ASSERT_TRUE(game.eventuallyTraces("minimap_frame.svg"));
    game.end();

    const sf::Image frame = game.lastFrame();
    const sf::Color ball = frame.getPixel(640 - 6 * 48, 360 - 6 * 48);
    EXPECT_GT(ball.g, ball.r + 100);
    EXPECT_EQ(frame.getPixel(1180, 120), sf::Color::Magenta);
    EXPECT_THAT(game.trace(), Not(HasSubstr("afresh")));
    EXPECT_THAT(
        Program(home.command({"replay", recording, "--verify", "--data", mod})).wait().output,
        ContainsRegex("^SAME [0-9]+ ticks in 1 take[^\n]*\n$"));
}

TEST(LiveReload, OfATilesetsPictureShowsItButNotHalfOfIt) {
    const Home home;
    const auto paint = [&home](sf::Color colour) {
        sf::Image image;
        image.create(48, 48, colour);
        return image.saveToFile(home.folder.path() / "game/maps/tile.png");
    };
    ASSERT_TRUE(paint(sf::Color::Red));
    home.folder.write("game/maps/tile.tsx",
                      R"(<tileset name="t" tilewidth="48" tileheight="48" tilecount="1" columns="1">
                         <image source="tile.png" width="48" height="48"/></tileset>)");
    home.replaceInGameFile("maps/first.tmj", R"("tilesets": [])",
                           R"("tilesets": [{"firstgid": 1, "source": "tile.tsx"}])");
    addObject(home, R"("id": 90, "gid": 1, "x": 240, "y": 432, "width": 48, "height": 48)");

    RunningGame game(home, {8.5, 8.5});
    ASSERT_TRUE(paint(sf::Color::Blue));
    ASSERT_TRUE(game.eventuallyTraces(R"("kept", "text": "tile.png")"));
    resize_file(home.folder.path() / "game/maps/tile.png", 40);
    ASSERT_TRUE(game.eventuallyTraces("tile.png: cannot read it"));

    game.end();
    EXPECT_EQ(game.lastFrame().getPixel(640 - 3 * 48, 360), sf::Color::Blue);
}

TEST(LiveReload, AtTheTitleChangesItsPlaces) {
    const Home home;
    const std::string recording = home.folder.write("title.recording", "");

    // Only the second save shows in the recording, and it cannot be taken before the first.
    RunningGame game(home, {"play", "--record", recording});
    home.folder.write("game/data/places.json", R"([{"map": "second.tmj", "name": "Only"}])");
    home.setHero("speed", 5);
    ASSERT_TRUE(eventuallyHolds(recording, R"({"reload")"));

    xdotool({"key", "Return"});
    EXPECT_TRUE(eventuallyHolds(recording, R"("take": "game_map", "source": "second.tmj")"));
}

TEST(LiveReload, OfAMapThatWasLeftShowsOnComingBack) {
    const Home home;
    const std::string portal = R"("id": 90, "name": "gate", "type": "portal", "x": 408, "y": 264,
        "point": true, "properties": [{"name": "map", "type": "file", "value": ")";
    addObject(home, portal + R"(second.tmj"}])");
    addObject(home, portal + R"(first.tmj"}])", "second.tmj");

    RunningGame game(home, {"play", home.firstMap()});
    game.clickOn({8.5, 5.5});
    ASSERT_TRUE(game.eventuallyTraces(R"("departed")"));
    addObject(home,
              R"("id": 91, "name": "foe", "type": "ghoul", "x": 300, "y": 408, "point": true)");
    ASSERT_TRUE(game.eventuallyTraces(R"("at": [8.5, 8.5], "result": "afresh")"));
    EXPECT_THAT(game.trace(), Not(HasSubstr("foe")));

    pointAtPixel({640, 360 - 3 * 48});
    xdotool({"click", "1"});
    EXPECT_TRUE(game.eventuallyTraces(R"("entity": "foe")"));
}

TEST(LiveReload, RaisesADeadHeroAndClosesTheMenu) {
    const Home home;
    home.setHero("health", 1);
    addObject(home, R"("id": 90, "type": "ghoul", "x": 408, "y": 360, "point": true)");
    RunningGame game(home, {"play", home.firstMap()});
    ASSERT_TRUE(game.eventuallyTraces(R"("died", "entity": "hero")"));

    home.folder.write("game/maps/first.tmj", readTextFile(yard()));
    ASSERT_TRUE(eventuallyReloads(game, 1));
    pointAtPixel({400, 300});
    xdotool({"click", "1"});
    EXPECT_TRUE(game.eventuallyTraces(R"("arrived", "entity": "hero")"));
}

}  // namespace
}  // namespace cinderpath
