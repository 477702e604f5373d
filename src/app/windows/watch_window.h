/// Shows a test run's cases in the window.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "scenario/suite/find_cases.h"

namespace cinderpath {

/// Until the window is closed. It gives no verdict, so nothing that happens in it can change one.
/// No window opens if no case could be read. Throws `InputError`.
void watchCases(std::span<const SuiteCase> cases, const GameData& data,
                const std::optional<std::string>& screenshot);

}  // namespace cinderpath
