/// The maps that portals and triggers lead to, each read once, when it is first needed.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "io/tiled/load_map.h"

namespace cinderpath {

/// The file of the map that a portal leads to. `home` is the file that has the portal.
std::string fileBeyond(const Placement& portal, const std::string& home);

/// Likewise for the `map` of a portal or a trigger.
std::string fileBeyond(const std::string& map, const std::string& home);

/// The `map` of each portal and trigger that has one.
std::vector<std::string> mapsNamedBy(const Level& level);

/// What a career knows the map in a file as.
std::string areaIdOf(const std::string& file);

/// By whatever links and spellings.
bool isSameFile(const std::string& a, const std::string& b);

/// Several threads may share one.
class MapShelf {
public:
    MapShelf(Catalog catalog, MapConventions conventions)
        : catalog_(std::move(catalog)), conventions_(std::move(conventions)) {}

    /// Throws `InputError`.
    std::shared_ptr<const LoadedMap> load(const std::string& file);

    /// Every map that can be reached from the level in `home`, nearest first, less those that
    /// cannot be read. They last as long as the shelf.
    std::vector<const Level*> levelsBeyond(const Level& level, const std::string& home);

private:
    Catalog catalog_;
    MapConventions conventions_;

    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const LoadedMap>> maps_;
};

}  // namespace cinderpath
