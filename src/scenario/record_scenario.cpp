#include "scenario/record_scenario.h"

#include "playthrough/recording/recorder.h"
#include "scenario/run_scenario.h"

namespace cinderpath {

std::string recordScenario(const Scenario& scenario) {
    std::string text;
    Recorder recorder(scenario.catalog, [&text](const std::string& lines) { text += lines; });

    RunObserver observer;
    observer.beforeFirstTick = [&](const Playthrough& playthrough) {
        recorder.beginScenario(playthrough, scenario.seed, scenario.name());
    };
    observer.afterTick = [&recorder](const FinishedTick& tick) {
        if (tick.isArrival()) {
            recorder.noteJourney(tick.playthrough, {.path = tick.playthrough.file()});
        }
        recorder.noteCommands(tick.commands);
        recorder.noteState();
    };

    runScenario(scenario, observer);
    recorder.finish();
    return text;
}

}  // namespace cinderpath
