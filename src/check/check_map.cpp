#include "check/check_map.h"

#include <map>

#include "check/check_level.h"
#include "core/input_error.h"

namespace cinderpath {

MapReview checkMap(const std::filesystem::path& file, const GameData& data) {
    // A neighbour's faults are told when it is checked itself, and should not cause errors here.
    std::map<std::string, std::shared_ptr<const Level>> neighbours;
    const LevelReader read = [&](const std::string& other) -> std::shared_ptr<const Level> {
        const auto [known, isNew] = neighbours.try_emplace(other);
        try {
            if (isNew) {
                known->second = std::make_shared<const Level>(reviewMap(other, data).map.level);
            }
        } catch (const InputError&) {
            return nullptr;
        }
        return known->second;
    };

    MapReview review = reviewMap(file, data);
    checkLevel(review, file.string(), data.catalog, read);
    return review;
}

}  // namespace cinderpath
