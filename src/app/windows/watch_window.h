/// Shows a test run's cases in the window.
#pragma once

#include <span>

#include "app/commands/commands.h"
#include "scenario/suite/find_cases.h"

namespace cinderpath {

/// Until the window is closed. It gives no verdict, so nothing that happens in it can change one.
/// No window opens if no case could be read. Throws `InputError`.
void watchCases(std::span<const SuiteCase> cases, const GameData& data, const TestOptions& options);

}  // namespace cinderpath
