#include "scenario/expectation_check.h"

#include <fmt/core.h>

namespace cinderpath {
namespace {

/// Events carry four decimals.
constexpr double numberTolerance = 1e-4;

Vec2 pointOf(const JsonValue& value) {
    const auto& parts = std::get<JsonValue::Array>(value.content);
    return {std::get<double>(parts[0].content), std::get<double>(parts[1].content)};
}

bool hasField(const Event& event, const JsonMember& wanted, double within) {
    const JsonValue* found = event.find(wanted.key);
    if (found == nullptr) {
        return false;
    }

    if (const auto* text = std::get_if<std::string>(&wanted.value.content)) {
        return *text == std::get<std::string>(found->content);
    }
    if (const auto* number = std::get_if<double>(&wanted.value.content)) {
        return std::abs(*number - std::get<double>(found->content)) <= numberTolerance;
    }
    return distance(pointOf(wanted.value), pointOf(*found)) <= within + numberTolerance;
}

/// How many of the pattern's fields the event has; 0 if it is another event altogether.
std::size_t scoreOf(const Event& event, const Pattern& pattern) {
    std::size_t score = 0;
    for (const JsonMember& field : pattern.fields) {
        if (hasField(event, field, pattern.within)) {
            ++score;
        } else if (field.key == "event") {
            return 0;
        }
    }
    return score;
}

std::vector<std::string> namesIn(const Event& event) {
    std::vector<std::string> names;
    for (const char* key : {"entity", "target", "source"}) {
        if (const JsonValue* name = event.find(key)) {
            names.push_back(std::get<std::string>(name->content));
        }
    }
    return names;
}

}  // namespace

void ExpectationCheck::observe(const Event& event, Ticks tick) {
    if (matched_ == expectation_->patterns.size()) {
        return;
    }

    const Pattern& pattern = expectation_->patterns[matched_];
    const std::size_t score = scoreOf(event, pattern);
    const bool isMatch = score == pattern.fields.size();
    if (isMatch && tick <= expectation_->by.value_or(tick)) {
        ++matched_;
        lastMatch_ = event;
        nearest_.reset();
        nearestScore_ = 0;
    } else if (score > nearestScore_ || (score > 0 && score == nearestScore_ && !isMatch)) {
        nearest_ = event;
        nearestScore_ = score;
    }
}

std::optional<Failure> ExpectationCheck::failure(Ticks lastTick) const {
    const bool isAllMatched = matched_ == expectation_->patterns.size();
    if (expectation_->form != Expectation::Form::Never) {
        return isAllMatched ? std::nullopt : std::optional(describeMiss(lastTick));
    }

    if (!isAllMatched) {
        return std::nullopt;
    }
    return Failure{.place = expectation_->place,
                   .expected = "never " + expectation_->patterns.front().text,
                   .tick = static_cast<Ticks>(std::get<double>(lastMatch_->find("tick")->content)),
                   .instead = "there was " + printJson(*lastMatch_),
                   .entities = namesIn(*lastMatch_)};
}

Failure ExpectationCheck::describeMiss(Ticks lastTick) const {
    const Pattern& pattern = expectation_->patterns[matched_];
    Failure failure{.place = expectation_->place,
                    .expected = pattern.text,
                    .tick = std::min(expectation_->by.value_or(lastTick), lastTick),
                    .instead = "no such event came",
                    .entities = namesIn({pattern.fields})};
    if (expectation_->by) {
        failure.expected +=
            fmt::format(" by {:.4g} s (tick {})", toSeconds(*expectation_->by), *expectation_->by);
    }
    if (lastMatch_) {
        failure.expected += fmt::format("\n  as part {} of the sequence, after {}", matched_ + 1,
                                        printJson(*lastMatch_));
    }

    if (nearest_) {
        const bool wasLate = nearestScore_ == pattern.fields.size();
        failure.instead =
            (wasLate ? "it came too late: " : "the nearest was ") + printJson(*nearest_);
    }
    return failure;
}

}  // namespace cinderpath
