/// `cinderpath sound`: a sound or a piece of music as a file.
#pragma once

#include <optional>
#include <string>

namespace cinderpath {

struct SoundOptions {
    std::string name;
    std::string output;
    std::optional<double> seconds;
};

/// Returns the exit status, or throws an `InputError`.
int soundCommand(const SoundOptions& options);

}  // namespace cinderpath
