#include "scenario/judge/expectation_check.h"

#include <algorithm>

#include <fmt/core.h>

#include "scenario/narration.h"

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

std::string asWritten(const Clause& clause) {
    return printJson(clause.written);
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
        Failure failure = failureAtDeadline(awaited_.instead());
        failure.place = awaited_.place().empty() ? failure.place : awaited_.place();
        return failure;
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

CheckState ExpectationCheck::stateAfter(Ticks tick) const {
    if (breach_) {
        return CheckState::Failed;
    }
    if (tick >= std::min(expectation_->by, lastTick_)) {
        return failure() ? CheckState::Failed : CheckState::Met;
    }
    if (!after_.isMet() || tick < expectation_->from) {
        return CheckState::Waiting;
    }

    if (expectation_->form == Eventually) {
        return awaited_.isMet() ? CheckState::Met : CheckState::Waiting;
    }
    if (expectation_->form != Count) {
        return CheckState::Holding;
    }
    if (static_cast<double>(matches_.size()) < expectation_->count.least) {
        return CheckState::Waiting;
    }
    return std::isinf(expectation_->count.most) ? CheckState::Met : CheckState::Holding;
}

std::string ExpectationCheck::summary() const {
    std::string clauses;
    for (const Clause& clause : expectation_->clauses) {
        clauses += (clauses.empty() ? "" : ", then ") + wordsOfClause(clause);
    }
    return demandOf(clauses) + times(wordsOfClause);
}

std::string ExpectationCheck::headway() const {
    if (!after_.isMet()) {
        return "not until " + wordsOfClause(expectation_->after[after_.metCount()]);
    }
    if (expectation_->form == Count) {
        return fmt::format("{} so far", matches_.size());
    }

    return awaitedPart("is next");
}

std::string ExpectationCheck::failedPart() const {
    return after_.isMet() && !breach_ ? awaitedPart("failed") : "";
}

std::string ExpectationCheck::awaitedPart(std::string_view standing) const {
    const std::vector<Clause>& clauses = expectation_->clauses;
    return clauses.size() == 1 || awaited_.isMet()
               ? ""
               : fmt::format("part {} of {} {}: {}", awaited_.metCount() + 1, clauses.size(),
                             standing, wordsOfClause(clauses[awaited_.metCount()]));
}

std::string ExpectationCheck::expected() const {
    return demandOf(awaited_.awaited()) + times(asWritten) + awaited_.progress();
}

std::string ExpectationCheck::demandOf(const std::string& clause) const {
    if (expectation_->form == Count) {
        return fmt::format("{} of {}", describeCount(expectation_->count), clause);
    }
    if (expectation_->form == Never) {
        return "never " + clause;
    }
    const bool isOverTime = expectation_->form == Always && expectation_->from != expectation_->by;
    return (isOverTime ? "always " : "") + clause;
}

std::string ExpectationCheck::times(ClauseWriter write) const {
    std::string text;
    for (const Clause& clause : expectation_->after) {
        text += (text.empty() ? " after " : " and then ") + write(clause);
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
