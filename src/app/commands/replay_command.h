/// `cinderpath replay`: shows a recording, verifies it, or makes a scenario of it.
#pragma once

#include <optional>
#include <string>

namespace cinderpath {

struct ReplayOptions {
    std::string file;
    bool verify = false;
    std::optional<std::string> scenario;
    std::optional<std::string> screenshot;

    /// Counted from 1. With none, all of them, or for `scenario` the last.
    std::optional<int> take;
};

/// Returns the exit status, or throws an `InputError`.
int replayCommand(const ReplayOptions& options);

}  // namespace cinderpath
