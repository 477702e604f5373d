/// The maps that portals and triggers lead to, each read once, when it is first needed.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "io/tiled/load_map.h"

namespace cinderpath {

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
