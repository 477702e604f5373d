/// `cinderpath palette`: the tileset of grounds that maps are painted with.
#pragma once

#include <optional>
#include <string>

namespace cinderpath {

struct PaletteOptions {
    /// With none, where the game's own maps look for it.
    std::optional<std::string> folder;
};

/// Returns the exit status, or throws an `InputError`.
int paletteCommand(const PaletteOptions& options);

}  // namespace cinderpath
