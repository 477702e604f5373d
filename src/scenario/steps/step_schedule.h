/// Turns a scenario's steps into commands as their times come, and accounts for any that never run.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "scenario/failure.h"
#include "scenario/judge/sequence_watch.h"
#include "scenario/steps/scripted_player.h"

namespace cinderpath {

class StepSchedule {
public:
    /// The steps must outlive it.
    explicit StepSchedule(std::span<const Step> steps);

    /// Call it once before each tick.
    std::vector<Command> takeCommands(Ticks tick, const Playthrough& playthrough);

    /// Steps that wait hear the run through this.
    void observe(const Instant& instant);

    /// One for each step whose time has come, and that could not run.
    const std::vector<Failure>& failuresSoFar() const { return failures_; }

    /// One for each step that has not run, once `lastTick` is over.
    std::vector<Failure> failures(Ticks lastTick) const;

private:
    /// Says why, if it cannot.
    std::optional<std::string> run(const Step& step, const Playthrough& playthrough,
                                   std::vector<Command>& commands);

    std::span<const Step> steps_;

    /// By tick and then index, so that steps of one tick keep the file's order.
    std::set<std::pair<Ticks, std::size_t>> due_;
    std::map<std::size_t, SequenceWatch> waiting_;

    ScriptedPlayer player_;
    std::vector<Failure> failures_;
};

}  // namespace cinderpath
