/// Follows one expectation through a run, and says at the end why it failed, if it did.
#pragma once

#include <optional>
#include <string>

#include "io/trace/tracer.h"
#include "scenario/failure.h"
#include "scenario/scenario.h"

namespace cinderpath {

class ExpectationCheck {
public:
    explicit ExpectationCheck(const Expectation& expectation) : expectation_(&expectation) {}

    void observe(const Event& event, Ticks tick);

    /// Nothing if it holds. Otherwise its place, its pattern, and what happened instead.
    std::optional<Failure> failure(Ticks lastTick) const;

private:
    Failure describeMiss(Ticks lastTick) const;

    const Expectation* expectation_;

    /// How many of its patterns have been matched, in order.
    std::size_t matched_ = 0;
    std::optional<Event> lastMatch_;

    /// The latest of the events that came nearest to the pattern that is awaited.
    std::optional<Event> nearest_;
    std::size_t nearestScore_ = 0;
};

}  // namespace cinderpath
