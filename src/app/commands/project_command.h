/// `cinderpath project`: Tiled's project and templates, written or brought up to date.
#pragma once

#include <optional>
#include <string>

namespace cinderpath {

struct ProjectOptions {
    /// With none, the last folder given by `--data`, or else the game's own `maps/`.
    std::optional<std::string> folder;
};

/// Returns the exit status, or throws an `InputError`.
int projectCommand(const ProjectOptions& options);

}  // namespace cinderpath
