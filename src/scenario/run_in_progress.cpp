#include "scenario/run_in_progress.h"

#include <algorithm>

#include "core/input_error.h"
#include "playthrough/map_shelf.h"

namespace cinderpath {
namespace {

Failure failureOf(const Breach& breach) {
    return {.expected = std::string(breach.rule),
            .tick = breach.tick,
            .instead = breach.what,
            .entities =
                breach.culprit.empty() ? std::vector<std::string>{} : std::vector{breach.culprit}};
}

Playthrough playthroughOf(const Scenario& scenario) {
    Playthrough playthrough(scenario.catalog, scenario.level, scenario.seed, scenario.file,
                            scenario.mapFile, scenario.resumption);
    if (scenario.career) {
        playthrough.beginCareer(*scenario.career);
    }
    return playthrough;
}

}  // namespace

RunInProgress::RunInProgress(const Scenario& scenario)
    : lastTick_(scenario.duration - 1),
      shelf_(scenario.shelf.get()),
      playthrough_(playthroughOf(scenario)),
      schedule_(scenario.steps),
      invariants_(playthrough_.simulation(), scenario.level.terrain) {
    checks_.reserve(scenario.expectations.size());
    for (const Expectation& expectation : scenario.expectations) {
        checks_.emplace_back(expectation, lastTick_, playthrough_);
    }
}

FinishedTick RunInProgress::tick() {
    travelIfDeparted();

    const Ticks tick = now() + 1;
    commands_ = schedule_.takeCommands(tick, playthrough_);
    playthrough_.tick(commands_);
    for (const Breach& breach : invariants_.check(commands_)) {
        breaches_.push_back(failureOf(breach));
    }

    events_ = playthrough_.events();
    for (const Event& event : events_) {
        show({tick, playthrough_, &event});
    }
    show({tick, playthrough_});
    return {tick, playthrough_, commands_, events_};
}

std::vector<Failure> RunInProgress::mishaps() const {
    std::vector<Failure> mishaps = breaches_;
    std::ranges::copy(isOver() ? schedule_.failures(lastTick_) : schedule_.failuresSoFar(),
                      std::back_inserter(mishaps));
    return mishaps;
}

std::vector<Failure> RunInProgress::failures() const {
    std::vector<Failure> failures = mishaps();
    for (const ExpectationCheck& check : checks_) {
        if (const std::optional<Failure> failure = check.failure()) {
            failures.push_back(*failure);
        }
    }
    return failures;
}

void RunInProgress::travelIfDeparted() {
    const std::optional<std::string> file = playthrough_.destination();
    if (!file) {
        return;
    }

    try {
        playthrough_.travel(*file, [this](const std::string& map) { return shelf_->load(map); });
        invariants_ = Invariants(playthrough_.simulation(), playthrough_.level().terrain);
    } catch (const InputError& error) {
        breaches_.push_back({.expected = "every portal to lead somewhere",
                             .tick = now(),
                             .instead = error.what(),
                             .entities = {std::string(heroId)}});
    }
}

void RunInProgress::show(const Instant& instant) {
    schedule_.observe(instant);
    for (ExpectationCheck& check : checks_) {
        check.observe(instant);
    }
}

}  // namespace cinderpath
