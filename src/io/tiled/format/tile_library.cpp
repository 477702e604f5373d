#include "io/tiled/format/tile_library.h"

#include <fmt/core.h>

#include "io/tiled/format/map_limits.h"

namespace cinderpath {
namespace {

/// None for a tileset that is embedded, or built into Tiled as that for automapping is.
std::optional<JsonNode> sourceOf(const JsonNode& reference) {
    const std::string path = reference.textOr("source", "");
    const bool isFile = !path.empty() && !path.starts_with(":/") && !path.starts_with("qrc:");
    return isFile ? reference.find("source") : std::nullopt;
}

}  // namespace

TileLibrary::TileLibrary(const JsonNode& map, Vec2 cellSize, MapFiles& files,
                         PropertyReader& properties)
    : map_(map),
      cellSize_(cellSize),
      files_(&files),
      properties_(&properties),
      blank_(std::make_shared<const Tile>(Tile{.size = cellSize})) {
    if (const std::optional<JsonNode> tilesets = map.find("tilesets")) {
        files.spend(MapCost::Tilesets, tilesets->size(), *tilesets);
        for (const JsonNode& reference : tilesets->elements()) {
            add(reference, ofMap_);
        }
    }
}

FlippedTile TileLibrary::find(std::uint32_t id, const JsonNode& user) {
    if (ofMap_.empty()) {
        files_->warn(map_, "the map has tiles but no tilesets; plain colours stand in for them");
        return {.tile = blank_, .flags = id & tileFlagBits};
    }
    return findAmong(ofMap_, id, user);
}

FlippedTile TileLibrary::findInTemplate(const JsonNode& templateFile, std::uint32_t id,
                                        const JsonNode& user) {
    ByFirstId tilesets;
    add(templateFile["tileset"], tilesets);
    return findAmong(tilesets, id, user);
}

void TileLibrary::add(const JsonNode& reference, ByFirstId& tilesets) {
    requireFewKeys(reference);

    std::uint32_t firstId = 1;
    if (reference.find("firstgid") || !tilesets.empty()) {
        firstId = static_cast<std::uint32_t>(reference["firstgid"].integer(1, ~tileFlagBits));
    } else {
        files_->warn(reference, "the tileset has no 'firstgid'; taking it as 1");
    }

    JsonNode node = reference;
    if (const std::optional<JsonNode> source = sourceOf(reference)) {
        node = files_->follow(*source, "tileset");
        if (const std::optional<JsonNode> further = node.find("source")) {
            further->fail("a tileset file cannot itself point to a tileset file");
        }
    }

    // Tiled gives a tileset with no tiles the same first id as the next, so the later one wins.
    const auto opened = opened_.try_emplace(&node.value(), node, cellSize_, *files_, *properties_);
    tilesets[firstId] = &opened.first->second;
}

FlippedTile TileLibrary::findAmong(const ByFirstId& tilesets, std::uint32_t id,
                                   const JsonNode& user) {
    const std::uint32_t number = id & ~tileFlagBits;
    const auto next = tilesets.upper_bound(number);
    if (next == tilesets.begin()) {
        user.fail(fmt::format("no tileset has the tile id {}; the first starts at {}", number,
                              next->first));
    }

    const auto& [firstId, tileset] = *std::prev(next);
    return {.tile = tileset->tile(number - firstId, user), .flags = id & tileFlagBits};
}

}  // namespace cinderpath
