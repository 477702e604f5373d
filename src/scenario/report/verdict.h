/// What came of one case of a test run, and its words.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scenario/failure.h"

namespace cinderpath {

/// A file that goes with a failure.
struct Exhibit {
    /// Empty if there is none, and again once it is saved.
    std::string content;

    /// Where it was saved, if it was.
    std::string file;
};

struct ExplainedFailure {
    Failure failure;

    /// The tick, and where the actor then was.
    std::string moment;

    std::vector<std::string> lastMessages;
    Exhibit picture;
};

struct Verdict {
    /// Of the case: "FILE" or "FILE[CASE]".
    std::string name;
    std::string file;

    std::vector<ExplainedFailure> failures;

    /// Of the whole run, if it failed.
    Exhibit recording;

    /// Why it could not be run at all.
    std::optional<std::string> error;

    double seconds = 0;

    /// What a command line needs in order to read the same data, such as " --data wolves".
    std::string dataOptions;
};

/// All that is known of its failures, in whole lines. Empty if it has none.
std::string describeFailures(const Verdict& verdict);

/// The names of the first cases that did not pass, in whole lines. Empty if all passed, or if there
/// was only one.
std::string listFailedCases(std::span<const Verdict> verdicts);

}  // namespace cinderpath
