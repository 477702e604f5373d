/// Designers' own folders, whose files are laid over the game's. `docs/sharing.md` has the rules.
#pragma once

#include <filesystem>
#include <span>

namespace cinderpath {

/// Each is laid over the game's files and over the folders before it.
using Overlays = std::span<const std::filesystem::path>;

}  // namespace cinderpath
