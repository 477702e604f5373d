/// The verdicts of a test run, and their JUnit XML for CI servers.
#pragma once

#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <vector>

namespace cinderpath {

struct Verdict {
    std::string file;
    std::vector<std::string> failures;

    /// Why the file could not be run at all.
    std::optional<std::string> error;

    double seconds = 0;
};

void writeJunit(std::span<const Verdict> verdicts, std::ostream& stream);

}  // namespace cinderpath
