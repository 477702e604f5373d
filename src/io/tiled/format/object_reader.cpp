#include "io/tiled/format/object_reader.h"

#include <limits>

#include <fmt/core.h>

#include "io/tiled/format/tile_data.h"

namespace cinderpath {
namespace {

std::optional<FlippedTile> tileOf(const ObjectFields& fields, TileLibrary& tiles) {
    const std::optional<JsonNode> node = fields.find("gid");
    const std::uint32_t id = node ? readTileId(*node) : 0;
    if ((id & ~tileFlagBits) == 0) {
        return std::nullopt;
    }
    return fields.instance.find("gid") ? tiles.find(id, *node)
                                       : tiles.findInTemplate(*fields.templateFile, id, *node);
}

/// The corners of the tile's picture, from its top-left clockwise, in the layer's pixels.
Outline outlineOfTile(const ObjectFields& fields, const FlippedTile& flipped) {
    // Tile objects had no size of their own at first, and old maps give it as zero.
    const Tile& tile = *flipped.tile;
    const Vec2 given{fields.numberOr("width", 0), fields.numberOr("height", 0)};
    const Vec2 size{given.x == 0 ? tile.size.x : given.x, given.y == 0 ? tile.size.y : given.y};
    const Vec2 corner{-size.x * tile.layout.alignment.x, -size.y * tile.layout.alignment.y};

    Outline outline{flipped.quadIn({corner, corner + size}).corners()};
    for (Vec2& point : outline.points) {
        point = fields.place(point);
    }
    return outline;
}

void inheritAll(TiledObject& object, const ObjectFields& fields, PropertyReader& properties) {
    const auto inheritFrom = [&object](const std::string& className, const Properties& inherited) {
        if (object.className.empty()) {
            object.className = className;
        }
        inherit(object.properties, inherited);
    };

    inheritFrom(classOf(fields.instance), properties.of(fields.instance));
    if (fields.base) {
        inheritFrom(classOf(*fields.base), properties.of(*fields.base));
    }
    if (object.tile) {
        inheritFrom(object.tile->className, object.tile->ownProperties);
    }
    inherit(object.properties, properties.defaultsOf(object.className));
}

}  // namespace

void requireWithinLimit(std::span<const Vec2> points, const JsonNode& culprit) {
    for (const Vec2 point : points) {
        if (!Box{}.grown(coordinateLimit).contains(point)) {
            culprit.fail(fmt::format("this reaches more than {} tiles from the map's origin",
                                     coordinateLimit));
        }
    }
}

TiledObject ObjectReader::read(const JsonNode& node, Vec2 layerOffset) const {
    const ObjectFields fields(node, files);
    const std::optional<JsonNode> name = fields.find("name");
    const std::optional<JsonNode> visible = fields.find("visible");
    const std::optional<JsonNode> opacity = fields.find("opacity");
    const std::optional<FlippedTile> tile = tileOf(fields, tiles);

    TiledObject object{
        .node = node,
        .id = node.integerOr("id", 0, 0, std::numeric_limits<int>::max()),
        .name = name ? name->text() : "",
        .isVisible = !visible || visible->boolean(),
        .isText = fields.find("text").has_value(),
        .opacity = opacity ? opacity->number(0, 1) : 1,
        .position = (fields.place({}) + layerOffset) / pixelsPerTile,
        .outline = tile ? outlineOfTile(fields, *tile) : readOutline(fields, pixelsPerTile)};

    std::vector<Vec2>& points = object.outline.points;
    for (Vec2& point : points) {
        point = (point + layerOffset) / pixelsPerTile;
    }
    requireWithinLimit(points, node);

    if (tile) {
        object.tile = tile->tile;
        object.quad = {points[0], points[1] - points[0], points[3] - points[0]};
    }
    inheritAll(object, fields, properties);
    return object;
}

}  // namespace cinderpath
