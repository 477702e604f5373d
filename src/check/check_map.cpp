#include "check/check_map.h"

#include <algorithm>
#include <map>
#include <utility>

#include "check/check_level.h"
#include "core/input_error.h"
#include "io/map_paths.h"

namespace cinderpath {
namespace {

/// Null if the file cannot be read. A neighbour's faults are told when it is checked itself, and
/// should not cause errors here.
std::shared_ptr<const Level> readNeighbour(const std::string& file, const GameData& data) {
    try {
        return std::make_shared<const Level>(levelDespiteFaults(file, data));
    } catch (const InputError&) {
        return nullptr;
    }
}

}  // namespace

MapReview checkMap(const std::filesystem::path& file, const GameData& data) {
    MapReview review = reviewMap(file, data);

    std::map<std::string, std::shared_ptr<const Level>> levels;
    for (auto& [neighbour, level] : std::exchange(review.neighbours, {})) {
        levels.emplace(neighbour.string(), std::make_shared<const Level>(std::move(level)));
    }

    const LevelReader read = [&](const std::string& other) {
        const auto known = std::ranges::find_if(
            levels, [&other](const auto& entry) { return isSameFile(entry.first, other); });
        return known != levels.end()
                   ? known->second
                   : levels.emplace(other, readNeighbour(other, data)).first->second;
    };
    checkLevel(review, file.string(), data.catalog, read);
    return review;
}

}  // namespace cinderpath
