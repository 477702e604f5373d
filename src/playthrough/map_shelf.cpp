#include "playthrough/map_shelf.h"

#include <algorithm>
#include <set>

#include "core/input_error.h"
#include "io/data/passage_links.h"
#include "io/file_paths.h"

namespace cinderpath {

std::string fileBeyond(const Placement& portal, const std::string& home) {
    return fileBeyond(portal.map, home);
}

std::string fileBeyond(const std::string& map, const std::string& home) {
    const std::filesystem::path written =
        resolvePath(std::filesystem::path(home).parent_path(), map);
    std::error_code error;
    const std::filesystem::path folder =
        weakly_canonical(std::filesystem::current_path() / written.parent_path(), error);
    return error ? written : folder / written.filename();
}

std::vector<std::string> mapsNamedBy(const Level& level) {
    std::vector<std::string> maps;
    std::ranges::transform(exitsOf(level), std::back_inserter(maps), &MapExit::map);
    return maps;
}

std::string areaIdOf(const std::string& file) {
    return std::filesystem::path(file).stem().string();
}

bool isSameFile(const std::string& a, const std::string& b) {
    std::error_code notThere;
    return a == b || std::filesystem::equivalent(a, b, notThere);
}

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
