/// Waits for clauses to be met in order, and keeps the nearest miss to explain a wait in vain.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scenario/judge/matching.h"

namespace cinderpath {

class SequenceWatch {
public:
    /// The clauses must outlive it. With none, it is met from the start.
    explicit SequenceWatch(std::span<const Clause> clauses) : clauses_(clauses) {}

    /// An event meets one clause at most. A state meets as many in a row as it can.
    void observe(const Instant& instant);

    /// For an instant after the deadline, which meets nothing but may explain.
    void observeLate(const Instant& instant);

    bool isMet() const { return met_ == clauses_.size(); }

    std::size_t metCount() const { return met_; }

    // The rest are for a watch that is not met.

    /// The clause that it waits for.
    std::string awaited() const;

    /// Where the file has that clause, if it is one of several.
    const std::string& place() const { return clauses_[met_].place; }

    /// For a sequence, a line that says how far it has come.
    std::string progress() const;

    /// It follows the word "but".
    std::string instead() const;

    std::vector<std::string> entities() const;
    std::optional<Nearness> spot() const { return spotOf(clauses_[met_]); }

private:
    struct NearMiss {
        double miss = 0;
        std::string account;
        std::vector<std::string> entities;
    };

    void keep(double miss, const Instant& instant);
    void noteIfEarly(const Instant& instant);

    std::span<const Clause> clauses_;
    std::size_t met_ = 0;
    std::string lastMet_;

    /// The latest of the nearest, or the first match that came too late.
    std::optional<NearMiss> nearest_;

    /// By clause, the latest event that would have met it but came before its turn.
    std::map<std::size_t, std::string> early_;
};

}  // namespace cinderpath
