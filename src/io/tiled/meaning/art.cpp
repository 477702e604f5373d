#include "io/tiled/meaning/art.h"

#include <algorithm>

#include "io/tiled/ground/marks.h"

namespace cinderpath {
namespace {

/// Numbers the pictures of the tiles in use.
struct PictureIndex {
    std::vector<Picture> pictures;
    std::map<const Tile*, std::size_t> indices;

    std::size_t of(const Tile& tile) {
        const auto [entry, isNew] = indices.try_emplace(&tile, pictures.size());
        if (isNew) {
            pictures.push_back(tile.picture);
        }
        return entry->second;
    }
};

std::vector<MapSprite> spritesOf(const TiledLayer& layer, const ObjectRoles& roles,
                                 PictureIndex& pictures) {
    std::vector<const TiledObject*> shown;
    for (const TiledObject& object : layer.objects) {
        if (object.tile && object.isVisible && roles.isScenery(object) && !roles.propOf(object)) {
            shown.push_back(&object);
        }
    }
    if (layer.drawsTopDown) {
        std::ranges::stable_sort(shown, {},
                                 [](const TiledObject* object) { return object->position.y; });
    }

    std::vector<MapSprite> sprites;
    sprites.reserve(shown.size());
    for (const TiledObject* object : shown) {
        sprites.push_back({pictures.of(*object->tile), object->quad, object->opacity});
    }
    return sprites;
}

CellGrid withoutPalette(CellGrid tiles, const TiledMap& map) {
    for (std::uint32_t& cell : tiles.cells) {
        if (cell != 0 && map.palette[cell - 1].tile->layout.isPalette) {
            cell = 0;
        }
    }
    return tiles;
}

}  // namespace

MapArt makeArt(const TiledMap& map, const ObjectRoles& roles, const MapConventions& conventions) {
    MapArt art{.bounds = map.bounds,
               .background = map.background,
               .tilePixels = map.cellSize,
               .drawsLeftwards = map.drawsLeftwards,
               .drawsUpwards = map.drawsUpwards};

    PictureIndex pictures;
    for (const FlippedTile& flipped : map.palette) {
        art.stamps.push_back({pictures.of(*flipped.tile), flipped.quadInCell(map.cellSize)});
    }

    for (const TiledLayer& layer : map.layers) {
        if (layer.isVisible && layer.tint.alpha > 0) {
            art.layers.push_back(
                {.name = layer.name(),
                 .isAbovePawns = markOf(layer, conventions.above).value_or(Mark{}).isSet,
                 .tint = layer.tint,
                 .tiles = roles.styles() ? withoutPalette(layer.tiles, map) : layer.tiles,
                 .sprites = spritesOf(layer, roles, pictures),
                 .backdrop = layer.backdrop});
        }
    }

    art.pictures = std::move(pictures.pictures);
    return art;
}

}  // namespace cinderpath
