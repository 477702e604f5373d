#include "playthrough/map_shelf.h"

#include <set>

#include "core/input_error.h"
#include "io/map_paths.h"

namespace cinderpath {

std::shared_ptr<const LoadedMap> MapShelf::load(const std::string& file) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const LoadedMap>& map = maps_[file];
    if (!map) {
        map = std::make_shared<const LoadedMap>(loadMap(file, catalog_, conventions_));
    }
    return map;
}

std::vector<const Level*> MapShelf::levelsBeyond(const Level& level, const std::string& home) {
    std::vector<const Level*> levels{&level};
    std::vector<std::string> files{home};
    std::set<std::string> tried;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        for (const std::string& map : mapsNamedBy(*levels[index])) {
            const std::string file = fileBeyond(map, files[index]);
            try {
                if (tried.insert(file).second) {
                    levels.push_back(&load(file)->level);
                    files.push_back(file);
                }
            } catch (const InputError&) {
                continue;  // whoever goes there is told
            }
        }
    }

    levels.erase(levels.begin());
    return levels;
}

}  // namespace cinderpath
