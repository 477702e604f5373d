/// The best scores of the arenas for one run of the game: read at the start, and saved as they are
/// beaten.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "io/settings/scores_file.h"
#include "sim/simulation.h"

namespace cinderpath {

/// `cinderpath/scores.json` under `XDG_DATA_HOME`, or else `~/.local/share`. Nothing with no home.
std::optional<std::filesystem::path> scoresFile();

/// No fault of the file stops the game. Each is printed.
class ScoreKeeper {
public:
    /// With no file, the scores last until the game is closed.
    explicit ScoreKeeper(std::optional<std::filesystem::path> file);

    /// Call it after every tick. It notices by itself when a run ends or another begins.
    void observe(const std::string& mapFile, const Simulation& simulation);

    /// The best of the present arena, from before the present run.
    std::int64_t toBeat() const { return toBeat_; }

    void saveIfChanged();

private:
    std::optional<std::filesystem::path> file_;
    BestScores best_;
    bool hasChanged_ = false;

    std::string mapFile_;
    std::string arena_;
    Ticks lastTick_ = 0;
    std::int64_t toBeat_ = 0;
};

}  // namespace cinderpath
