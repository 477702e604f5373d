#include "scenario/run_scenario.h"

#include <fmt/core.h>

#include "playthrough/invariants/invariants.h"
#include "scenario/expectation_check.h"

namespace cinderpath {
namespace {

/// A step that names something which has not been dropped yet cannot be carried out.
std::optional<Failure> findMissingName(const Step& step, const Playthrough& playthrough) {
    for (const std::string& name : {step.subject, step.target}) {
        if (!name.empty() && !playthrough.entityNamed(name)) {
            return Failure{
                .place = step.place,
                .expected = "this step to run",
                .tick = step.tick,
                .instead = fmt::format("'{}' had not appeared by tick {}", name, step.tick),
                .entities = {step.subject}};
        }
    }
    return std::nullopt;
}

Command commandOf(const Step& step, const Playthrough& playthrough) {
    const Entity subject = playthrough.entityNamed(step.subject);
    if (step.action == Step::Action::Stop) {
        return Stop{subject};
    }
    if (step.action == Step::Action::Remove) {
        return Remove{subject};
    }

    GiveOrder order = step.order;
    order.actor = subject;
    order.target = playthrough.entityNamed(step.target);
    return order;
}

Failure failureOf(const Breach& breach) {
    return {.expected = std::string(breach.rule),
            .tick = breach.tick,
            .instead = breach.what,
            .entities =
                breach.culprit.empty() ? std::vector<std::string>{} : std::vector{breach.culprit}};
}

}  // namespace

std::vector<Failure> runScenario(const Scenario& scenario, const RunObserver& observer) {
    Playthrough playthrough(scenario.catalog, scenario.level, scenario.seed, scenario.file);
    std::vector<ExpectationCheck> checks(scenario.expectations.begin(),
                                         scenario.expectations.end());
    Invariants invariants(playthrough.simulation(), scenario.level.terrain);
    std::vector<Failure> failures;
    if (observer.beforeFirstTick) {
        observer.beforeFirstTick(playthrough);
    }

    auto step = scenario.steps.begin();
    for (Ticks tick = 0; tick < scenario.duration; ++tick) {
        std::vector<Command> commands;
        for (; step != scenario.steps.end() && step->tick == tick; ++step) {
            if (const std::optional<Failure> missing = findMissingName(*step, playthrough)) {
                failures.push_back(*missing);
            } else {
                commands.push_back(commandOf(*step, playthrough));
            }
        }

        playthrough.tick(commands);
        for (const Breach& breach : invariants.check(commands)) {
            failures.push_back(failureOf(breach));
        }

        const std::vector<Event> events = playthrough.events();
        for (ExpectationCheck& check : checks) {
            for (const Event& event : events) {
                check.observe(event, tick);
            }
        }
        if (observer.afterTick) {
            observer.afterTick({tick, playthrough, commands, events});
        }
    }

    for (const ExpectationCheck& check : checks) {
        if (const std::optional<Failure> failure = check.failure(scenario.duration - 1)) {
            failures.push_back(*failure);
        }
    }
    return failures;
}

}  // namespace cinderpath
