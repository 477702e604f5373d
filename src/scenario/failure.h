/// Why a scenario did not pass, in parts that a report can use one by one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/ticks.h"
#include "scenario/clause.h"

namespace cinderpath {

struct Failure {
    /// Where the file has the expectation or step: "line 7, column 14 (expect[0])". It is empty for
    /// a check that no file asks for.
    std::string place;

    /// What should have been so. It follows the word "expected".
    std::string expected;

    /// The tick that settled it: that of the event or state at fault, or the last that could count.
    Ticks tick = 0;

    /// What happened. It follows the word "but".
    std::string instead;

    /// The names of those concerned, the actor first. It may be empty.
    std::vector<std::string> entities;

    /// The place that the expectation is about, if it names one.
    std::optional<Nearness> spot;
};

/// "PLACE: expected EXPECTED", and on a second line "but INSTEAD".
std::string describe(const Failure& failure);

}  // namespace cinderpath
