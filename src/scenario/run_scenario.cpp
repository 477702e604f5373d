#include "scenario/run_scenario.h"

#include <fmt/core.h>

#include "playthrough/playthrough.h"
#include "scenario/expectation_check.h"

namespace cinderpath {
namespace {

/// A step that names something which has not been dropped yet cannot be carried out.
std::optional<std::string> findMissingName(const Step& step, const Playthrough& playthrough) {
    for (const std::string& name : {step.subject, step.target}) {
        if (!name.empty() && !playthrough.entityNamed(name)) {
            return fmt::format("{}: '{}' had not appeared by tick {}", step.place, name, step.tick);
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

std::vector<std::string> runScenario(const Scenario& scenario, const EventListener& listener) {
    Playthrough playthrough(scenario.catalog, scenario.level, scenario.seed, scenario.file);
    std::vector<ExpectationCheck> checks(scenario.expectations.begin(),
                                         scenario.expectations.end());
    std::vector<std::string> failures;

    auto step = scenario.steps.begin();
    for (Ticks tick = 0; tick < scenario.duration; ++tick) {
        std::vector<Command> commands;
        for (; step != scenario.steps.end() && step->tick == tick; ++step) {
            if (const std::optional<std::string> missing = findMissingName(*step, playthrough)) {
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
        if (listener) {
            listener(events);
        }
    }

    for (const ExpectationCheck& check : checks) {
        if (const std::optional<std::string> failure = check.failure()) {
            failures.push_back(*failure);
        }
    }
    return failures;
}

}  // namespace cinderpath
