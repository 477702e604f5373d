/// One tile of a tileset, and where its picture and shapes fall in a cell or on an object.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "content/look/map_art.h"
#include "io/tiled/format/object_shape.h"
#include "io/tiled/format/properties.h"

namespace cinderpath {

/// The class of a tileset whose tiles the game dresses.
constexpr std::string_view paletteClass = "cinderpath_palette";

/// What a tileset says of all its tiles.
struct TileLayout {
    Vec2 offset;  ///< in pixels

    /// The point of a tile object that its position gives, as a share of its size.
    Vec2 alignment{0, 1};

    bool fillsCell = false;
    bool keepsAspect = false;

    /// The tiles name materials, which the game draws in its own way.
    bool isPalette = false;
};

struct TileShape {
    JsonNode node;

    /// As shares of the tile's size, which is what `Quad::at` takes.
    Outline outline;
    Properties properties;
};

struct Tile {
    std::string className;

    /// Apart, since an object of another class inherits only the first.
    Properties ownProperties;
    Properties properties;

    Vec2 size;  ///< in pixels
    TileLayout layout;
    Picture picture;
    std::vector<TileShape> shapes;
};

/// The top four bits of a tile id. The fourth turns hexagons, and means nothing here.
constexpr std::uint32_t tileFlagBits = 0xF000'0000;

struct FlippedTile {
    std::shared_ptr<const Tile> tile;

    /// The tile id's flag bits.
    std::uint32_t flags = 0;

    /// Drawn to fill `box`. Both are in pixels.
    Quad quadIn(const Box& box) const;

    /// In tiles, from the top-left corner of a cell of that size in pixels.
    Quad quadInCell(Vec2 cellSize) const;
};

}  // namespace cinderpath
