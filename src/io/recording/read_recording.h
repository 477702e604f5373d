/// Reads a recording, and the maps that it was played on.
#pragma once

#include <filesystem>

#include "io/data/game_data.h"
#include "io/recording/recording.h"

namespace cinderpath {

/// `gameMaps` is the game's own `maps/`. A file that stops short, as it does after a crash, is read
/// as far as it goes, with a warning. Throws `InputError`.
Recording readRecording(const std::filesystem::path& file, const GameData& data,
                        const std::filesystem::path& gameMaps);

}  // namespace cinderpath
