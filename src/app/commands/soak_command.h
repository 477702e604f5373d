/// `cinderpath soak`: random orders on random maps, under the checks that always run.
#pragma once

#include <cstdint>
#include <string>

namespace cinderpath {

struct SoakOptions {
    int orders = 10'000;
    std::uint64_t seed = 0;

    /// In seconds.
    int patience = 120;

    /// For the scenarios of maps that fail.
    std::string folder = ".";
};

/// Returns the exit status, or throws an `InputError`.
int soakCommand(const SoakOptions& options);

}  // namespace cinderpath
