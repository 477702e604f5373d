/// `cinderpath test`: runs scenarios, and gives a verdict on each.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace cinderpath {

struct TestOptions {
    std::vector<std::string> paths;
    std::optional<std::string> trace;
    std::optional<std::string> junit;
    bool tell = false;

    /// The folder for pictures and recordings. With none, the user's cache.
    std::optional<std::string> failures;

    std::string filter;
    std::optional<std::string> shard;
    std::size_t jobs = 1;

    bool watch = false;
    std::optional<std::string> screenshot;
};

/// Returns the exit status, or throws an `InputError`.
int testCommand(const TestOptions& options);

}  // namespace cinderpath
