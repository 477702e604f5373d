/// Reads what was painted with the game's own palette, by the rules in `docs/scenery.md`.
#pragma once

#include "content/look/map_art.h"
#include "core/terrain.h"
#include "io/tiled/format/tiled_map.h"
#include "io/tiled/ground/solids.h"
#include "io/tiled/meaning/map_context.h"

namespace cinderpath {

/// Whether any tile layer uses the palette. Only then do the classes of props mean anything.
bool usesPalette(const TiledMap& map);

/// Gives `art` its scenery, words and sounds.
void dress(MapArt& art, const MapContext& context, const Solids& solids, const Terrain& terrain);

}  // namespace cinderpath
