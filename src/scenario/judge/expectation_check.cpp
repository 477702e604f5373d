#include "scenario/judge/expectation_check.h"

#include <algorithm>

#include <fmt/core.h>

namespace cinderpath {
namespace {

using enum Expectation::Form;

std::string describeTime(Ticks tick) {
    return fmt::format("{:.4g} s (tick {})", toSeconds(tick), tick);
}

std::string describeCount(Amount count) {
    if (count.least == count.most) {
        return fmt::format("exactly {}", count.least);
    }
    if (std::isinf(count.most)) {
        return fmt::format("at least {}", count.least);
    }
    return count.least == 0 ? fmt::format("at most {}", count.most)
                            : fmt::format("{} to {}", count.least, count.most);
}

std::string describeMatches(const std::vector<Ticks>& ticks) {
    if (ticks.size() < 2) {
        return ticks.empty() ? "there were none" : fmt::format("there was 1, on tick {}", ticks[0]);
    }

    constexpr std::size_t mostListed = 10;
    std::string text = fmt::format("there were {}, on ticks {}", ticks.size(), ticks[0]);
    for (std::size_t index = 1; index < std::min(ticks.size(), mostListed); ++index) {
        text += fmt::format(", {}", ticks[index]);
    }
    return ticks.size() > mostListed ? text + ", ..." : text;
}

/// It would pass even if the simulation did nothing at all.
bool isMetByTheStart(const Expectation& expectation, const Instant& start) {
    return expectation.form == Eventually && expectation.from == 0 && expectation.after.empty() &&
           std::ranges::all_of(expectation.clauses,
                               [&start](const Clause& each) { return missOf(each, start) == 0; });
}

}  // namespace

ExpectationCheck::ExpectationCheck(const Expectation& expectation, Ticks lastTick,
                                   const Playthrough& start)
    : expectation_(&expectation),
      lastTick_(lastTick),
      after_(expectation.after),
      awaited_(expectation.clauses) {
    if (const Instant instant{0, start}; isMetByTheStart(expectation, instant)) {
        blame(instant,
              "it was so before anything happened, which proves nothing: add 'after' or 'from', "
              "or use 'holds' or 'always'");
    }
}

void ExpectationCheck::observe(const Instant& instant) {
    if (instant.tick > expectation_->by) {
        if (!after_.isMet()) {
            after_.observeLate(instant);
        } else if (expectation_->form == Eventually) {
            awaited_.observeLate(instant);
        }
        return;
    }

    // As in a sequence, the event that ends the wait is used up, but a state is not.
    if (!after_.isMet()) {
        after_.observe(instant);
        if (!after_.isMet() || instant.event != nullptr) {
            return;
        }
    }
    if (instant.tick >= expectation_->from) {
        judge(instant);
    }
}

void ExpectationCheck::judge(const Instant& instant) {
    if (expectation_->form == Eventually) {
        awaited_.observe(instant);
        return;
    }

    const Clause& clause = expectation_->clauses.front();
    const std::optional<double> miss = missOf(clause, instant);
    if (!miss) {
        return;
    }

    hasLooked_ = hasLooked_ || *miss != missOfAbsence;
    if (expectation_->form == Count) {
        if (*miss == 0) {
            matches_.push_back(instant.tick);
        }
        if (!breach_ && static_cast<double>(matches_.size()) > expectation_->count.most) {
            blame(instant, "");
        }
    } else if (!breach_ && (*miss == 0) == (expectation_->form == Never)) {
        blame(instant,
              (clause.isCondition() ? "it was " : "there was ") + accountOf(clause, instant));
    }
}

void ExpectationCheck::blame(const Instant& instant, std::string instead) {
    breach_ = failureAtDeadline(std::move(instead));
    breach_->tick = instant.tick;
    if (instant.event != nullptr) {
        breach_->entities.clear();
        addNamesIn(*instant.event, breach_->entities);
    }
}

std::optional<Failure> ExpectationCheck::failure() const {
    if (!after_.isMet()) {
        Failure failure = failureAtDeadline(
            fmt::format("it was not checked, since it waited in vain for {}{}\n  and {}",
                        after_.awaited(), after_.progress(), after_.instead()));
        failure.entities = after_.entities();
        failure.spot = after_.spot();
        return failure;
    }
    if (expectation_->form == Count) {
        return failureOfCount();
    }
    if (breach_) {
        return breach_;
    }

    if (expectation_->form == Eventually && !awaited_.isMet()) {
        return failureAtDeadline(awaited_.instead());
    }
    if (expectation_->form == Never && expectation_->clauses.front().isCondition() && !hasLooked_) {
        return failureAtDeadline("what it names was never there, so nothing was checked");
    }
    return std::nullopt;
}

std::optional<Failure> ExpectationCheck::failureOfCount() const {
    if (!breach_ && static_cast<double>(matches_.size()) >= expectation_->count.least) {
        return std::nullopt;
    }

    Failure failure = breach_ ? *breach_ : failureAtDeadline("");
    failure.instead = describeMatches(matches_);
    return failure;
}

Failure ExpectationCheck::failureAtDeadline(std::string instead) const {
    return {.place = expectation_->place,
            .expected = expected(),
            .tick = expectation_->by,
            .instead = std::move(instead),
            .entities = awaited_.entities(),
            .spot = awaited_.spot()};
}

std::string ExpectationCheck::expected() const {
    const std::string clause = awaited_.awaited();
    if (expectation_->form == Eventually) {
        return clause + times() + awaited_.progress();
    }
    if (expectation_->form == Count) {
        return fmt::format("{} of {}{}", describeCount(expectation_->count), clause, times());
    }
    if (expectation_->form == Never) {
        return "never " + clause + times();
    }
    return (expectation_->from == expectation_->by ? "" : "always ") + clause + times();
}

std::string ExpectationCheck::times() const {
    std::string text;
    for (const Clause& clause : expectation_->after) {
        text += (text.empty() ? " after " : " and then ") + printJson(clause.written);
    }

    if (expectation_->from == expectation_->by) {
        return text + " at " + describeTime(expectation_->by);
    }
    if (expectation_->from > 0) {
        text += " from " + describeTime(expectation_->from);
    }
    if (expectation_->by < lastTick_) {
        text += " by " + describeTime(expectation_->by);
    }
    return text;
}

}  // namespace cinderpath
