/// What a recording makes of going from map to map.
#include <gmock/gmock.h>

#include "io/recording/read_recording.h"
#include "io/text_file.h"
#include "playthrough/recording/recorder.h"
#include "playthrough/travel_fixture.h"
#include "scenario/conversion/convert_take.h"
#include "scenario/read_scenario.h"
#include "scenario/record_scenario.h"
#include "scenario/run_scenario.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class RecordedTravel : public Travel {
protected:
    /// Out and back, with a walk on each map.
    Recording recordARoundTrip() const {
        folder.write("far/b.tmj", mapWith(wayBack + object("", "ghoul", 11, 5)));
        Playthrough playthrough = startIn(wayOut + object("squire", "squire", 1, 1));

        std::string text;
        Recorder recorder(shippedData().catalog, [&](const std::string& lines) { text += lines; });
        recorder.beginMap(playthrough, 0, {.path = playthrough.file()});
        for (Ticks tick = 0; tick < 200; ++tick) {
            if (const std::optional<std::string> file = playthrough.destination()) {
                playthrough.travel(*file, loadAfresh);
                recorder.noteJourney(playthrough, {.path = *file});
            }

            const std::vector<Command> commands = tick == 30 || tick == 120
                                                      ? use(playthrough, tick == 30 ? "out" : "in")
                                                      : std::vector<Command>{};
            recorder.noteCommands(commands);
            playthrough.tick(commands);
            recorder.noteState();
        }
        recorder.finish();
        return read(text);
    }

    Recording read(const std::string& text) const {
        return readRecording(folder.write("trip.recording", text), shippedData(), folder.path());
    }
};

TEST_F(RecordedTravel, AScenarioComesBackByAPlainPointAndSoDoesItsRecording) {
    folder.write("a.tmj", mapWith(wayOut + object("porch", "", 9, 4)));
    folder.write("far/b.tmj",
                 mapWith(object("in", "portal", 8, 1, {"map", "../a.tmj", "leads_to", "porch"})));
    const std::string text = R"({"map": "a.tmj", "hero": [2, 2], "seconds": 2,
        "steps": [{"time": 0, "actor": "hero", "order": "interact", "target": "out"},
                  {"time": 1, "actor": "hero", "order": "interact", "target": "in"}],
        "expect": [{"holds": {"state_of": "hero", "near": [9, 4], "within": 0.05}, "time": 2}]})";

    const Scenario scenario = readCases(folder.write("trip.json", text), shippedData()).at(0);
    EXPECT_EQ(runScenario(scenario).size(), 0);

    const Recording recording = read(recordScenario(scenario));
    EXPECT_EQ(recording.takes[0].journeys.size(), 2);
    EXPECT_FALSE(divergenceOf(recording.takes[0]));
}

TEST_F(RecordedTravel, ARecordingGoesOnThroughPortalsAndBecomesAScenario) {
    const Recording recording = recordARoundTrip();
    ASSERT_EQ(recording.takes.size(), 1);
    const Take& take = recording.takes[0];
    EXPECT_EQ(take.journeys.size(), 2);
    EXPECT_FALSE(divergenceOf(take));

    const std::filesystem::path file = folder.path() / "trip.json";
    const ConvertedTake converted = convertTake(take, recording.file, file);
    folder.write("trip.json", converted.text);
    EXPECT_THAT(tryConversion(converted, file, shippedData()), ElementsAre());
}

TEST_F(RecordedTravel, AReplayDiffersFromTheTickOnWhichAChangedMapIsEnteredAndNamesIt) {
    const std::string file = recordARoundTrip().file;
    folder.write("far/b.tmj", mapWith(wayBack));

    const Recording recording = readRecording(file, shippedData(), folder.path());
    EXPECT_EQ(divergenceOf(recording.takes[0]).value().tick, 31);
    EXPECT_THAT(describeChanges(recording, shippedData().catalog),
                ElementsAre(HasSubstr("b.tmj changed")));
}

TEST_F(RecordedTravel, AScenarioThatTravelsLeavesARecordingThatReplays) {
    const Scenario scenario =
        readCases(sourceFolder() / "tests/scenarios/travel/coming_back.json", shippedData()).at(0);
    const Recording recording = read(recordScenario(scenario));
    EXPECT_EQ(recording.takes[0].journeys.size(), 2);
    EXPECT_FALSE(divergenceOf(recording.takes[0]));
}

TEST_F(RecordedTravel, AJourneyThatCrashedIsMadeAgainThoughItWasNeverNoted) {
    const std::string text = readTextFile(recordARoundTrip().file);
    const Recording recording =
        read(text.substr(0, text.rfind('\n', text.find(R"("travel")")) + 1));

    Replayer replayer(recording.takes.at(0));
    while (!replayer.isOver()) {
        replayer.tick();
    }
    EXPECT_THAT(replayer.playthrough().file(), testing::EndsWith("far/b.tmj"));
    EXPECT_FALSE(replayer.divergence());
}

}  // namespace
}  // namespace cinderpath
