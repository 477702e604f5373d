#include "scenario/run_scenario.h"

#include <algorithm>

#include "playthrough/invariants/invariants.h"
#include "scenario/judge/expectation_check.h"
#include "scenario/steps/script.h"

namespace cinderpath {
namespace {

Failure failureOf(const Breach& breach) {
    return {.expected = std::string(breach.rule),
            .tick = breach.tick,
            .instead = breach.what,
            .entities =
                breach.culprit.empty() ? std::vector<std::string>{} : std::vector{breach.culprit}};
}

}  // namespace

std::vector<Failure> runScenario(const Scenario& scenario, const RunObserver& observer) {
    const Ticks lastTick = scenario.duration - 1;
    Playthrough playthrough(scenario.catalog, scenario.level, scenario.seed, scenario.file);
    Script script(scenario.steps);
    Invariants invariants(playthrough.simulation(), scenario.level.terrain);
    std::vector<Failure> failures;

    std::vector<ExpectationCheck> checks;
    checks.reserve(scenario.expectations.size());
    for (const Expectation& expectation : scenario.expectations) {
        checks.emplace_back(expectation, lastTick, playthrough);
    }
    const auto show = [&](const Instant& instant) {
        script.observe(instant);
        for (ExpectationCheck& check : checks) {
            check.observe(instant);
        }
    };

    if (observer.beforeFirstTick) {
        observer.beforeFirstTick(playthrough);
    }
    for (Ticks tick = 0; tick <= lastTick; ++tick) {
        const std::vector<Command> commands = script.takeCommands(tick, playthrough);
        playthrough.tick(commands);
        for (const Breach& breach : invariants.check(commands)) {
            failures.push_back(failureOf(breach));
        }

        const std::vector<Event> events = playthrough.events();
        for (const Event& event : events) {
            show({tick, playthrough, &event});
        }
        show({tick, playthrough});
        if (observer.afterTick) {
            observer.afterTick({tick, playthrough, commands, events});
        }
    }

    std::ranges::move(script.failures(lastTick), std::back_inserter(failures));
    for (const ExpectationCheck& check : checks) {
        if (const std::optional<Failure> failure = check.failure()) {
            failures.push_back(*failure);
        }
    }
    return failures;
}

}  // namespace cinderpath
