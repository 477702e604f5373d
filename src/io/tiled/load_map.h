/// Turns a Tiled JSON map into a level and its art. `format/` reads what the files say, and
/// `meaning/` decides what that is in the game.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "content/catalog.h"
#include "content/level.h"
#include "content/look/map_art.h"
#include "io/json/json_value.h"
#include "io/tiled/map_conventions.h"

namespace cinderpath {

/// An object of the map, with what it inherits filled in.
struct ObjectSummary {
    int id = 0;
    std::string name;
    std::string className;
    Box box;  ///< in tiles
    JsonValue::Object properties;
};

/// Why each of the terrain's solids is one.
struct SolidReasons {
    std::vector<std::string> texts;

    /// An index into `texts` for each solid.
    std::vector<std::uint32_t> ofSolid;
};

struct LoadedMap {
    Level level;
    MapArt art;

    /// Each reads "FILE: PLACE: CAUSE".
    std::vector<std::string> warnings;

    /// The cells that are not empty, over all tile layers.
    std::size_t tileCount = 0;

    std::vector<ObjectSummary> objects;
    SolidReasons reasons;

    /// Every file that it was made from, pictures included, whether that was there or not.
    std::vector<std::filesystem::path> sources;
};

/// `catalog` must have the kind `heroId`. Throws `InputError`.
LoadedMap loadMap(const std::filesystem::path& file, const Catalog& catalog,
                  const MapConventions& conventions);

/// The same, but it also sets `touched` to every file that it opened or looked for, even when it
/// throws. A change to one of those may mend a map that failed to load.
LoadedMap loadMap(const std::filesystem::path& file, const Catalog& catalog,
                  const MapConventions& conventions, std::vector<std::filesystem::path>& touched);

}  // namespace cinderpath
