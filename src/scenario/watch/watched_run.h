/// A run of a scenario, and what an onlooker has learnt of it so far.
#pragma once

#include <vector>

#include "scenario/run_in_progress.h"
#include "scenario/watch/message_log.h"

namespace cinderpath {

/// What a tick brought, the least first.
enum class TickNews : std::uint8_t { None, Message, Failure };

class WatchedRun {
public:
    /// The scenario must outlive it. Throws `InputError`.
    explicit WatchedRun(const Scenario& scenario);

    /// It must not be over.
    TickNews tick();

    const RunInProgress& run() const { return run_; }
    const Simulation& simulation() const { return run_.playthrough().simulation(); }
    const MessageLog& log() const { return log_; }
    const Witness& witness() const { return witness_; }

    /// The mishaps, and then each expectation.
    std::vector<BoardCheck> checks() const;

    /// The first that the latest failure names, or `Entity{}`.
    Entity culprit() const { return culprit_; }

private:
    void noteChecks();
    void noteFailure(const Failure& failure, const std::string& words);

    RunInProgress run_;
    Witness witness_;
    MessageLog log_;

    /// For each expectation, the tick at which it was met or failed.
    std::vector<std::optional<Ticks>> settledAt_;

    std::vector<Failure> mishaps_;
    std::size_t failureCount_ = 0;
    Entity culprit_;
};

}  // namespace cinderpath
