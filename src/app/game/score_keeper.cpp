#include "app/game/score_keeper.h"

#include <utility>

#include "app/game_files.h"
#include "core/input_error.h"

namespace cinderpath {

std::optional<std::filesystem::path> scoresFile() {
    const std::optional<std::filesystem::path> folder = userFolder(UserFiles::Saves);
    return folder ? std::optional(*folder / "scores.json") : std::nullopt;
}

ScoreKeeper::ScoreKeeper(std::optional<std::filesystem::path> file) : file_(std::move(file)) {
    try {
        best_ = file_ ? readBestScores(*file_) : BestScores{};
    } catch (const InputError& error) {
        printWarning(error.what());
    }
}

void ScoreKeeper::observe(const std::string& mapFile, const Simulation& simulation) {
    const State& state = simulation.state();
    if (std::exchange(lastTick_, state.world.now) >= state.world.now || mapFile != mapFile_) {
        saveIfChanged();
        mapFile_ = mapFile;
        arena_ = std::filesystem::path(mapFile).stem().string();
        toBeat_ = best_.contains(arena_) ? best_.at(arena_) : 0;
    }

    if (state.horde && state.horde->score > best_[arena_]) {
        best_[arena_] = state.horde->score;
        hasChanged_ = true;
    }
    if (!state.world.isPresent(state.focus)) {
        saveIfChanged();
    }
}

void ScoreKeeper::saveIfChanged() {
    if (!std::exchange(hasChanged_, false) || !file_) {
        return;
    }

    try {
        writeBestScores(*file_, best_);
    } catch (const InputError& error) {
        printWarning(error.what());
    }
}

}  // namespace cinderpath
