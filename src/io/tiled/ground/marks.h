/// Reads a yes or a no out of the properties and names that a map's author chose.
#pragma once

#include <optional>
#include <string>

#include "io/tiled/format/tiled_map.h"
#include "io/tiled/map_conventions.h"
#include "io/tiled/meaning/map_context.h"

namespace cinderpath {

struct Mark {
    bool isSet = false;

    /// Such as "the tile has collides=true".
    std::string reason;
};

/// Properties were all text at first, and many authors still write 1 and 0, or yes and no.
std::optional<bool> truthOf(const JsonValue& value);

/// From the first property among `names` that is true or false. `owner` begins the reason.
std::optional<Mark> markOf(const Properties& properties, const WordList& names,
                           std::string_view owner);

/// From the layer, or else from the nearest group around it that is marked.
std::optional<Mark> markOf(const TiledLayer& layer, const LayerMarks& marks);

/// Reports the marking properties that are neither true nor false, which `markOf` passes over.
/// One of type bool is fatal.
void checkMarks(const MapContext& context, const MapConventions& conventions);

/// Whether the layer or a group around it has this class, which is in lower case.
bool hasClass(const TiledLayer& layer, std::string_view className);

/// Whether the layer or a group around it is called one of `names`.
bool isCalled(const TiledLayer& layer, const WordList& names);

}  // namespace cinderpath
