/// The links between the map under review and other maps, each of which is loaded once.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "io/tiled/meaning/interpret_map.h"

namespace cinderpath {

class OtherMaps {
public:
    /// All must outlive it.
    OtherMaps(const MapContext& context, const InterpretedMap& map,
              const MapConventions& conventions)
        : context_(&context), map_(&map), conventions_(&conventions) {}

    /// Reports each portal and trigger that would fail to take the hero to its map.
    void checkWaysOut();

    /// Whether a map in this one's folder, or one that it leads to, names this arrival on it.
    bool arriveBy(std::string_view name);

    /// The levels of those that have been loaded so far and can be played, by their files.
    std::map<std::filesystem::path, Level> takeLevels() &&;

private:
    struct OtherMap {
        Level level;

        /// Why it cannot be played, and then its level is empty.
        std::string fault;
    };

    const std::filesystem::path& home() const { return map_->map.node.file(); }
    const OtherMap& load(const std::filesystem::path& file);
    void checkWayOut(const MapThing& thing, const std::string& path, const std::string& arrival);
    std::set<std::string> findArrivals();

    const MapContext* context_;
    const InterpretedMap* map_;
    const MapConventions* conventions_;
    std::map<std::filesystem::path, OtherMap> others_;

    /// In lower case. They are looked for only once they are asked about.
    std::optional<std::set<std::string>> arrivals_;
};

}  // namespace cinderpath
