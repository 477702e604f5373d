#include "io/map_paths.h"

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "io/data/forms/passage_links.h"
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

}  // namespace cinderpath
