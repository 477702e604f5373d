/// `cinderpath project` and `cinderpath new`: the files that a designer works with in Tiled.
#pragma once

#include <optional>
#include <string>

namespace cinderpath {

struct ProjectOptions {
    /// With none, the last folder given by `--data`, or else the game's own `maps/`.
    std::optional<std::string> folder;
};

struct NewOptions {
    /// A folder, or a map.
    std::string path;
};

// Each returns the exit status, or throws an `InputError`.
int projectCommand(const ProjectOptions& options);
int newCommand(const NewOptions& options);

}  // namespace cinderpath
