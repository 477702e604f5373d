/// Recordings made in this process, and checked by the real program in another.
#include <cstdlib>
#include <iostream>

#include <gmock/gmock.h>

#include "io/recording/recording_file.h"
#include "io/text_file.h"
#include "io/tiled/load_map.h"
#include "playthrough/recording/hashes.h"
#include "playthrough/recording/recorder.h"
#include "support/program.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class ReplayCommand : public testing::Test {
protected:
    /// A copy of the game's data, and a recording of two starts on a map beside it.
    void SetUp() override {
        copy(sourceFolder() / "data", folder.path() / "data",
             std::filesystem::copy_options::recursive);
        const auto map =
            folder.write("yard.tmj", readTextFile(sourceFolder() / "tests/window/yard.tmj"));

        const GameData& data = shippedData();
        const Level level = loadMap(map, data.catalog, data.conventions).level;
        Playthrough playthrough(data.catalog, withHero(level, data.catalog), 5, map);

        RecordingFile output(file);
        Recorder recorder(data.catalog, [&output](const auto& lines) { output.write(lines); });
        for (const char* item : {"cinder", "potion"}) {
            playthrough.restart();
            recorder.beginMap(playthrough, 5, addressOf(map, sourceFolder() / "maps"));
            const Command fetch = GiveOrder{playthrough.entityNamed("hero"), OrderKind::PickUp,
                                            playthrough.entityNamed(item)};
            for (int tick = 0; tick < 150; ++tick) {
                const std::span commands(&fetch, tick == 10 ? 1 : 0);
                recorder.noteCommands(commands);
                playthrough.tick(commands);
                recorder.noteState();
            }
        }
        recorder.finish();
    }

    Outcome run(std::vector<std::string> words) const {
        words.insert(words.begin(),
                     {"env", "-u", "DISPLAY", "CINDERPATH_HOME=" + folder.path().string(),
                      "XDG_CACHE_HOME=" + folder.path().string(), CINDERPATH_PROGRAM});
        return Program(words).wait();
    }

    Outcome verify() const { return run({"replay", file, "--verify"}); }

    /// At the last place that has `from`.
    void edit(const std::string& name, const std::string& from, const std::string& to) const {
        std::string text = readTextFile(folder.path() / name);
        folder.write(name, text.replace(text.rfind(from), from.size(), to));
    }

    ScratchFolder folder;
    std::string file = folder.path() / "a bug.recording";
};

TEST_F(ReplayCommand, VerifiesEveryTakeWithNoDisplay) {
    const Outcome outcome = verify();

    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, StartsWith("SAME 300 ticks in 2 takes"));
    EXPECT_THAT(outcome.output, Not(HasSubstr("differs")));
    EXPECT_EQ(outcome.errors, "");
}

TEST_F(ReplayCommand, NamesTheFirstTickThatDiffers) {
    edit(file, R"("pick_up")", R"("follow")");
    const Outcome outcome = verify();

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, StartsWith("DIFFERS at tick 10 (0.17 s) of take 2"));
    EXPECT_EQ(run({"replay", file, "--verify", "--take", "1"}).status, 0);
}

TEST_F(ReplayCommand, SaysWhichContentDiffers) {
    edit("data/pawns/hero.json", R"("speed": )", R"("speed": 1)");
    const Outcome outcome = verify();

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, StartsWith("DIFFERS at tick 10 (0.17 s) of take 1"));
    EXPECT_THAT(outcome.output, HasSubstr("The content differs: kind hero in data/ changed."));
    EXPECT_THAT(outcome.output, Not(HasSubstr("the map")));

    edit("yard.tmj", R"("x": 528)", R"("x": 529)");
    EXPECT_THAT(verify().output, HasSubstr("yard.tmj changed."));
}

TEST_F(ReplayCommand, SaysThatTheBuildDiffersEvenIfNoTickDoes) {
    edit(file, R"("build": ")", R"("build": "older )");
    const Outcome outcome = verify();

    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, HasSubstr("The build differs: it was 'older "));
}

TEST_F(ReplayCommand, FindsAMapThatWasSentWithTheRecording) {
    const ScratchFolder inbox;
    copy(file, inbox.path() / "sent");
    rename(folder.path() / "yard.tmj", inbox.path() / "yard.tmj");

    EXPECT_EQ(run({"replay", inbox.path() / "sent", "--verify"}).status, 0);
    EXPECT_EQ(verify().status, 2);
    EXPECT_THAT(verify().errors, HasSubstr("yard.tmj"));
}

TEST_F(ReplayCommand, WritesAScenarioThatPassesAndNeverOverwritesOne) {
    const std::string scenario = folder.path() / "tests" / "bug.json";
    EXPECT_EQ(run({"replay", file, "--to-scenario", scenario}).status, 0);
    EXPECT_THAT(readTextFile(scenario), HasSubstr(R"("map": "../yard.tmj")"));
    EXPECT_EQ(run({"test", scenario}).status, 0);

    edit(scenario, R"("result": "done")", R"("result": "blocked")");
    EXPECT_EQ(run({"replay", file, "--to-scenario", scenario}).status, 2);
    EXPECT_EQ(run({"test", scenario}).status, 1);
}

TEST_F(ReplayCommand, RefusesWhatItCannotDo) {
    const std::string map = folder.path() / "yard.tmj";
    const std::vector<std::pair<std::vector<std::string>, std::string>> refusals{
        {{"replay", file}, "no display"},
        {{"replay", file, "--screenshot", file}, "would be overwritten"},
        {{"replay", file, "--verify", "--take", "3"}, "from 1 to 2"},
        {{"replay", map, "--verify"}, "not a recording"},
        {{"play", map, "--record", map}, "would be overwritten"},
        {{"play", map, "--record", file, "--trace", file}, "a file of its own"}};

    for (const auto& [words, message] : refusals) {
        const Outcome outcome = run(words);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.output, "");
        EXPECT_THAT(outcome.errors, HasSubstr(message));
    }
    EXPECT_THAT(inputErrorOf([&] { const RecordingFile output(map); }), HasSubstr("overwritten"));
    EXPECT_EQ(verify().status, 0);
}

/// Two mixed teams of twenty round a pillar. One pawn in four is frail enough to die on the way.
std::string armiesFor(Ticks ticks) {
    const std::array kinds{"ghoul", "skeleton_archer", "brute", "crypt_spider", "skeleton_archer"};
    std::string entities;
    for (int index = 0; index < 40; ++index) {
        const int team = index % 2;
        const int rank = index / 2;
        const Ticks health = rank % 4 == 0 ? ticks * (rank + 1) / 200 : 1'000'000'000;
        entities += std::string(index == 0 ? "" : ",") + R"({"name": "pawn)" +
                    std::to_string(index) + R"(", "kind": ")" + kinds.at(rank % kinds.size()) +
                    R"(", "team": )" + std::to_string(team) + R"(, "health": )" +
                    std::to_string(health) + R"(, "at": [)" +
                    std::to_string(team == 0 ? 10 - rank / 10 : 14 + rank / 10) + ", " +
                    std::to_string(2 + rank % 10) + "]}";
    }
    return entities;
}

/// Left alone, the lines would soon stand still and trade blows.
std::vector<Command> stirUp(const Playthrough& playthrough, Rng& rng) {
    const auto anyone = [&] {
        return playthrough.entityNamed("pawn" + std::to_string(rng.next() % 40));
    };
    if (rng.chance(0.9)) {
        return {};
    }
    return {GiveOrder{anyone(), OrderKind::Attack, anyone()},
            GiveOrder{anyone(), OrderKind::MoveTo, {}, {rng.between(2, 22), rng.between(2, 12)}}};
}

/// `CINDERPATH_FIGHT_TICKS` makes it longer.
TEST(BusyFight, GivesTheSameHashesInTwoProcesses) {
    const char* chosen = std::getenv("CINDERPATH_FIGHT_TICKS");
    const Ticks ticks = chosen == nullptr ? 1200 : std::stoll(chosen);
    const Stage stage(armiesFor(ticks), "[[11.4, 6], [12.5, 6.3], [12.2, 7.6]]");
    Playthrough playthrough(stage.scenario.catalog, stage.scenario.level, 1, "fight");

    const ScratchFolder folder;
    RecordingFile output(folder.path() / "fight");
    Recorder recorder(shippedData().catalog, [&output](const auto& lines) { output.write(lines); });
    recorder.beginScenario(playthrough, 1, "fight");

    const MessageBus& bus = playthrough.simulation().bus();
    std::size_t hits = 0;
    std::size_t deaths = 0;
    std::size_t moves = 0;
    Ticks lastHit = 0;
    Rng rng(1);
    for (Ticks tick = 0; tick < ticks; ++tick) {
        const std::vector<Command> commands = stirUp(playthrough, rng);
        recorder.noteCommands(commands);
        playthrough.tick(commands);
        recorder.noteState();

        hits += bus.messages<Damaged>().size();
        deaths += bus.messages<Died>().size();
        moves += bus.messages<Moved>().size();
        lastHit = bus.messages<Damaged>().empty() ? lastHit : tick;
        ASSERT_LT(tick - lastHit, 3 * ticksPerSecond) << "the fight has died down";
    }
    recorder.finish();

    const Outcome outcome =
        Program({CINDERPATH_PROGRAM, "replay", folder.path() / "fight", "--verify"}).wait();
    std::cout << hits << " hits, " << deaths << " deaths, " << moves << " moves\n"
              << outcome.output;
    EXPECT_GT(deaths, 0);
    EXPECT_EQ(outcome.output, "SAME " + std::to_string(ticks) +
                                  " ticks in 1 take, ending in the hash " +
                                  printHash(hashOf(playthrough.simulation())) + "\n");
}

}  // namespace
}  // namespace cinderpath
