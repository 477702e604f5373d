#include "io/tiled/format/tileset.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "io/json/json_forms.h"
#include "io/tiled/format/map_limits.h"
#include "io/tiled/format/tile_data.h"
#include "io/tiled/format/tiled_forms.h"
#include "io/whole_number.h"

namespace cinderpath {
namespace {

constexpr int tileCountLimit = static_cast<int>(~tileFlagBits);

/// Tiled 1.8 drops a tileset's class when it saves or embeds it, but keeps its properties.
bool isMarkedAsPalette(const JsonNode& tileset) {
    const auto hasMarkAt = [](const JsonNode& owner, std::string_view key) {
        const std::optional<JsonNode> mark = owner.isObject() ? owner.find(key) : std::nullopt;
        return mark && mark->isWord(paletteClass);
    };
    const auto isMark = [&](const JsonNode& property) { return hasMarkAt(property, "name"); };

    const std::optional<JsonNode> properties = tileset.find("properties");
    return hasMarkAt(tileset, "class") || (properties && properties->isArray() &&
                                           std::ranges::any_of(properties->elements(), isMark));
}

TileLayout readLayout(const JsonNode& tileset) {
    constexpr auto alignments =
        std::to_array<std::string_view>({"topleft", "top", "topright", "left", "center", "right",
                                         "bottomleft", "bottom", "bottomright"});

    TileLayout layout{.fillsCell = hasWord(tileset, "tilerendersize", "grid"),
                      .keepsAspect = hasWord(tileset, "fillmode", "preserve-aspect-fit"),
                      .isPalette = isMarkedAsPalette(tileset)};
    if (const std::optional<JsonNode> offset = tileset.find("tileoffset")) {
        layout.offset = readPixels(*offset, "x", "y");
    }
    if (!tileset.textOr("objectalignment", "").empty() &&
        !hasWord(tileset, "objectalignment", "unspecified")) {
        const std::size_t index = tileset["objectalignment"].choice("alignment", alignments);
        const std::size_t row = index / 3;
        layout.alignment = Vec2{static_cast<double>(index % 3), static_cast<double>(row)} / 2;
    }
    return layout;
}

/// Before 1.2, Tiled wrote objects whose keys were tile ids.
std::map<std::uint32_t, JsonNode> byIdKeys(const JsonNode& object, MapFiles& files) {
    files.spend(MapCost::DescribedTiles, std::get<JsonValue::Object>(object.value().content).size(),
                object);

    std::map<std::uint32_t, JsonNode> nodes;
    for (const auto& [key, node] : object.members()) {
        const std::optional<std::uint32_t> id = parseWhole<std::uint32_t>(key);
        if (!id) {
            node.fail(fmt::format("expected a tile id as the key, found '{}'", key));
        }
        nodes.emplace(*id, node);
    }
    return nodes;
}

Vec2 positiveOr(Vec2 size, Vec2 fallback) {
    return {size.x >= 1 ? size.x : fallback.x, size.y >= 1 ? size.y : fallback.y};
}

}  // namespace

Tileset::Tileset(const JsonNode& node, Vec2 cellSize, MapFiles& files, PropertyReader& properties)
    : node_(node),
      files_(&files),
      properties_(&properties),
      cellWidth_(cellSize.x),
      tileSize_(positiveOr({node.numberOr("tilewidth", 0, 0, tileSideLimit),
                            node.numberOr("tileheight", 0, 0, tileSideLimit)},
                           cellSize)),
      layout_(readLayout(node)),
      sheet_(files.imageOf(node)),
      margin_(node.integerOr("margin", 0, 0, tileSideLimit)),
      spacing_(node.integerOr("spacing", 0, 0, tileSideLimit)) {
    requireFewKeys(node);
    indexTiles();

    if (sheet_) {
        measureSheet();
    } else if (!isCollection_) {
        files.warn(node, fmt::format("the tileset '{}' has no image; plain colours stand in for it",
                                     labelOf(node, "name")));
    }
}

std::shared_ptr<const Tile> Tileset::tile(std::uint32_t id, const JsonNode& user) {
    std::shared_ptr<const Tile>& known = tiles_[id];
    if (known) {
        return known;
    }

    if (!has(id)) {
        files_->warn(user, fmt::format("the tileset '{}' has no tile {}; a plain colour stands in",
                                       labelOf(node_, "name"), id));
    }
    known = std::make_shared<const Tile>(readTile(id));
    return known;
}

void Tileset::indexTiles() {
    const std::optional<JsonNode> tiles = node_.find("tiles");
    if (tiles && tiles->isObject()) {
        descriptions_ = byIdKeys(*tiles, *files_);
    } else if (tiles) {
        files_->spend(MapCost::DescribedTiles, tiles->size(), *tiles);
        for (const JsonNode& description : tiles->elements()) {
            descriptions_.emplace(readTileId(description["id"]), description);
        }
    }

    const std::optional<JsonNode> old = node_.find("tileproperties");
    if (old && old->isObject()) {
        oldProperties_ = byIdKeys(*old, *files_);
    }

    const std::optional<JsonNode> oldTypes = node_.find("tilepropertytypes");
    if (oldTypes && oldTypes->isObject()) {
        oldPropertyTypes_ = byIdKeys(*oldTypes, *files_);
    }

    isCollection_ = !sheet_ && std::ranges::any_of(descriptions_, [](const auto& entry) {
        return entry.second.find("image").has_value();
    });
}

void Tileset::measureSheet() {
    const auto fitting = [this](double imageSide, double tileSide) {
        return static_cast<std::int64_t>(
            std::clamp((imageSide - margin_ + spacing_) / (tileSide + spacing_), 0.0, pixelLimit));
    };

    Vec2 size = readPixels(node_, "imagewidth", "imageheight");
    if (size.x <= 0 || size.y <= 0) {
        size = files_->measure(*sheet_).value_or(size);
    }

    columns_ = size.x > 0 ? fitting(size.x, tileSize_.x)
                          : node_.integerOr("columns", 0, 0, tileCountLimit);
    if (size.x > 0 && size.y > 0) {
        count_ = columns_ * fitting(size.y, tileSize_.y);
    } else if (const int count = node_.integerOr("tilecount", 0, 0, tileCountLimit); count > 0) {
        count_ = count;
    }

    if (columns_ == 0 && !files_->images()[*sheet_].isMissing) {
        files_->warn(node_, fmt::format("cannot cut the tileset '{}' into tiles; check its "
                                        "'imagewidth' and 'tilewidth'",
                                        labelOf(node_, "name")));
    }
}

bool Tileset::has(std::uint32_t id) const {
    return isCollection_ ? descriptions_.contains(id) : !count_ || std::cmp_less(id, *count_);
}

std::optional<PictureFrame> Tileset::frameOf(std::uint32_t id) {
    if (!has(id)) {
        return std::nullopt;
    }

    if (sheet_ && columns_ > 0) {
        const std::int64_t row = id / columns_;
        const Vec2 corner{margin_ + static_cast<double>(id % columns_) * (tileSize_.x + spacing_),
                          margin_ + static_cast<double>(row) * (tileSize_.y + spacing_)};
        return PictureFrame{.image = *sheet_, .source = {corner, corner + tileSize_}};
    }

    const std::optional<std::size_t> image =
        isCollection_ ? files_->imageOf(descriptions_.at(id)) : std::nullopt;
    if (!image) {
        return std::nullopt;
    }

    // A tile of a collection is a part of its image, or all of it.
    const JsonNode description = descriptions_.at(id);
    Vec2 whole = readPixels(description, "imagewidth", "imageheight");
    if (whole.x < 1 || whole.y < 1) {
        whole = positiveOr(whole, files_->measure(*image).value_or(tileSize_));
    }
    const Vec2 corner = readPixels(description, "x", "y");
    const Vec2 size = positiveOr(readPixels(description, "width", "height"), whole);
    return PictureFrame{.image = *image, .source = {corner, corner + size}};
}

Picture Tileset::readAnimation(const JsonNode& frames) {
    constexpr double millisecondsPerSecond = 1000;

    Picture picture;
    for (const JsonNode& node : frames.elements()) {
        std::optional<PictureFrame> frame = frameOf(readTileId(node["tileid"]));
        if (frame) {
            frame->seconds = node["duration"].number(0, secondsLimit * millisecondsPerSecond) /
                             millisecondsPerSecond;
            picture.push_back(*frame);
        } else if (sheet_ || isCollection_) {
            files_->warn(node, "an animation shows a tile that has no picture; it is skipped");
        }
    }
    return picture;
}

std::vector<TileShape> Tileset::readShapes(const JsonNode& group, Vec2 tileSize) {
    const double pixelsPerTile = layout_.fillsCell ? tileSize.x : cellWidth_;

    std::vector<TileShape> shapes;
    const std::optional<JsonNode> objects = group.find("objects");
    files_->spend(MapCost::Objects, objects ? objects->size() : 0, group);
    for (const JsonNode& object : objects ? objects->elements() : std::vector<JsonNode>{}) {
        TileShape shape{object, readOutline(ObjectFields(object, *files_), pixelsPerTile),
                        properties_->of(object)};
        files_->spend(MapCost::Corners, shape.outline.points.size(), object);
        for (Vec2& point : shape.outline.points) {
            point = {point.x / tileSize.x, point.y / tileSize.y};
        }
        shapes.push_back(std::move(shape));
    }
    return shapes;
}

Tile Tileset::readTile(std::uint32_t id) {
    Tile tile{.size = tileSize_, .layout = layout_};
    if (const std::optional<PictureFrame> frame = frameOf(id)) {
        tile.size = frame->source.size();
        tile.picture = {*frame};
    }

    // Until 1.1 the collision editor had properties of its own, which Tiled now gives the tile.
    Properties groupProperties;
    if (const auto found = descriptions_.find(id); found != descriptions_.end()) {
        const JsonNode description = found->second;
        tile.className = classOf(description);
        tile.ownProperties = properties_->of(description);
        if (const std::optional<JsonNode> group = description.find("objectgroup")) {
            tile.shapes = readShapes(*group, tile.size);
            groupProperties = properties_->of(*group);
        }

        const std::optional<JsonNode> frames = description.find("animation");
        if (Picture animation = frames ? readAnimation(*frames) : Picture{}; !animation.empty()) {
            tile.picture = std::move(animation);
        }
    }

    if (const auto found = oldProperties_.find(id); found != oldProperties_.end()) {
        const auto types = oldPropertyTypes_.find(id);
        inherit(tile.ownProperties,
                properties_->read(found->second, types == oldPropertyTypes_.end()
                                                     ? std::nullopt
                                                     : std::optional(types->second)));
    }
    inherit(tile.ownProperties, groupProperties);

    tile.properties = tile.ownProperties;
    properties_->handDown(tile.properties, properties_->defaultsOf(tile.className), node_);
    return tile;
}

}  // namespace cinderpath
