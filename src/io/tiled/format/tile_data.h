/// Decodes the tile ids of a layer or a chunk: a plain array, or base64 that may be compressed.
#pragma once

#include <cstdint>
#include <vector>

#include "io/json/json_document.h"

namespace cinderpath {

/// Exactly `columns` times `rows` ids, flags included. `layer` says how `data` is encoded.
/// No more is ever unpacked than that many need.
std::vector<std::uint32_t> readTileData(const JsonNode& data, const JsonNode& layer, int columns,
                                        int rows);

/// Finds where ids are written in `data`, when asked in rising order.
class TileIdFinder {
public:
    explicit TileIdFinder(const JsonNode& data) : data_(data) {}

    /// All of `data`, if it is encoded.
    JsonNode placeOf(std::size_t index);

private:
    JsonNode data_;

    /// How far it has come in a list in bulk.
    std::size_t index_ = 0;
    std::size_t offset_ = 1;
};

std::uint32_t readTileId(const JsonNode& node);

}  // namespace cinderpath
