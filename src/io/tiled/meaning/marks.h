/// Reads a yes or a no out of the properties and names that a map's author chose.
#pragma once

#include <optional>
#include <string>

#include "io/tiled/format/tiled_map.h"
#include "io/tiled/map_conventions.h"

namespace cinderpath {

struct Mark {
    bool isSet = false;

    /// Such as "the tile has collides=true".
    std::string reason;
};

/// From the first property among `names` that is true or false. `owner` begins the reason.
std::optional<Mark> markOf(const Properties& properties, const WordList& names,
                           std::string_view owner);

/// From the layer, or else from the nearest group around it that is marked.
std::optional<Mark> markOf(const TiledLayer& layer, const LayerMarks& marks);

/// Reports the marking properties that are neither true nor false, which `markOf` passes over.
/// Throws `InputError` for one of type bool.
void checkMarks(const TiledMap& map, const MapConventions& conventions, MapFiles& files);

/// Where the value of the property with this name, in any letter case, is written.
std::optional<JsonNode> findProperty(const Properties& properties, std::string_view name);

/// Whether the layer or a group around it has this class, which is in lower case.
bool hasClass(const TiledLayer& layer, std::string_view className);

/// Whether the layer or a group around it is called one of `names`.
bool isCalled(const TiledLayer& layer, const WordList& names);

}  // namespace cinderpath
