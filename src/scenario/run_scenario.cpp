#include "scenario/run_scenario.h"

#include <fmt/core.h>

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

}  // namespace

std::vector<Failure> runScenario(const Scenario& scenario, const RunObserver& observer) {
    Playthrough playthrough(scenario.catalog, scenario.level, scenario.seed, scenario.file);
    std::vector<ExpectationCheck> checks(scenario.expectations.begin(),
                                         scenario.expectations.end());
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
