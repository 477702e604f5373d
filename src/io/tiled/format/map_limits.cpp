#include "io/tiled/format/map_limits.h"

#include <array>

#include <fmt/core.h>

#include "io/text_file.h"
#include "io/tiled/format/tile_layer_reader.h"

namespace cinderpath {
namespace {

struct CostLimit {
    std::size_t most;
    std::string_view excess;
};

/// In the order of `MapCost`.
constexpr auto costLimits = std::to_array<CostLimit>({
    {4096, "the map is made of more than {} files"},
    {fileSizeLimit, "the map's files have more than {} bytes in all"},
    {jsonValueLimit, "the map's files have more than {} values in all"},
    {4096, "the map has more than {} layers"},
    {100'000, "the tile layers have more than {} chunks in all"},

    // Sixteen layers of the largest size. A few bytes of compressed zeros can ask for one.
    {std::size_t{16} * 2048 * 2048, "the tile layers have more than {} cells in all"},
    {100'000, "the map has more than {} objects"},
    {4'000'000, "the shapes have more than {} corners in all"},
    {std::size_t{128} << 20U,
     "what is inherited from templates, tiles and classes comes to more than {} bytes"},
    {1024, "the map has more than {} tilesets"},
    {200'000, "the tilesets describe more than {} tiles in all"},
    {20'000, "the map uses more than {} images"},
    {200'000'000, "the map's images have more than {} pixels in all"},
});
static_assert(costLimits.size() == static_cast<std::size_t>(MapCost::Pixels) + 1);

constexpr std::size_t keyLimit = 256;

void spendOnCells(const JsonNode& block, const JsonNode& sizeOwner, MapFiles& files) {
    const Vec2 size = declaredSizeOf(sizeOwner);
    requireSideLimit(size, block);
    files.spend(MapCost::Cells, static_cast<std::size_t>(size.x * size.y), block);
}

void spendOnContent(const JsonNode& layer, const JsonNode& map, MapFiles& files) {
    if (const std::optional<JsonNode> objects = layer.find("objects")) {
        files.spend(MapCost::Objects, objects->size(), *objects);
    }

    if (const std::optional<JsonNode> chunks = chunksOf(layer)) {
        files.spend(MapCost::Chunks, chunks->size(), *chunks);
        for (const JsonNode& chunk : chunks->elements()) {
            spendOnCells(chunk, chunk, files);
        }
    } else if (layer.find("data")) {
        spendOnCells(layer, layer.find("width") ? layer : map, files);
    }
}

void spendOnList(const JsonNode& list, const JsonNode& map, std::size_t depth, MapFiles& files) {
    if (depth > groupDepthLimit) {
        list.fail(fmt::format("groups are nested more than {} deep", groupDepthLimit));
    }
    files.spend(MapCost::Layers, list.size(), list);

    for (const JsonNode& layer : list.elements()) {
        requireFewKeys(layer);
        spendOnContent(layer, map, files);
        if (const std::optional<JsonNode> children = layer.find("layers")) {
            spendOnList(*children, map, depth + 1, files);
        }
    }
}

}  // namespace

std::size_t limitOf(MapCost cost) {
    return costLimits.at(static_cast<std::size_t>(cost)).most;
}

std::string describeExcess(MapCost cost) {
    const auto& [most, excess] = costLimits.at(static_cast<std::size_t>(cost));
    return fmt::format(fmt::runtime(excess), most);
}

void requireFewKeys(const JsonNode& node) {
    const auto* members = std::get_if<JsonValue::Object>(&node.value().content);
    if (members != nullptr && members->size() > keyLimit) {
        node.fail(fmt::format("this has more than {} keys", keyLimit));
    }
}

void spendOnLayers(const JsonNode& map, MapFiles& files) {
    spendOnList(map["layers"], map, 0, files);
}

}  // namespace cinderpath
