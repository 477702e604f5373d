#include "scenario/watch/watched_run.h"

#include <algorithm>

#include <fmt/core.h>

namespace cinderpath {
namespace {

std::string wordsOfMishap(const Failure& mishap) {
    return mishap.place.empty() ? mishap.expected : "the step at " + mishap.place + " to run";
}

BoardCheck failedCheck(const Failure& failure, std::string words, const std::string& part = "") {
    return {CheckState::Failed, fmt::format("failed at tick {}", failure.tick), std::move(words),
            (part.empty() ? "but " : part + ", but ") + failure.instead};
}

}  // namespace

WatchedRun::WatchedRun(const Scenario& scenario)
    : run_(scenario), settledAt_(scenario.expectations.size()) {
    witness_.seeStart(run_.playthrough());
}

TickNews WatchedRun::tick() {
    const std::size_t failuresBefore = failureCount_;
    const FinishedTick tick = run_.tick();
    witness_.see(tick);
    log_.hear(tick, witness_);
    noteChecks();

    if (failureCount_ > failuresBefore) {
        return TickNews::Failure;
    }
    const std::vector<BoardMessage> last = log_.latest({}, 0, 1);
    return !last.empty() && last.front().tick == tick.tick ? TickNews::Message : TickNews::None;
}

std::vector<BoardCheck> WatchedRun::checks() const {
    std::vector<BoardCheck> rows;
    rows.reserve(mishaps_.size() + settledAt_.size());
    for (const Failure& mishap : mishaps_) {
        rows.push_back(failedCheck(mishap, wordsOfMishap(mishap)));
    }

    for (std::size_t index = 0; index < settledAt_.size(); ++index) {
        const ExpectationCheck& check = run_.checks()[index];
        const CheckState state =
            run_.now() >= 0 ? check.stateAfter(run_.now()) : CheckState::Waiting;
        if (state == CheckState::Failed) {
            rows.push_back(
                failedCheck(check.failure().value(), check.summary(), check.failedPart()));
        } else if (state == CheckState::Met) {
            rows.push_back(
                {state, fmt::format("met at tick {}", settledAt_[index].value()), check.summary()});
        } else {
            rows.push_back({state, state == CheckState::Holding ? "holds so far" : "waiting",
                            check.summary(), check.headway()});
        }
    }
    return rows;
}

void WatchedRun::noteChecks() {
    std::vector<Failure> mishaps = run_.mishaps();
    for (const Failure& mishap : mishaps) {
        const bool isKnown = std::ranges::any_of(mishaps_, [&mishap](const Failure& known) {
            return known.place == mishap.place && known.expected == mishap.expected;
        });
        if (!isKnown) {
            noteFailure(mishap, wordsOfMishap(mishap));
        }
    }
    mishaps_ = std::move(mishaps);

    for (std::size_t index = 0; index < settledAt_.size(); ++index) {
        const ExpectationCheck& check = run_.checks()[index];
        const CheckState state = check.stateAfter(run_.now());
        if (settledAt_[index] || (state != CheckState::Met && state != CheckState::Failed)) {
            continue;
        }

        settledAt_[index] = run_.now();
        if (state == CheckState::Met) {
            log_.add({run_.now(), "check", "met: " + check.summary(), state});
        } else {
            noteFailure(check.failure().value(), check.summary());
        }
    }
}

void WatchedRun::noteFailure(const Failure& failure, const std::string& words) {
    ++failureCount_;
    log_.add({run_.now(), "check", "failed: expected " + words, CheckState::Failed});
    culprit_ = failure.entities.empty() ? Entity{}
                                        : run_.playthrough().entityNamed(failure.entities.front());
}

}  // namespace cinderpath
