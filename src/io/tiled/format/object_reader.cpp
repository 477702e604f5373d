#include "io/tiled/format/object_reader.h"

#include <limits>

#include <fmt/core.h>

#include "io/tiled/format/map_limits.h"
#include "io/tiled/format/tile_data.h"
#include "io/tiled/format/tiled_forms.h"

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
    const Vec2 given = fields.size();
    const Vec2 size{given.x == 0 ? tile.size.x : given.x, given.y == 0 ? tile.size.y : given.y};
    const Vec2 corner{-size.x * tile.layout.alignment.x, -size.y * tile.layout.alignment.y};

    Outline outline{flipped.quadIn({corner, corner + size}).corners()};
    fields.place(outline.points);
    return outline;
}

void inheritAll(TiledObject& object, const ObjectFields& fields, const ObjectReader& reader) {
    const auto fillIn = [&](std::string& label, const std::string& inherited) {
        if (label.empty()) {
            reader.files.spend(MapCost::InheritedBytes, inherited.size(), object.node);
            label = inherited;
        }
    };

    PropertyReader& properties = reader.properties;
    if (fields.base) {
        fillIn(object.name, labelOf(*fields.base, "name"));
        fillIn(object.className, classOf(*fields.base));
        properties.handDown(object.properties, properties.of(*fields.base), object.node);
    }
    if (object.tile) {
        fillIn(object.className, object.tile->className);
        properties.handDown(object.properties, object.tile->ownProperties, object.node);
    }
    properties.handDown(object.properties, properties.defaultsOf(object.className), object.node);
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
    const std::optional<JsonNode> visible = fields.find("visible");
    const std::optional<FlippedTile> tile = tileOf(fields, tiles);

    TiledObject object{
        .node = node,
        .id = node.integerOr("id", 0, 0, std::numeric_limits<int>::max()),
        .name = labelOf(node, "name"),
        .className = classOf(node),
        .properties = properties.of(node),
        .isVisible = !visible || readFlag(*visible),
        .isText = fields.find("text").has_value(),
        .opacity = readOpacity(fields.find("opacity"), files),
        .position = (fields.position() + layerOffset) / pixelsPerTile,
        .outline = tile ? outlineOfTile(fields, *tile) : readOutline(fields, pixelsPerTile)};

    std::vector<Vec2>& points = object.outline.points;
    files.spend(MapCost::Corners, points.size(), node);
    for (Vec2& point : points) {
        point = (point + layerOffset) / pixelsPerTile;
    }
    requireWithinLimit(points, node);

    if (tile) {
        object.tile = tile->tile;
        object.quad = {points[0], points[1] - points[0], points[3] - points[0]};
    }
    inheritAll(object, fields, *this);
    return object;
}

}  // namespace cinderpath
