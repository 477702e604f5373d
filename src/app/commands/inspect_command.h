/// `cinderpath inspect`: what the loader understood of a map.
#pragma once

#include <string>
#include <vector>

namespace cinderpath {

struct InspectOptions {
    std::string map;
    std::vector<std::string> points;
};

/// Returns the exit status, or throws an `InputError`.
int inspectCommand(const InspectOptions& options);

}  // namespace cinderpath
