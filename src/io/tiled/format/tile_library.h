/// Finds the tile that a global id stands for, among the tilesets of a map or of a template.
#pragma once

#include <cstdint>
#include <map>

#include "io/tiled/format/tileset.h"

namespace cinderpath {

class TileLibrary {
public:
    /// Opens all of the map's tilesets. `cellSize` is in pixels.
    TileLibrary(const JsonNode& map, Vec2 cellSize, MapFiles& files, PropertyReader& properties);

    /// `user` is the place to blame if there is no such tile.
    FlippedTile find(std::uint32_t id, const JsonNode& user);

    /// A template numbers its tile by its own tileset, not by the map's.
    FlippedTile findInTemplate(const JsonNode& templateFile, std::uint32_t id,
                               const JsonNode& user);

private:
    using ByFirstId = std::map<std::uint32_t, Tileset*>;

    void add(const JsonNode& reference, ByFirstId& tilesets);
    static FlippedTile findAmong(const ByFirstId& tilesets, std::uint32_t id, const JsonNode& user);

    JsonNode map_;
    Vec2 cellSize_;
    MapFiles* files_;
    PropertyReader* properties_;

    std::map<const JsonValue*, Tileset> opened_;
    ByFirstId ofMap_;

    /// What every id means in a map with no tilesets.
    std::shared_ptr<const Tile> blank_;
};

}  // namespace cinderpath
