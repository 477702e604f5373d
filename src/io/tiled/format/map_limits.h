/// How much a map and the files that it names may hold. Each limit is far above real maps, and is
/// there so that a damaged or hostile file is refused before it fills the memory.
#pragma once

#include <cstddef>
#include <cstdint>

#include "io/tiled/format/map_files.h"

namespace cinderpath {

/// What is summed over the whole map, by `MapFiles::spend`.
enum class MapCost : std::uint8_t {
    Files,
    FileBytes,
    Values,
    Layers,
    Chunks,
    Cells,
    Objects,
    Corners,
    InheritedBytes,
    Tilesets,
    DescribedTiles,
    Images,
    Pixels,
};

std::size_t limitOf(MapCost cost);

/// "the map has more than 4096 layers"
std::string describeExcess(MapCost cost);

constexpr std::size_t groupDepthLimit = 64;

/// Of one polygon or polyline.
constexpr std::size_t shapeCornerLimit = 10'000;

/// Of one object, tile, layer or class.
constexpr std::size_t propertyCountLimit = 10'000;

/// In bytes. The reason for each solid quotes its layer's name.
constexpr std::size_t layerNameLimit = 1024;

/// In pixels. No graphics card takes more.
constexpr double pictureSideLimit = 32'768;

/// Fails if an object that is consulted over and over has so many keys that this would be slow.
void requireFewKeys(const JsonNode& node);

/// Spends what the layers declare, before anything of them is decoded or allocated.
void spendOnLayers(const JsonNode& map, MapFiles& files);

}  // namespace cinderpath
