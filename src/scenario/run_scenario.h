/// Runs a scenario for all of its seconds, with no window.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "io/trace/tracer.h"
#include "scenario/scenario.h"

namespace cinderpath {

using EventListener = std::function<void(std::span<const Event>)>;

/// One text for each thing that failed; none if it passed. `listener` hears every tick.
std::vector<std::string> runScenario(const Scenario& scenario, const EventListener& listener = {});

}  // namespace cinderpath
