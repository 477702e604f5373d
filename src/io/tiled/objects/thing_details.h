/// What a map says of each placed thing: its label and lines, its key, its doors and where it
/// leads.
#pragma once

#include <string>
#include <vector>

#include "content/level.h"
#include "io/tiled/meaning/map_context.h"
#include "io/tiled/objects/links.h"

namespace cinderpath {

void readThingDetails(const MapContext& context, const std::vector<MapThing>& things,
                      LinkResolver& links, Level& level);

/// A pawn that fights the hero: no prop, vehicle, sign or item.
bool isMonster(const Kind& kind, const Catalog& catalog);

/// Whether its `says` is its own line, rather than narration.
bool speaksItself(const Kind& kind, const Catalog& catalog);

/// The names of the doors and gates in `opens`.
std::vector<std::string> doorsIn(const PropertyValues& values, LinkResolver& links);

/// The items whose ids the property lists, less those at fault.
std::vector<KindId> itemsIn(const PropertyValues& values, std::string_view property,
                            const Catalog& catalog);

/// The path in `map`, from the folder of the map that is being read, or empty.
std::string mapPathIn(const PropertyValues& values, const TiledMap& map);

/// Whether the path ends as that of a map does.
bool isMapPath(std::string_view path);

/// The name in `leads_to` of an object on another map, or empty.
std::string arrivalNameIn(const PropertyValues& values);

}  // namespace cinderpath
