/// The verdicts of a test run as JUnit XML, for CI servers.
#pragma once

#include <ostream>
#include <span>

#include "scenario/report/verdict.h"

namespace cinderpath {

void writeJunit(std::span<const Verdict> verdicts, std::ostream& stream);

}  // namespace cinderpath
