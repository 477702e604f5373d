#include "io/tiled/format/read_map.h"

#include <array>

#include <fmt/core.h>

#include "core/spelling.h"
#include "io/tiled/format/map_limits.h"
#include "io/tiled/format/object_reader.h"
#include "io/tiled/format/tile_layer_reader.h"
#include "io/tiled/format/tiled_forms.h"

namespace cinderpath {
namespace {

enum class LayerType : std::uint8_t { Tiles, Objects, Image, Group };

LayerType typeOf(const JsonNode& layer) {
    constexpr auto names =
        std::to_array<std::string_view>({"tilelayer", "objectgroup", "imagelayer", "group"});
    constexpr auto tellingKeys =
        std::to_array<std::string_view>({"data", "objects", "image", "layers"});

    if (!layer.find("type")) {
        if (layer.find("chunks")) {
            return LayerType::Tiles;
        }
        for (std::size_t index = 0; index < tellingKeys.size(); ++index) {
            if (layer.find(tellingKeys.at(index))) {
                return static_cast<LayerType>(index);
            }
        }
    }
    return static_cast<LayerType>(layer["type"].choice("layer type", names));
}

Colour tinted(Colour inherited, const JsonNode& layer, MapFiles& files) {
    const auto times = [](std::uint8_t a, double b) {
        return static_cast<std::uint8_t>(std::lround(a * b / 255));
    };

    const Colour own = findColour(layer, "tintcolor", files).value_or(Colour{});
    return {.red = times(inherited.red, own.red),
            .green = times(inherited.green, own.green),
            .blue = times(inherited.blue, own.blue),
            .alpha = times(inherited.alpha, own.alpha * readOpacity(layer.find("opacity"), files))};
}

bool isInfinite(const JsonNode& root) {
    return flagOr(root, "infinite", false);
}

class LayerReader {
public:
    LayerReader(TiledMap& map, MapFiles& files)
        : map_(&map),
          files_(&files),
          properties_(map.node.file(), files),
          tiles_(map.node, map.cellSize, files, properties_),
          tileLayers_(map, tiles_, files) {}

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
                readTiles(layer);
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
        LayerLabel label{labelOf(node, "name"), labelOf(node, "class"), properties_.of(node)};
        if (std::max(label.name.size(), label.className.size()) > layerNameLimit) {
            node.fail(fmt::format("a layer's name or class is over {} bytes long", layerNameLimit));
        }
        properties_.handDown(label.properties, properties_.defaultsOf(label.className), node);

        TiledLayer layer{.node = node,
                         .labels = {std::make_shared<const LayerLabel>(std::move(label))},
                         .offset = group.offset + readPixels(node, "offsetx", "offsety"),
                         .isVisible = flagOr(node, "visible", true) && group.isVisible,
                         .tint = tinted(group.tint, node, *files_)};
        layer.labels.insert(layer.labels.end(), group.labels.begin(), group.labels.end());
        return layer;
    }

    void readTiles(TiledLayer& layer) {
        if (!isInfinite(map_->node)) {
            layer.tiles = tileLayers_.read(layer.node, layer.offset);
            warnOfOtherSize(layer);
        } else if (layer.node.find("data") || layer.node.find("chunks")) {
            layer.tiles = tileLayers_.read(layer.node, layer.offset);
        }
    }

    void warnOfOtherSize(const TiledLayer& layer) {
        const double columns = map_->node["width"].number();
        const double rows = map_->node["height"].number();
        const bool isInChunks = chunksOf(layer.node).has_value();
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
        const std::optional<JsonNode> objects = layer.node.find("objects");
        if (!objects) {
            files_->warn(layer.node, fmt::format("layer '{}' has no 'objects'; taking it as empty",
                                                 layer.name()));
            return;
        }

        const ObjectReader reader{*files_, properties_, tiles_, map_->cellSize.x};
        layer.objects.reserve(objects->size());
        for (const JsonNode& node : objects->elements()) {
            layer.objects.push_back(reader.read(node, layer.offset));
        }
        layer.drawsTopDown = !hasWord(layer.node, "draworder", "index");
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
                          .repeatsAcross = flagOr(layer.node, "repeatx", false),
                          .repeatsDown = flagOr(layer.node, "repeaty", false)};
    }

    TiledMap* map_;
    MapFiles* files_;
    PropertyReader properties_;
    TileLibrary tiles_;
    TileLayerReader tileLayers_;
};

void requireOrthogonalMap(const JsonNode& root, MapFiles& files) {
    if (const std::string type = root.textOr("type", "map"); !isSameName(type, "map")) {
        root["type"].fail(fmt::format("this is a {}, not a map", type));
    }
    if (!root.find("layers")) {
        root.fail("this is not a Tiled map: the key 'layers' is missing");
    }

    const std::optional<JsonNode> orientation = root.find("orientation");
    if (!orientation) {
        files.warn(root, "the map has no 'orientation'; taking it as orthogonal");
    } else if (!isSameName(orientation->text(), "orthogonal")) {
        orientation->fail(
            fmt::format("the map is {}; only orthogonal maps can be played", orientation->text()));
    }
}

TiledMap readHeader(const JsonNode& root, MapFiles& files) {
    constexpr auto orders =
        std::to_array<std::string_view>({"right-down", "right-up", "left-down", "left-up"});

    TiledMap map{.node = root,
                 .cellSize = {static_cast<double>(root["tilewidth"].integer(1, tileSideLimit)),
                              static_cast<double>(root["tileheight"].integer(1, tileSideLimit))}};
    map.background = findColour(root, "backgroundcolor", files);
    if (const std::optional<JsonNode> node = root.find("renderorder"); node && !node->isWord("")) {
        const std::string_view order = node->oneOf("render order", orders);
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

    TiledMap map = readHeader(root, files);
    if (!isInfinite(root)) {
        setBounds(map, headerBounds(map), root["width"]);
    }

    spendOnLayers(root, files);
    LayerReader(map, files).readAll(root["layers"], {.node = root});
    if (isInfinite(root)) {
        setBounds(map, paintedBounds(map), root["layers"]);
    }
    return map;
}

}  // namespace cinderpath
