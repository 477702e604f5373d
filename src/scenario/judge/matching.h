/// Compares a clause with one instant of a run.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "playthrough/playthrough.h"
#include "scenario/clause.h"

namespace cinderpath {

/// A tick is judged as each of its events in order, and then the state that it left.
struct Instant {
    Ticks tick = 0;
    const Playthrough& playthrough;

    /// Null for the state.
    const Event* event = nullptr;
};

/// The miss of a condition whose entity is not there to be looked at.
constexpr double missOfAbsence = std::numeric_limits<double>::infinity();

/// 0 for a match, and more the further off it is. Nothing if the instant has no bearing on it.
std::optional<double> missOf(const Clause& clause, const Instant& instant);

/// The event, or as much of the state as the clause is about.
std::string accountOf(const Clause& clause, const Instant& instant);

/// For a pattern that the event misses by its numbers or its point alone, a line on how far off
/// each is. Otherwise it is empty.
std::string describeOffsets(const Clause& clause, const Event& event);

/// Adds the entities that an event or a written clause names, if they are not there yet.
void addNamesIn(const JsonValue& object, std::vector<std::string>& names);

/// From a value that is known to be `[x, y]`.
Vec2 pointOf(const JsonValue& value);

/// Its `near`, or its pattern's `at`.
std::optional<Nearness> spotOf(const Clause& clause);

}  // namespace cinderpath
