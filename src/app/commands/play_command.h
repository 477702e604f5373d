/// `cinderpath play`: the game itself, from its title screen or in one map.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "content/options/quality.h"
#include "core/vec2.h"

namespace cinderpath {

struct PlayOptions {
    /// With none, the title screen, or for `spawn` and `frames` the first of its places.
    std::optional<std::string> map;
    std::optional<std::string> spawn;
    std::optional<std::string> fromObject;

    /// The hero's, in a career.
    std::optional<int> level;
    std::optional<std::string> difficulty;

    /// A new game has one of its own, unless this was chosen.
    std::uint64_t seed = 0;
    bool isSeedChosen = false;

    std::optional<std::string> trace;
    std::optional<std::string> record;
    std::optional<std::string> screenshot;
    std::optional<int> frames;
    std::optional<Quality> quality;
    std::optional<Vec2> windowSize;
    bool timesReloads = false;
};

/// For `--quality` and `--size`. Both throw `InputError`.
Quality parseQuality(const std::string& name);
Vec2 parseSize(const std::string& size);

/// Returns the exit status, or throws an `InputError`.
int playCommand(const PlayOptions& options);

}  // namespace cinderpath
