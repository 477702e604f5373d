/// A sheet or a collection of images, whose tiles are read as the map uses them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>

#include "io/tiled/format/tile.h"

namespace cinderpath {

/// The longest side of a tile or a cell, in pixels.
constexpr int tileSideLimit = 65'536;

class Tileset {
public:
    /// `cellSize` is the map's, in pixels. It stands in for a tile size that is left out.
    Tileset(const JsonNode& node, Vec2 cellSize, MapFiles& files, PropertyReader& properties);

    /// An id that the tileset lacks gives a tile with no picture, and a warning at `user`.
    std::shared_ptr<const Tile> tile(std::uint32_t id, const JsonNode& user);

private:
    void indexTiles();
    void measureSheet();
    bool has(std::uint32_t id) const;
    std::optional<PictureFrame> frameOf(std::uint32_t id);
    Picture readAnimation(const JsonNode& frames);
    std::vector<TileShape> readShapes(const JsonNode& group, Vec2 tileSize);
    Tile readTile(std::uint32_t id);

    JsonNode node_;
    MapFiles* files_;
    PropertyReader* properties_;

    double cellWidth_;  ///< in pixels
    Vec2 tileSize_;
    TileLayout layout_;

    std::optional<std::size_t> sheet_;
    int margin_;
    int spacing_;
    std::int64_t columns_ = 0;

    /// None if the file does not tell.
    std::optional<std::int64_t> count_;
    bool isCollection_ = false;

    std::map<std::uint32_t, JsonNode> descriptions_;
    std::map<std::uint32_t, JsonNode> oldProperties_;
    std::map<std::uint32_t, JsonNode> oldPropertyTypes_;
    std::map<std::uint32_t, std::shared_ptr<const Tile>> tiles_;
};

}  // namespace cinderpath
