#include "scenario/run_scenario.h"

#include "scenario/run_in_progress.h"

namespace cinderpath {

std::vector<Failure> runScenario(const Scenario& scenario, const RunObserver& observer) {
    RunInProgress run(scenario);
    if (observer.beforeFirstTick) {
        observer.beforeFirstTick(run.playthrough());
    }

    while (!run.isOver()) {
        const FinishedTick tick = run.tick();
        if (observer.afterTick) {
            observer.afterTick(tick);
        }
    }
    return run.failures();
}

}  // namespace cinderpath
