#include "io/tiled/format/read_map.h"

#include <array>

#include <fmt/core.h>

#include "io/json/json_forms.h"
#include "io/tiled/format/object_reader.h"
#include "io/tiled/format/tile_layer_reader.h"

namespace cinderpath {
namespace {

enum class LayerType : std::uint8_t { Tiles, Objects, Image, Group };

LayerType typeOf(const JsonNode& layer) {
    constexpr auto names =
        std::to_array<std::string_view>({"tilelayer", "objectgroup", "imagelayer", "group"});
    constexpr auto tellingKeys =
        std::to_array<std::string_view>({"data", "objects", "image", "layers"});

    if (!layer.find("type")) {
        for (std::size_t index = 0; index < tellingKeys.size(); ++index) {
            if (layer.find(tellingKeys.at(index))) {
                return static_cast<LayerType>(index);
            }
        }
    }
    return static_cast<LayerType>(layer["type"].choice("layer type", names));
}

Colour tinted(Colour inherited, const JsonNode& layer) {
    const auto times = [](std::uint8_t a, double b) {
        return static_cast<std::uint8_t>(std::lround(a * b / 255));
    };

    const Colour own = layer.find("tintcolor") ? readColour(layer["tintcolor"]) : Colour{};
    return {.red = times(inherited.red, own.red),
            .green = times(inherited.green, own.green),
            .blue = times(inherited.blue, own.blue),
            .alpha = times(inherited.alpha, own.alpha * layer.numberOr("opacity", 1, 0, 1))};
}

/// Some exporters write this flag as the number that the XML format has.
bool isInfinite(const JsonNode& root) {
    const std::optional<JsonNode> flag = root.find("infinite");
    return flag && (flag->isNumber() ? flag->integer(0, 1) == 1 : flag->boolean());
}

class LayerReader {
public:
    LayerReader(TiledMap& map, MapFiles& files)
        : map_(&map),
          files_(&files),
          properties_(map.node.file(), files),
          tiles_(map.node, map.cellSize, files, properties_),
          tileLayers_(map, tiles_) {}

    /// Adds what is in `list` to the map, opening groups. `group` is what they inherit.
    void readAll(const JsonNode& list, const TiledLayer& group) {
        for (const JsonNode& node : list.elements()) {
            const LayerType type = typeOf(node);
            TiledLayer layer = readCommonPart(node, group);
            if (type == LayerType::Group) {
                if (const std::optional<JsonNode> children = node.find("layers")) {
                    readAll(*children, layer);
                }
                continue;
            }

            if (type == LayerType::Tiles) {
                layer.tiles = tileLayers_.read(node, layer.offset);
                warnOfOtherSize(layer);
            } else if (type == LayerType::Objects) {
                readObjects(layer);
            } else {
                readImage(layer);
            }
            map_->layers.push_back(std::move(layer));
        }
    }

private:
    TiledLayer readCommonPart(const JsonNode& node, const TiledLayer& group) {
        LayerLabel label{node.textOr("name", ""), node.textOr("class", ""), properties_.of(node)};
        inherit(label.properties, properties_.defaultsOf(label.className));

        TiledLayer layer{.node = node,
                         .labels = {std::make_shared<const LayerLabel>(std::move(label))},
                         .offset = group.offset + readPixels(node, "offsetx", "offsety"),
                         .isVisible = node.booleanOr("visible", true) && group.isVisible,
                         .tint = tinted(group.tint, node)};
        layer.labels.insert(layer.labels.end(), group.labels.begin(), group.labels.end());
        return layer;
    }

    void warnOfOtherSize(const TiledLayer& layer) {
        if (isInfinite(map_->node)) {
            return;
        }

        const double columns = map_->node["width"].number();
        const double rows = map_->node["height"].number();
        const bool isInChunks = layer.node.find("chunks").has_value();
        if (!isInChunks && layer.tiles.columns == columns && layer.tiles.rows == rows) {
            return;
        }

        const std::string size =
            isInChunks ? "in chunks"
                       : fmt::format("{} by {} tiles", layer.tiles.columns, layer.tiles.rows);
        files_->warn(
            layer.node,
            fmt::format("layer '{}' is {}, but the map is {} by {}; play keeps to the map's size",
                        layer.name(), size, columns, rows));
    }

    void readObjects(TiledLayer& layer) {
        const ObjectReader reader{*files_, properties_, tiles_, map_->cellSize.x};
        for (const JsonNode& node : layer.node["objects"].elements()) {
            layer.objects.push_back(reader.read(node, layer.offset));
        }
        layer.drawsTopDown = layer.node.textOr("draworder", "topdown") == "topdown";
    }

    void readImage(TiledLayer& layer) {
        const std::optional<std::size_t> image = files_->imageOf(layer.node);
        if (!image) {
            return;
        }

        // Before layers had offsets, an image layer kept its position in x and y.
        const Vec2 corner = (layer.offset + readPixels(layer.node, "x", "y")) / map_->cellSize.x;
        requireWithinLimit(std::array{corner}, layer.node);
        layer.backdrop = {.image = *image,
                          .corner = corner,
                          .repeatsAcross = layer.node.booleanOr("repeatx", false),
                          .repeatsDown = layer.node.booleanOr("repeaty", false)};
    }

    TiledMap* map_;
    MapFiles* files_;
    PropertyReader properties_;
    TileLibrary tiles_;
    TileLayerReader tileLayers_;
};

void requireOrthogonalMap(const JsonNode& root, MapFiles& files) {
    if (const std::string type = root.textOr("type", "map"); type != "map") {
        root["type"].fail(fmt::format("this is a {}, not a map", type));
    }
    if (!root.find("layers")) {
        root.fail("this is not a Tiled map: the key 'layers' is missing");
    }

    const std::optional<JsonNode> orientation = root.find("orientation");
    if (!orientation) {
        files.warn(root, "the map has no 'orientation'; taking it as orthogonal");
    } else if (orientation->text() != "orthogonal") {
        orientation->fail(
            fmt::format("the map is {}; only orthogonal maps can be played", orientation->text()));
    }
}

TiledMap readHeader(const JsonNode& root) {
    constexpr auto orders =
        std::to_array<std::string_view>({"right-down", "right-up", "left-down", "left-up"});

    TiledMap map{.node = root,
                 .cellSize = {static_cast<double>(root["tilewidth"].integer(1, tileSideLimit)),
                              static_cast<double>(root["tileheight"].integer(1, tileSideLimit))}};
    if (!root.textOr("backgroundcolor", "").empty()) {
        map.background = readColour(root["backgroundcolor"]);
    }
    if (const std::optional<JsonNode> node = root.find("renderorder")) {
        const std::string_view order = orders.at(node->choice("render order", orders));
        map.drawsLeftwards = order.starts_with("left");
        map.drawsUpwards = order.ends_with("up");
    }
    return map;
}

Box headerBounds(const TiledMap& map) {
    constexpr auto limit = static_cast<std::int64_t>(pixelLimit);
    const Vec2 cells{static_cast<double>(map.node["width"].integer(1, limit)),
                     static_cast<double>(map.node["height"].integer(1, limit))};
    return {{}, {cells.x, cells.y * map.cellHeight()}};
}

/// Around the tiles, or around the objects of a map that has none.
Box paintedBounds(const TiledMap& map) {
    std::vector<Vec2> tileCorners;
    std::vector<Vec2> objectCorners;
    for (const TiledLayer& layer : map.layers) {
        if (const std::optional<Box> painted = paintedPartOf(layer.tiles)) {
            tileCorners.insert(tileCorners.end(), {painted->min, painted->max});
        }
        for (const TiledObject& object : layer.objects) {
            objectCorners.insert(objectCorners.end(), {object.box().min, object.box().max});
        }
    }

    if (tileCorners.empty() && objectCorners.empty()) {
        map.node["layers"].fail("the map is infinite and nothing is painted, so it has no size");
    }
    return boundsOf(tileCorners.empty() ? objectCorners : tileCorners);
}

void setBounds(TiledMap& map, const Box& bounds, const JsonNode& culprit) {
    requireSideLimit({bounds.size().x, std::round(bounds.size().y / map.cellHeight())}, culprit);
    requireSideLimit(bounds.size(), culprit);
    map.bounds = bounds;
}

}  // namespace

TiledMap readMap(const std::filesystem::path& file, MapFiles& files) {
    const JsonNode root = files.openJson(file);
    requireOrthogonalMap(root, files);

    TiledMap map = readHeader(root);
    if (!isInfinite(root)) {
        setBounds(map, headerBounds(map), root["width"]);
    }

    LayerReader(map, files).readAll(root["layers"], {.node = root});
    if (isInfinite(root)) {
        setBounds(map, paintedBounds(map), root["layers"]);
    }
    return map;
}

}  // namespace cinderpath
