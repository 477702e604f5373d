#include "io/tiled/format/tile_layer_reader.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/terrain.h"
#include "io/tiled/format/map_limits.h"
#include "io/tiled/format/object_reader.h"
#include "io/tiled/format/tile_data.h"

namespace cinderpath {
namespace {

/// Far more than any set of images holds, so only data that is not tile ids meets it.
constexpr std::size_t paletteLimit = 200'000;

}  // namespace

CellGrid TileLayerReader::read(const JsonNode& layer, Vec2 offset) {
    const std::optional<JsonNode> chunks = chunksOf(layer);
    CellGrid grid = chunks ? readChunks(*chunks, layer)
                           : readBlock(layer, layer, layer.find("width") ? layer : map_->node);

    grid.cellHeight = map_->cellHeight();
    grid.origin = Vec2{grid.origin.x, grid.origin.y * grid.cellHeight} + offset / map_->cellSize.x;
    requireWithinLimit(std::array{grid.origin, grid.cornerOf(grid.columns, grid.rows)}, layer);
    return grid;
}

CellGrid TileLayerReader::readBlock(const JsonNode& block, const JsonNode& layer,
                                    const JsonNode& sizeOwner) {
    constexpr int limit = static_cast<int>(pixelLimit);
    const auto startAt = [&block](std::string_view key, std::string_view startKey) {
        // An infinite map's layer that is not in chunks says where it starts.
        return 1.0 * block.integerOr(key, 0, -limit, limit) +
               block.integerOr(startKey, 0, -limit, limit);
    };

    const Vec2 size = declaredSizeOf(sizeOwner);
    CellGrid grid{.origin = {startAt("x", "startx"), startAt("y", "starty")},
                  .columns = static_cast<int>(size.x),
                  .rows = static_cast<int>(size.y)};

    const JsonNode data = block["data"];
    grid.cells = readTileData(data, layer, grid.columns, grid.rows);

    TileIdFinder finder(data);
    for (std::size_t index = 0; index < grid.cells.size(); ++index) {
        const std::uint32_t id = grid.cells[index];
        if ((id & ~tileFlagBits) == 0) {
            grid.cells[index] = 0;
            continue;
        }

        std::uint32_t& cell = cellsById_[id];
        if (cell == 0) {
            cell = addToPalette(id, finder.placeOf(index));
        }
        grid.cells[index] = cell;
    }
    return grid;
}

CellGrid TileLayerReader::readChunks(const JsonNode& chunks, const JsonNode& layer) {
    std::vector<CellGrid> blocks;
    std::vector<Vec2> corners;
    for (const JsonNode& chunk : chunks.elements()) {
        CellGrid block = readBlock(chunk, layer, chunk);
        if (const std::optional<Box> painted = paintedPartOf(block)) {
            corners.insert(corners.end(), {painted->min, painted->max});
            blocks.push_back(std::move(block));
        }
    }
    if (blocks.empty()) {
        return {};
    }

    const Box extent = boundsOf(corners);
    requireSideLimit(extent.size(), chunks);

    CellGrid grid{.origin = extent.min,
                  .columns = static_cast<int>(extent.size().x),
                  .rows = static_cast<int>(extent.size().y)};
    files_->spend(MapCost::Cells, grid.indexOf(0, grid.rows), chunks);

    grid.cells.resize(grid.indexOf(0, grid.rows));
    for (const CellGrid& block : blocks) {
        for (std::size_t index = 0; index < block.cells.size(); ++index) {
            if (block.cells[index] != 0) {
                grid.cells[*grid.indexAt(block.centreOf(index))] = block.cells[index];
            }
        }
    }
    return grid;
}

std::uint32_t TileLayerReader::addToPalette(std::uint32_t id, const JsonNode& user) {
    if (map_->palette.size() == paletteLimit) {
        user.fail(fmt::format("the map uses more than {} different tiles", paletteLimit));
    }

    map_->palette.push_back(tiles_->find(id, user));
    return static_cast<std::uint32_t>(map_->palette.size());
}

std::optional<JsonNode> chunksOf(const JsonNode& layer) {
    const std::optional<JsonNode> chunks = layer.find("chunks");
    const std::optional<JsonNode> data = layer.find("data");
    const bool hasData = data && (data->isText() ? !data->text().empty() : data->size() > 0);
    return chunks && chunks->size() == 0 && hasData ? std::nullopt : chunks;
}

Vec2 declaredSizeOf(const JsonNode& owner) {
    constexpr auto limit = static_cast<std::int64_t>(pixelLimit);
    return {static_cast<double>(owner["width"].integer(0, limit)),
            static_cast<double>(owner["height"].integer(0, limit))};
}

std::optional<Box> paintedPartOf(const CellGrid& grid) {
    int left = grid.columns;
    int top = grid.rows;
    int right = 0;
    int bottom = 0;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            if (grid.cells[grid.indexOf(column, row)] != 0) {
                left = std::min(left, column);
                top = std::min(top, row);
                right = std::max(right, column + 1);
                bottom = row + 1;
            }
        }
    }

    if (bottom == 0) {
        return std::nullopt;
    }
    return Box{grid.cornerOf(left, top), grid.cornerOf(right, bottom)};
}

void requireSideLimit(Vec2 size, const JsonNode& culprit) {
    if (size.x > mapSideLimit || size.y > mapSideLimit) {
        culprit.fail(fmt::format("the map is too large: {} by {} tiles, and the limit is {} a side",
                                 size.x, size.y, mapSideLimit));
    }
}

}  // namespace cinderpath
