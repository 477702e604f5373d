/// `cinderpath render`: a picture of a whole map, with what `check` finds in it.
#pragma once

#include <optional>
#include <string>

namespace cinderpath {

struct RenderOptions {
    std::string map;
    std::string output;
    bool showsNavmesh = false;
    std::optional<int> pixelsPerTile;
};

/// Returns the exit status, or throws an `InputError`.
int renderCommand(const RenderOptions& options);

}  // namespace cinderpath
