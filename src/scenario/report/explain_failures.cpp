#include "scenario/report/explain_failures.h"

#include <algorithm>

#include "scenario/record_scenario.h"
#include "scenario/report/failure_picture.h"

namespace cinderpath {

void explainFailures(const Scenario& scenario, std::span<const Failure> failures,
                     Verdict& verdict) {
    for (const Failure& failure : failures) {
        verdict.failures.push_back({.failure = failure});
    }

    Witness witness;
    const auto seeStart = [&](const Playthrough& playthrough) { witness.seeStart(playthrough); };
    const auto seeTick = [&](const FinishedTick& tick) {
        witness.see(tick);
        for (std::size_t index = 0; index < failures.size(); ++index) {
            if (std::clamp<Ticks>(failures[index].tick, 0, scenario.duration - 1) != tick.tick) {
                continue;
            }

            const FailureScene scene(failures[index], witness, tick.playthrough);
            ExplainedFailure& explained = verdict.failures[index];
            explained.moment = scene.describeMoment();
            explained.lastMessages = scene.lastMessages();
            explained.picture.content = index < pictureLimit ? pictureOf(scene, scenario) : "";
        }
    };
    runScenario(scenario, {.beforeFirstTick = seeStart, .afterTick = seeTick});
    verdict.recording.content = recordScenario(scenario);
}

}  // namespace cinderpath
