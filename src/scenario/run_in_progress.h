/// One run of a scenario, a tick at a time: its steps, its simulation and its judges.
#pragma once

#include <span>
#include <vector>

#include "playthrough/invariants/invariants.h"
#include "scenario/judge/expectation_check.h"
#include "scenario/run_scenario.h"
#include "scenario/steps/step_schedule.h"

namespace cinderpath {

class RunInProgress {
public:
    /// The scenario must outlive it. Throws `InputError`.
    explicit RunInProgress(const Scenario& scenario);

    /// The tick that ran last, or -1.
    Ticks now() const { return playthrough_.simulation().world().now; }
    bool isOver() const { return now() >= lastTick_; }

    /// It must not be over. What it returns lasts until the next call.
    FinishedTick tick();

    const Playthrough& playthrough() const { return playthrough_; }

    /// In the order of the expectations.
    std::span<const ExpectationCheck> checks() const { return checks_; }

    /// The standing checks that have broken so far, and then the steps that have failed so far.
    std::vector<Failure> mishaps() const;

    /// Everything that failed, once it is over.
    std::vector<Failure> failures() const;

private:
    void travelIfDeparted();
    void show(const Instant& instant);

    Ticks lastTick_;
    MapShelf* shelf_;
    Playthrough playthrough_;
    StepSchedule schedule_;
    Invariants invariants_;
    std::vector<ExpectationCheck> checks_;
    std::vector<Failure> breaches_;

    // Of the last tick.
    std::vector<Command> commands_;
    std::vector<Event> events_;
};

}  // namespace cinderpath
