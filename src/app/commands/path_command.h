/// `cinderpath path`: searches a map as the game does, and prints each route as JSON.
#pragma once

#include <optional>
#include <string>

namespace cinderpath {

struct PathOptions {
    std::string map;
    std::string from;
    std::string to;
    std::optional<std::string> queries;
    std::string kind = "hero";
    std::optional<double> radius;
    std::optional<std::string> search;
};

/// Returns the exit status, or throws an `InputError`.
int pathCommand(const PathOptions& options);

}  // namespace cinderpath
