/// Triggers in recordings, in hashes and on the way to another map.
#include <functional>
#include <map>

#include <gmock/gmock.h>

#include "io/recording/read_recording.h"
#include "io/text_file.h"
#include "playthrough/playing.h"
#include "playthrough/recording/hashes.h"
#include "scenario/conversion/convert_take.h"
#include "scenario/read_scenario.h"
#include "scenario/record_scenario.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

/// The lever sets the trigger off, and is in the hero's reach.
const std::string vault = R"({"map": ["########", "#......#", "#......#", "########"], "seconds": 1,
    "triggers": {"trap": {"when": "interact", "watches": "lever", "spawns": "foe", "says": "Boo",
                          "gives": "bow"}},
    "entities": [{"name": "hero", "kind": "hero", "at": [1.5, 1.5]},
                 {"name": "lever", "kind": "lever", "at": [2, 1.5]},
                 {"name": "door", "kind": "door", "at": [6.5, 1.5], "key": "iron_key"},
                 {"name": "foe", "kind": "dummy", "at": [4.5, 2.5]},
                 {"name": "smith", "kind": "smith", "at": [3.5, 2.5], "says": "Hm"}],
    "expect": [{"never": {"event": "died"}}]})";

TEST(RecordedTriggers, EachScenarioOnRowsReplaysAndConvertsToOneThatPasses) {
    const ScratchFolder folder;
    int converted = 0;
    for (const auto& file : jsonFilesUnder(sourceFolder() / "tests/scenarios/triggers")) {
        const Scenario scenario = readCases(file, shippedData()).back();
        if (!scenario.mapFile.empty()) {
            continue;
        }

        const Recording recording = readRecording(
            folder.write("a.recording", recordScenario(scenario)), shippedData(), folder.path());
        const Take& take = recording.takes.front();
        EXPECT_EQ(take.level.triggers, scenario.level.triggers) << file;

        const ConvertedTake again = convertTake(take, recording.file, "again.json");
        EXPECT_FALSE(again.divergence) << file;
        EXPECT_THAT(tryConversion(again, folder.write("again.json", again.text), shippedData()),
                    IsEmpty())
            << file;
        ++converted;
    }
    EXPECT_GT(converted, 30);
}

TEST(RecordedTriggers, EachPartOfTheirStateIsHashed) {
    const Scenario scenario = scenarioFrom(vault);
    const auto hashAfter = [&scenario](const std::function<void(State&)>& change) {
        const Simulation simulation(scenario.catalog, scenario.level, 0);
        change(const_cast<State&>(simulation.state()));
        return hashOf(simulation);
    };
    const auto trap = [](State& state) -> TriggerRun& { return state.scripts.triggerRuns.at(0); };
    const std::map<std::string, std::function<void(State&)>> changes{
        {"gone off", [&](State& state) { trap(state).hasGoneOff = true; }},
        {"owed", [&](State& state) { trap(state).owesTravel = true; }},
        {"all dead", [&](State& state) { trap(state).wereAllDead = true; }},
        {"watched", [&](State& state) { trap(state).watched.at(0) = state.focus; }},
        {"occupants", [&](State& state) { trap(state).occupants.push_back(state.focus); }},
        {"reserve", [](State& state) { state.scripts.reserves.at(0).entity = state.focus; }},
        {"lock", [](State& state) { state.fixtures.doors.begin()->component.key.reset(); }},
        {"line", [](State& state) { ++state.world.captions.begin()->component.timesHeard; }}};

    const std::uint64_t untouched = hashAfter([](State&) {});
    for (const auto& [part, change] : changes) {
        EXPECT_NE(hashAfter(change), untouched) << part;
    }
}

TEST(RecordedTriggers, ALevelsFingerprintFollowsWhatTheyDoButNotItsWording) {
    const Scenario scenario = scenarioFrom(vault);
    const auto isChangedBy = [&scenario](const std::function<void(Level&)>& change) {
        Level level = scenario.level;
        change(level);
        return fingerprintOf(level, scenario.catalog) !=
               fingerprintOf(scenario.level, scenario.catalog);
    };

    EXPECT_TRUE(isChangedBy([](Level& level) { level.triggers.at(0).repeats = true; }));
    EXPECT_TRUE(isChangedBy([](Level& level) { level.triggers.at(0).gives.clear(); }));
    EXPECT_TRUE(isChangedBy([](Level& level) { level.triggers.at(0).says.clear(); }));
    EXPECT_TRUE(isChangedBy([](Level& level) { level.placements.at(2).key.reset(); }));
    EXPECT_FALSE(isChangedBy([](Level& level) { level.triggers.at(0).says = "Ha"; }));
    EXPECT_FALSE(isChangedBy([](Level& level) { level.placements.at(4).lines = {"Ha", "Ho"}; }));
    EXPECT_FALSE(isChangedBy([](Level& level) { level.placements.at(4).label = "Elder"; }));
}

TEST(TravelByTrigger, ToAMissingMapChangesNothingAndCanBeTriedAgainOnceItIsThere) {
    const ScratchFolder folder;
    Scenario scenario = scenarioFrom(vault);
    scenario.level.triggers.at(0).map = "cellar.tmj";
    Playthrough playthrough(scenario.catalog, scenario.level, 0, folder.path() / "vault.tmj");
    const auto pullAndGo = [&playthrough] {
        playthrough.tick(
            std::vector<Command>{GiveOrder{playthrough.entityNamed("hero"), OrderKind::Interact,
                                           playthrough.entityNamed("lever")}});
        playthrough.travel(playthrough.destination().value(), loadAfresh);
    };

    EXPECT_THAT(inputErrorOf(pullAndGo),
                AllOf(HasSubstr("vault.tmj: the trigger 'trap'"), HasSubstr("cellar.tmj")));
    EXPECT_EQ(playthrough.mapNumber(), 0);

    folder.write("cellar.tmj", readTextFile(sourceFolder() / "tests/scenarios/travel/cellar.tmj"));
    pullAndGo();
    const State& state = playthrough.simulation().state();
    EXPECT_EQ(playthrough.mapNumber(), 1);
    EXPECT_EQ(std::ranges::count(state.world.bags.at(state.focus).slots,
                                 std::optional(Item{scenario.catalog.findKind("bow").value()})),
              1);
}

}  // namespace
}  // namespace cinderpath
