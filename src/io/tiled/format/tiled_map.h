/// What a Tiled map says, with templates, tilesets and groups resolved. Positions are in tiles,
/// with layer offsets applied. Its nodes are valid while the `MapFiles` that it came from lives.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/look/map_art.h"
#include "io/tiled/format/tile.h"

namespace cinderpath {

struct TiledObject {
    JsonNode node;

    /// 0 in maps from before Tiled numbered its objects.
    int id = 0;

    std::string name;
    std::string className;
    Properties properties;
    bool isVisible = true;
    bool isText = false;
    double opacity = 1;

    /// The point that Tiled gives as its x and y.
    Vec2 position;
    Outline outline;

    /// For a tile object, the tile and where it lies.
    std::shared_ptr<const Tile> tile;
    Quad quad;

    Box box() const { return boundsOf(outline.points); }
};

/// What a layer or a group is called and marked with.
struct LayerLabel {
    std::string name;
    std::string className;
    Properties properties;
};

/// Any layer but a group.
struct TiledLayer {
    JsonNode node;

    /// Its own, then those of the groups around it from the inside out.
    std::vector<std::shared_ptr<const LayerLabel>> labels;

    Vec2 offset;  ///< in pixels
    bool isVisible = true;

    /// Its alpha holds the opacity.
    Colour tint;

    /// A cell holds 0 for nothing, or one more than an index into `TiledMap::palette`.
    CellGrid tiles;

    std::vector<TiledObject> objects;
    bool drawsTopDown = true;

    std::optional<Backdrop> backdrop;

    const std::string& name() const { return labels.front()->name; }
};

struct TiledMap {
    JsonNode node;
    Vec2 cellSize;  ///< in pixels
    Box bounds;

    std::optional<Colour> background;
    bool drawsLeftwards = false;
    bool drawsUpwards = false;

    /// Each tile that a tile layer uses, once for each way that it is flipped.
    std::vector<FlippedTile> palette;

    /// Back to front.
    std::vector<TiledLayer> layers;

    /// In tiles.
    double cellHeight() const { return cellSize.y / cellSize.x; }
};

}  // namespace cinderpath
