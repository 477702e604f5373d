#include "scenario/steps/step_schedule.h"

#include <fmt/core.h>

#include "playthrough/recording/command_parts.h"

namespace cinderpath {
namespace {

Command commandOf(const Step& step, const Playthrough& playthrough) {
    Command command;
    std::visit(
        [&command](const auto& action) {
            if constexpr (requires { command = action; }) {
                command = action;
            }
        },
        step.action);

    subjectOf(command) = playthrough.entityNamed(step.subject);
    if (Entity* target = targetOf(command)) {
        *target = playthrough.entityNamed(step.target);
    }
    return command;
}

Failure failureOf(const Step& step, Ticks tick, std::string instead) {
    Failure failure{.place = step.place,
                    .expected = "this step to run",
                    .tick = tick,
                    .instead = std::move(instead),
                    .entities = {step.subject}};
    if (!step.target.empty()) {
        failure.entities.push_back(step.target);
    }
    return failure;
}

}  // namespace

StepSchedule::StepSchedule(std::span<const Step> steps) : steps_(steps) {
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (steps[index].after.empty()) {
            due_.emplace(steps[index].tick, index);
        } else {
            waiting_.try_emplace(index, steps[index].after);
        }
    }
}

std::vector<Command> StepSchedule::takeCommands(Ticks tick, const Playthrough& playthrough) {
    if (playthrough.arrivesAt(tick)) {
        player_.letGo(playthrough);
    }

    std::vector<Command> commands;
    for (; !due_.empty() && due_.begin()->first == tick; due_.erase(due_.begin())) {
        const Step& step = steps_[due_.begin()->second];
        if (std::optional<std::string> hindrance = run(step, playthrough, commands)) {
            failures_.push_back(failureOf(step, tick, std::move(*hindrance)));
        }
    }

    const std::vector<Command> played = player_.takeCommands(playthrough);
    commands.insert(commands.end(), played.begin(), played.end());
    return commands;
}

std::optional<std::string> StepSchedule::run(const Step& step, const Playthrough& playthrough,
                                             std::vector<Command>& commands) {
    if (const auto* gesture = std::get_if<Gesture>(&step.action)) {
        return player_.perform(*gesture, playthrough);
    }

    for (const std::string& name : {step.subject, step.target}) {
        if (!name.empty() && !playthrough.entityNamed(name)) {
            return fmt::format("'{}' had not appeared by tick {}", name,
                               playthrough.simulation().world().now + 1);
        }
    }
    commands.push_back(commandOf(step, playthrough));
    return std::nullopt;
}

void StepSchedule::observe(const Instant& instant) {
    for (auto waiter = waiting_.begin(); waiter != waiting_.end();) {
        auto& [index, watch] = *waiter;
        watch.observe(instant);
        if (watch.isMet()) {
            due_.emplace(instant.tick + 1 + steps_[index].tick, index);
            waiter = waiting_.erase(waiter);
        } else {
            ++waiter;
        }
    }
}

std::vector<Failure> StepSchedule::failures(Ticks lastTick) const {
    std::vector<Failure> failures = failures_;
    for (const auto& [tick, index] : due_) {
        failures.push_back(failureOf(
            steps_[index], lastTick,
            fmt::format("it was due on tick {}, and the last tick was {}", tick, lastTick)));
    }

    for (const auto& [index, watch] : waiting_) {
        Failure& failure = failures.emplace_back(
            failureOf(steps_[index], lastTick,
                      fmt::format("it waited in vain for {}{}\n  and {}", watch.awaited(),
                                  watch.progress(), watch.instead())));

        // Those who were waited for are the ones to look at.
        if (std::vector<std::string> awaited = watch.entities(); !awaited.empty()) {
            failure.entities = std::move(awaited);
        }
    }
    return failures;
}

}  // namespace cinderpath
