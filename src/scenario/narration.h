/// Events in plain words, for a person who reads a run instead of watching it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/ticks.h"
#include "io/trace/tracer.h"
#include "world/messages.h"

namespace cinderpath {

/// " 1.25 s  hero picked up potion". Nothing for the events that come on every tick of a walk.
std::optional<std::string> narrate(const Event& event);

/// " 0.00 s  hero was told: pick_up potion". `goal` is a name or a point.
std::string narrateOrder(Ticks tick, std::string_view actor, OrderKind order,
                         std::string_view goal);

}  // namespace cinderpath
