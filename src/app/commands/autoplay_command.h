/// `cinderpath autoplay`: a bot plays the act from a new game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace cinderpath {

struct AutoplayOptions {
    bool isHeadless = false;
    std::uint64_t seed = 0;

    /// With none, the seed picks the line, and the difficulty is the usual one.
    std::optional<std::string> line;
    std::optional<std::string> difficulty;

    bool hasNoGear = false;
    bool hasNoDodge = false;

    bool json = false;
    bool tell = false;
    std::optional<std::string> record;
    std::optional<std::string> screenshot;
};

/// Returns the exit status, or throws an `InputError`.
int autoplayCommand(const AutoplayOptions& options);

}  // namespace cinderpath
