/// Follows one expectation through a run, and says at the end why it failed, if it did.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scenario/failure.h"
#include "scenario/judge/sequence_watch.h"
#include "scenario/scenario.h"
#include "ui/reports/watch_board.h"

namespace cinderpath {

class ExpectationCheck {
public:
    /// `start` has not had its first tick. The expectation must outlive this.
    ExpectationCheck(const Expectation& expectation, Ticks lastTick, const Playthrough& start);

    void observe(const Instant& instant);

    /// Nothing if it holds.
    std::optional<Failure> failure() const;

    /// Once `tick` has been observed. It is `Met` or `Failed` as soon as no later tick can matter.
    CheckState stateAfter(Ticks tick) const;

    /// What it expects, in fewer words than a failure uses.
    std::string summary() const;

    /// How far it has come, for one that is neither met nor failed. It may be empty.
    std::string headway() const;

    /// For a sequence that has failed, which of its parts did. Otherwise it is empty.
    std::string failedPart() const;

private:
    using ClauseWriter = std::string (*)(const Clause&);

    void judge(const Instant& instant);
    void blame(const Instant& instant, std::string instead);

    std::string awaitedPart(std::string_view standing) const;
    std::string expected() const;
    std::string demandOf(const std::string& clause) const;
    std::string times(ClauseWriter write) const;
    std::optional<Failure> failureOfCount() const;
    Failure failureAtDeadline(std::string instead) const;

    const Expectation* expectation_;
    Ticks lastTick_;

    SequenceWatch after_;

    /// For `Eventually`.
    SequenceWatch awaited_;

    /// For `Count`: the tick of each match.
    std::vector<Ticks> matches_;

    /// For `Never`: whether its condition's entity was ever there to be looked at.
    bool hasLooked_ = false;

    /// The first thing that broke it.
    std::optional<Failure> breach_;
};

}  // namespace cinderpath
