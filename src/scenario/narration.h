/// Events in plain words, for a person who reads a run instead of watching it.
#pragma once

#include <optional>
#include <string>

#include "io/trace/tracer.h"

namespace cinderpath {

/// " 1.25 s  hero picked up potion". Nothing for the events that come on every tick of a walk.
std::optional<std::string> narrate(const Event& event);

}  // namespace cinderpath
