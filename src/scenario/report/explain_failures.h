/// Gathers the evidence for a scenario's failures by running it again. Runs are deterministic, so
/// the second is the first over again, and one that passes pays for no evidence.
#pragma once

#include <span>

#include "scenario/report/verdict.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// The most pictures of one case. Later failures have words alone.
constexpr std::size_t pictureLimit = 10;

/// Fills in the verdict's failures and recording. It writes no file.
void explainFailures(const Scenario& scenario, std::span<const Failure> failures, Verdict& verdict);

}  // namespace cinderpath
