/// Turns one take of a recording into a scenario that expects what happened in it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "io/data/game_data.h"
#include "playthrough/recording/replayer.h"

namespace cinderpath {

struct ConvertedTake {
    /// Of the scenario's file.
    std::string text;

    /// The last tick that the recording finished, and the state's hash after it in this build.
    Ticks lastTick = 0;
    std::uint64_t lastHash = 0;

    /// If there is one, the scenario expects what this build does, and not what was recorded.
    std::optional<Divergence> divergence;
};

/// `file` is where the scenario will be saved. Throws an `InputError` that names `recording` if no
/// scenario can say what the take holds.
ConvertedTake convertTake(const Take& take, const std::string& recording,
                          const std::filesystem::path& file);

/// Runs the saved scenario, and gives a sentence for each way in which it fails or strays.
std::vector<std::string> tryConversion(const ConvertedTake& converted,
                                       const std::filesystem::path& file, const GameData& data);

}  // namespace cinderpath
