/// New games, saves and loads in the real window, on an act whose first map is the yard.
#include <gmock/gmock.h>

#include "io/json/json_forms.h"
#include "io/saves/save_folder.h"
#include "io/text_file.h"
#include "window/running_game.h"

namespace cinderpath {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class Saving : public testing::Test {
protected:
    Saving() { home.folder.write("game/maps/road.tmj", readTextFile(yard())); }

    bool eventuallyHas(const std::string& slot) const {
        return waitUntil([&] { return saves.look(slot).latest.isSound(); });
    }

    static Vec2 placeOfHeroIn(const SaveCopy& copy) {
        const JsonDocument save(copy.file);
        const JsonNode state = save.root()["states"].element(0);
        return readPoint(state["world"]["footprints"][state["focus"].text()]["at"]);
    }

    /// A tile to the east, from where the hero stands. Gives the place after its first step.
    static Vec2 stroll(const RunningGame& game) {
        const auto arrivals = [&game] {
            return game.trace().rfind(R"("arrived", "entity": "hero")");
        };
        const std::size_t steps = game.heroTrail().size();
        const std::size_t before = arrivals();
        pointAtPixel({688, 360});
        xdotool({"click", "1"});
        EXPECT_TRUE(waitUntil([&] { return arrivals() != before; }));
        return game.heroTrail().at(steps);
    }

    void putFrailHeroBeforeGhoul() const {
        home.setHero("health", 1);
        home.replaceInGameFile("maps/road.tmj", R"("type": "health_potion")", R"("type": "ghoul")");
        home.replaceInGameFile("maps/road.tmj", R"("x": 408, "y": 408)", R"("x": 456, "y": 648)");
    }

    std::string verdict() const {
        return Program(home.command({"replay", recording, "--verify"})).wait().output;
    }

    Home home;
    SaveFolder saves{home.folder.path() / "share/cinderpath/saves"};
    std::string recording = home.folder.write("play.recording", "");
};

TEST_F(Saving, AQuickLoadGoesBackToTheQuickSaveAndTheRecordingVerifies) {
    RunningGame game(home, {"play", "--record", recording});
    xdotool({"key", "Return", "Return"});
    ASSERT_TRUE(
        eventuallyHolds(recording, R"("difficulty": "warden", "level": 1, "new_game": true)"));
    stroll(game);
    xdotool({"key", "F5"});
    ASSERT_TRUE(eventuallyHas("quick"));
    stroll(game);

    xdotool({"key", "F9"});
    ASSERT_TRUE(eventuallyHolds(recording, R"("take": "save")"));
    EXPECT_LT(distance(stroll(game), placeOfHeroIn(saves.look("quick").latest)), 0.2);

    EXPECT_EQ(game.end().errors, "");
    EXPECT_THAT(verdict(), ContainsRegex("^SAME [0-9]+ ticks in 2 takes"));
}

TEST_F(Saving, QuittingSavesAndContinueGoesOnFromThere) {
    RunningGame first(home, {"play", "--record", recording});
    xdotool({"key", "Return", "Down", "Return"});
    ASSERT_TRUE(eventuallyHolds(recording, "cinderborn"));
    stroll(first);
    xdotool({"key", "Escape", "Up", "Return"});
    ASSERT_EQ(first.waitForEnd().status, 0);
    EXPECT_EQ(saves.look("auto").latest.verdict.summary.difficulty, "cinderborn");

    RunningGame second(home, {"play", "--record", recording});
    xdotool({"key", "Return"});
    ASSERT_TRUE(eventuallyHolds(recording, "auto.json"));
    EXPECT_LT(distance(stroll(second), first.heroTrail().back()), 0.2);
}

TEST_F(Saving, OneThatIsCutShortOffersItsBackupWhichLoads) {
    RunningGame first(home, {"play", home.folder.path() / "game/maps/road.tmj", "--level", "3"});
    xdotool({"key", "Escape", "Down", "Return", "Return", "Escape", "Escape"});
    ASSERT_TRUE(eventuallyHas("slot-1"));
    stroll(first);
    xdotool({"key", "Escape", "Down", "Return", "Up", "Return", "Left", "Return"});
    ASSERT_TRUE(waitUntil([this] { return saves.look("slot-1").backup.isSound(); }));
    first.end();

    // A map that is played by itself leaves the story's autosave alone.
    EXPECT_EQ(saves.look("auto").latest.verdict.health, SaveHealth::Missing);
    const SlotCopies copies = saves.look("slot-1");
    resize_file(copies.latest.file, file_size(copies.latest.file) / 2);

    RunningGame second(home, {"play", "--record", recording});
    xdotool({"key", "Return", "Return"});
    ASSERT_TRUE(eventuallyHolds(recording, "slot-1.backup.json"));
    EXPECT_LT(distance(stroll(second), placeOfHeroIn(copies.backup)), 0.2);
}

TEST_F(Saving, AnAutosaveThatFailsKeepsThePlayerInTheGame) {
    const std::string newer = R"({"save": "cinderpath", "format": 2})";
    const std::filesystem::path file = home.folder.write("share/cinderpath/saves/auto.json", newer);
    RunningGame game(home, {"play", "--record", recording});
    xdotool({"key", "Return", "Return"});
    ASSERT_TRUE(eventuallyHolds(recording, "road.tmj"));
    stroll(game);

    xdotool({"key", "Escape", "Up", "Return", "Escape"});
    stroll(game);
    EXPECT_THAT(game.end().errors, HasSubstr("auto.json: a later release has saved here"));
    EXPECT_EQ(readTextFile(file), newer);
}

TEST_F(Saving, ALiveReloadKeepsTheCareerAndTheRecordingVerifies) {
    RunningGame game(home, {"play", home.folder.path() / "game/maps/road.tmj", "--level", "4",
                            "--difficulty", "wanderer", "--record", recording});
    stroll(game);
    const Vec2 stood = game.heroTrail().back();
    home.setHero("speed", 6);
    ASSERT_TRUE(game.eventuallyTraces(R"("reloaded")"));
    EXPECT_LT(distance(stroll(game), stood), 0.2);

    xdotool({"key", "F5"});
    ASSERT_TRUE(eventuallyHas("quick"));
    game.end();
    EXPECT_EQ(saves.look("quick").latest.verdict.summary.level, 4);
    EXPECT_EQ(saves.look("quick").latest.verdict.summary.difficulty, "wanderer");
    EXPECT_THAT(verdict(), ContainsRegex("^SAME"));
}

TEST_F(Saving, ADeathInACareerOpensNoMenu) {
    putFrailHeroBeforeGhoul();
    RunningGame game(home, {"play", home.folder.path() / "game/maps/road.tmj", "--level", "1"});
    ASSERT_TRUE(game.eventuallyTraces(R"("revived")"));

    // A menu would have taken the key.
    EXPECT_TRUE(waitUntil([this] {
        xdotool({"key", "F5"});
        return saves.look("quick").latest.isSound();
    }));
}

TEST_F(Saving, QuittingWhileDeadStillSavesTheStory) {
    putFrailHeroBeforeGhoul();
    RunningGame game(home, {"play"});
    xdotool({"key", "Return", "Return"});
    ASSERT_TRUE(game.eventuallyTraces(R"("died")"));

    game.end();
    EXPECT_TRUE(saves.look("auto").latest.isSound());
}

}  // namespace
}  // namespace cinderpath
