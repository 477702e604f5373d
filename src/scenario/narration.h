/// Events in plain words, for a person who reads a run instead of watching it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/ticks.h"
#include "io/trace/tracer.h"
#include "scenario/clause.h"
#include "world/messages.h"

namespace cinderpath {

/// "hero picked up potion".
std::string wordsOfEvent(const Event& event);

/// "hero picked_up (target potion)": what the file has, less its braces and quotes.
std::string wordsOfClause(const Clause& clause);

/// "hero was told: pick_up potion". `goal` is a name or a point.
std::string wordsOfOrder(std::string_view actor, OrderKind order, std::string_view goal);

/// True for the events that come on every tick of a walk.
bool isRoutine(const Event& event);

/// " 1.25 s  hero picked up potion". Nothing for a routine event.
std::optional<std::string> narrate(const Event& event);

/// " 0.00 s  hero was told: pick_up potion".
std::string narrateOrder(Ticks tick, std::string_view actor, OrderKind order,
                         std::string_view goal);

}  // namespace cinderpath
