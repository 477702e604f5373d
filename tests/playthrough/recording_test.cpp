/// Recordings written, read back and run again, in one process.
#include <gmock/gmock.h>

#include "io/recording/read_recording.h"
#include "playthrough/playing.h"
#include "playthrough/recording/recorder.h"
#include "scenario/conversion/convert_take.h"
#include "scenario/read_scenario.h"
#include "scenario/record_scenario.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// It has every kind of command, and every override.
const std::string skirmish = R"({
    "map": ["########", "#....#.#", "#...=..#", "#......#", "########"],
    "walls": [[[3.1, 1], [3.4, 1], [3.3, 1.7]]], "seconds": 4, "seed": 7,
    "triggers": {"plate": [[1, 1.55], [2, 1.55], [1.5, 3]]},
    "matrix": {"turn": "all"}, "zones": {"nook": [[4, 1], [7, 1], [7, 4], [4, 4]]},
    "entities": [
        {"name": "a \"b\"", "kind": "dummy", "at": [1.5, 1.5], "team": "red", "radius": 0.25,
         "speed": 5, "mass": 2, "bag": 2, "mana": 9, "mana_regeneration": 0.7, "vehicle": true,
         "muzzle": [0.2, 0.1], "attack_pause": 0.01, "resistances": {"physical": 0.25}, "weapon":
         {"delivery": "projectile", "damage": 7, "speed": 9, "range": 5, "bounces": 1, "mana": 1}},
        {"name": "c", "kind": "ghoul", "at": [5.5, 3.5], "health": 12, "facing": "west",
         "mind": {"sight": 6, "field_of_view": 133.3, "memory": 2, "skill": 1.5},
         "hearing": {"range": 5, "modes": ["adjacent_zone"]}, "weapon":
         {"delivery": "melee", "damage": 3, "range": 0.3, "arc": 77.7, "momentum": 2}},
        {"name": "pilot", "kind": "dummy", "at": [2.5, 1.4], "team": "red", "weapon":
         {"delivery": "projectile", "damage": 0, "speed": 1, "range": 5, "turn_rate": 400,
          "guided": true}},
        {"name": "d", "kind": "dummy", "at": [5.5, 2.5], "team": "red", "moves": ["fly"],
         "dodge": {"distance": 0.7, "air_time": 0.1}, "breath": 1, "fall_damage": 3, "shield": 4,
         "hearing": {"range": 3, "modes": ["muffled"]}, "mana_given": 0.3, "facing": [1, 2],
         "dormant_until": "plate", "script": [{"say": "So.", "seconds": 0.1}, {"signal": "so"},
         {"wait_for": "so"}, {"wait": 0.1}, {"patrol": [[5.5, 2.5], [4.5, 2.5]], "pause": 0.2}]},
        {"name": "switch", "kind": "shoot_switch", "at": [4.5, 1.3], "opens": "door"},
        {"name": "potion", "kind": "health_potion", "at": [1.5, 2.5]},
        {"name": "door", "kind": "door", "at": [6.5, 1.5]},
        {"name": "lever", "kind": "lever", "at": [1.3, 3.7], "opens": "door"}],
    "steps": [
        {"time": 0, "actor": "a \"b\"", "order": "pick_up", "target": "potion"},
        {"time": 0.4, "actor": "a \"b\"", "drop": 1},
        {"time": 0.5, "actor": "a \"b\"", "order": "pick_up", "target": "a \"b\".health_potion"},
        {"time": 0.6, "actor": "pilot", "order": "fire", "to": [2.5, 3]},
        {"time": 0.7, "actor": "pilot", "steer_shot": [3.1, 2.5]},
        {"time": 0.8, "actor": "pilot", "wield": "next"},
        {"time": 0.8, "actor": "pilot", "wield": "last"},
        {"time": 0.9, "actor": "pilot", "burst_shot": true},
        {"time": 0.9, "actor": "pilot", "stance": "crouch"},
        {"time": 0.9, "actor": "pilot", "turn_to": [1, 1.1]},
        {"time": 0.9, "actor": "pilot", "noise": 0.7},
        {"time": 0.9, "actor": "pilot", "dismount": true},
        {"time": 1, "actor": "d", "raise_shield": true},
        {"time": 1, "actor": "d", "order": "dodge", "to": [5, 3], "kick": "mirror"},
        {"time": 1, "actor": "a \"b\"", "order": "interact", "target": "lever"},
        {"time": 1.5, "actor": "a \"b\"", "order": "attack", "target": "c", "mode": 2},
        {"time": 3, "actor": "a \"b\"", "use": 1},
        {"time": 3.1, "actor": "a \"b\"", "order": "move_to", "to": [4.123456789012345, 2.1]},
        {"time": 3.4, "actor": "a \"b\"", "order": "stop"},
        {"time": 3.5, "remove": "lever"},
        {"time": 3.6, "actor": "a \"b\"", "order": "walk", "direction": [0.3, -0.7]},
        {"time": 3.7, "actor": "a \"b\"", "order": "veer", "direction": [-1, 1]},
        {"time": 3.8, "actor": "a \"b\"", "order": "fire", "to": [1, 1], "direction": [0, 1]},
        {"time": 3.8, "actor": "a \"b\"", "order": "move_to", "to": [2, 3], "queued": true}],
    "expect": [{"eventually": {"event": "died"}}, {"eventually": {"event": "shield_raised"}}]})";

class Recordings : public testing::Test {
protected:
    Recording read(const std::string& text) const {
        return readRecording(folder.write("bug.recording", text), shippedData(),
                             sourceFolder() / "maps");
    }

    std::vector<Scenario> cases() const {
        return readCases(folder.write("skirmish.json", skirmish), shippedData());
    }

    std::string errorAfterEdit(const std::string& from, const std::string& to) const {
        std::string text = recordScenario(cases().front());
        text.replace(text.find(from), from.size(), to);
        return inputErrorOf([&] { read(text); });
    }

    ScratchFolder folder;
};

TEST_F(Recordings, EachCaseOfAMatrixReplaysAndConvertsToAScenarioThatPasses) {
    const std::vector<Scenario> all = cases();
    ASSERT_EQ(all.size(), 8);

    for (const Scenario& scenario : all) {
        const Recording recording = read(recordScenario(scenario));
        const Take& take = recording.takes.front();
        EXPECT_EQ(take.commands.size(), scenario.steps.size());
        EXPECT_EQ(take.length, scenario.duration);

        const ConvertedTake converted = convertTake(take, recording.file, "again.json");
        const auto file = folder.write("again.json", converted.text);
        EXPECT_FALSE(converted.divergence) << scenario.caseName;
        EXPECT_THAT(tryConversion(converted, file, shippedData()), IsEmpty()) << scenario.caseName;
    }
}

TEST_F(Recordings, AConversionThatStraysIsReported) {
    const Recording recording = read(recordScenario(cases().front()));
    ConvertedTake converted = convertTake(recording.takes.front(), recording.file, "again.json");
    converted.text.replace(converted.text.find("4.123456789012345"), 1, "1");

    EXPECT_THAT(tryConversion(converted, folder.write("again.json", converted.text), shippedData()),
                testing::ElementsAre(HasSubstr("does not end in the same state"),
                                     testing::AllOf(HasSubstr("It fails"), HasSubstr("near"))));
}

TEST_F(Recordings, TheLeastChangeToACommandIsFoundInItsOwnTick) {
    std::string text = recordScenario(cases().front());
    text.replace(text.find("4.123456789012345"), 17, "4.123456789012346");

    EXPECT_EQ(divergenceOf(read(text).takes.front()).value().tick, 186);
}

TEST_F(Recordings, ACommandThatCannotBeGivenIsADifference) {
    Recording recording = read(recordScenario(cases().front()));
    Take& take = recording.takes.front();

    take.commands[1].subject = "lever";
    EXPECT_THAT(divergenceOf(take).value().cause, HasSubstr("bag of 'lever', which has none"));
    take.commands[0].target = "nothing";
    EXPECT_THAT(divergenceOf(take).value().cause, HasSubstr("'nothing', which has not appeared"));
}

TEST_F(Recordings, OneThatIsCutAnywhereReplaysAsFarAsItGoes) {
    const std::string text = recordScenario(cases().front());
    const std::size_t command = text.find(R"({"tick": 24, "command")");
    const std::size_t hash = text.find(R"({"tick": 24, "hash")");

    for (const std::size_t size : {command, command + 9, hash - 1, hash, hash + 30}) {
        const Recording recording = read(text.substr(0, size));
        const Take& take = recording.takes.front();
        EXPECT_THAT(recording.warnings, testing::ElementsAre(HasSubstr("stops short in tick 24")));
        EXPECT_EQ(take.length, 25);
        EXPECT_EQ(take.commands.size(), size >= hash - 1 ? 2 : 1);
        EXPECT_FALSE(divergenceOf(take));
    }
}

TEST_F(Recordings, AFaultIsReportedWithItsLine) {
    EXPECT_THAT(errorAfterEdit(R"("format": 1)", R"("format": 2)"),
                HasSubstr("format 2 is from a later release"));
    EXPECT_THAT(errorAfterEdit(R"("pick_up")", R"("dance")"),
                HasSubstr("bug.recording: line 3, column 24 (command): unknown command 'dance'"));
    EXPECT_THAT(errorAfterEdit(R"({"tick": 2, )", R"({"tick": 3, )"),
                HasSubstr("line 6, column 10 (tick): expected tick 2, found 3"));
    EXPECT_THAT(errorAfterEdit(R"({"tick": 2, )", "{"), HasSubstr("line 6"));
    EXPECT_THAT(errorAfterEdit(R"({"tick": 2, )", ""), HasSubstr("line 6"));
    EXPECT_THAT(errorAfterEdit(R"("hash": ")", R"("hash": "x)"), HasSubstr("hexadecimal"));
    EXPECT_THAT(errorAfterEdit(R"(["door"])", R"(["c"])"), HasSubstr("'c' is not a door"));
    EXPECT_THAT(inputErrorOf([&] { read(skirmish); }), HasSubstr("this is not a recording"));
    EXPECT_THAT(inputErrorOf([&] { read(""); }), HasSubstr("this is not a recording"));
}

TEST_F(Recordings, AStaleIdIsNotTakenForTheNextBearerOfItsName) {
    const Scenario scenario = scenarioFrom(R"({"map": ["....", "...."], "seconds": 1,
        "entities": [{"name": "a", "kind": "dummy", "at": [1.5, 1]},
                     {"name": "potion", "kind": "health_potion", "at": [1.6, 1]}],
        "expect": [{"never": {"event": "died"}}]})");
    Playthrough playthrough(scenario.catalog, scenario.level, 0, "test");
    std::string text;
    Recorder recorder(scenario.catalog, [&text](const std::string& lines) { text += lines; });
    recorder.beginScenario(playthrough, 0, "test");

    const Entity actor = playthrough.entityNamed("a");
    const auto run = [&](const Command& command) {
        for (std::size_t tick = 0; tick < 30; ++tick) {
            const std::span commands(&command, tick == 0 ? 1 : 0);
            recorder.noteCommands(commands);
            playthrough.tick(commands);
            recorder.noteState();
        }
    };
    run(GiveOrder{actor, OrderKind::PickUp, playthrough.entityNamed("potion")});
    run(UseBag{actor, BagAction::Drop});
    const GiveOrder fetch{actor, OrderKind::PickUp, playthrough.entityNamed("a.health_potion")};
    run(fetch);
    run(UseBag{actor, BagAction::Drop});
    run(fetch);

    EXPECT_THAT(text, HasSubstr(R"("target": null)"));
    EXPECT_FALSE(divergenceOf(read(text).takes.front()));
}

/// The file must never change. Its hashes need not hold, since the game may.
TEST(RecordingFormat, Format1StillOpensAndRuns) {
    const Recording recording =
        readRecording(sourceFolder() / "tests/playthrough/format_1.recording", shippedData(),
                      sourceFolder() / "maps");

    ASSERT_EQ(recording.takes.size(), 3);
    EXPECT_THAT(recording.warnings, IsEmpty());
    EXPECT_EQ(recording.takes[0].source, sourceFolder() / "maps" / "camp.tmj");
    EXPECT_EQ(recording.takes[1].seed, UINT64_MAX);
    EXPECT_EQ(recording.takes[1].level.start, (Vec2{9.5, 9.5}));
    EXPECT_EQ(recording.takes[2].commands.size(), 10);
    for (const Take& take : recording.takes) {
        EXPECT_GT(take.length, 0);
        EXPECT_NO_THROW(divergenceOf(take));
    }
}

}  // namespace
}  // namespace cinderpath
