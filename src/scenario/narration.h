/// Events in plain words, for a person who reads a run instead of watching it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/ticks.h"
#include "io/trace/tracer.h"
#include "scenario/clause.h"

namespace cinderpath {

/// An event that has none is told by its bare name.
bool hasPhrases(std::string_view event);

/// "hero picked up potion".
std::string wordsOfEvent(const Event& event);

/// "'hero' picked_up (target 'potion')": what the file has, less its braces.
std::string wordsOfClause(const Clause& clause);

/// True for the events that come on every tick of a walk.
bool isRoutine(const Event& event);

/// " 1.25 s  hero picked up potion". Nothing for a routine event.
std::optional<std::string> narrate(const Event& event);

/// " 0.00 s  WORDS".
std::string narrateAt(Ticks tick, std::string_view words);

}  // namespace cinderpath
