#include "scenario/judge/sequence_watch.h"

#include <fmt/core.h>

namespace cinderpath {

void SequenceWatch::observe(const Instant& instant) {
    while (!isMet()) {
        const std::optional<double> miss = missOf(clauses_[met_], instant);
        if (miss != 0) {
            if (miss && (!nearest_ || *miss <= nearest_->miss)) {
                keep(*miss, instant);
            }
            noteIfEarly(instant);
            return;
        }

        lastMet_ = accountOf(clauses_[met_++], instant);
        nearest_.reset();
        if (instant.event != nullptr) {
            return;
        }
    }
}

void SequenceWatch::observeLate(const Instant& instant) {
    if (isMet() || (nearest_ && nearest_->miss == 0)) {
        return;
    }

    // A wrong event says something even when it is late, but a wrong state does not.
    const std::optional<double> miss = missOf(clauses_[met_], instant);
    if (miss == 0 || (miss && instant.event != nullptr && (!nearest_ || *miss < nearest_->miss))) {
        keep(*miss, instant);
    }
}

void SequenceWatch::keep(double miss, const Instant& instant) {
    nearest_ = NearMiss{miss, accountOf(clauses_[met_], instant)};
    if (instant.event != nullptr) {
        addNamesIn(*instant.event, nearest_->entities);
        nearest_->account += describeOffsets(clauses_[met_], *instant.event);
    }
}

void SequenceWatch::noteIfEarly(const Instant& instant) {
    for (std::size_t later = met_ + 1; instant.event != nullptr && later < clauses_.size();
         ++later) {
        if (missOf(clauses_[later], instant) == 0) {
            early_[later] = accountOf(clauses_[later], instant);
        }
    }
}

std::string SequenceWatch::awaited() const {
    return printJson(clauses_[met_].written);
}

std::string SequenceWatch::progress() const {
    if (met_ == 0) {
        return clauses_.size() > 1 ? "\n  as part 1 of the sequence" : "";
    }
    return fmt::format("\n  as part {} of the sequence, after {}", met_ + 1, lastMet_);
}

std::string SequenceWatch::instead() const {
    if (nearest_ && nearest_->miss == 0) {
        return "it came too late: " + nearest_->account;
    }
    if (const auto early = early_.find(met_); early != early_.end()) {
        return "it came earlier, out of order: " + early->second;
    }
    return nearest_ ? "the nearest was " + nearest_->account : "no such event came";
}

std::vector<std::string> SequenceWatch::entities() const {
    std::vector<std::string> names;
    addNamesIn(clauses_[met_].written, names);
    return names.empty() && nearest_ ? nearest_->entities : names;
}

}  // namespace cinderpath
