#include "io/tiled/format/tile_layer_reader.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/terrain.h"
#include "io/tiled/format/object_reader.h"
#include "io/tiled/format/tile_data.h"

namespace cinderpath {
namespace {

/// Over all layers: sixteen of the largest size. A few bytes of compressed zeros can ask for one.
constexpr std::size_t cellLimit = std::size_t{16} * 2048 * 2048;

/// Far more than any set of images holds, so only data that is not tile ids meets it.
constexpr std::size_t paletteLimit = 200'000;

}  // namespace

CellGrid TileLayerReader::read(const JsonNode& layer, Vec2 offset) {
    const std::optional<JsonNode> chunks = layer.find("chunks");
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
    CellGrid grid{.origin = {static_cast<double>(block.integerOr("x", 0, -limit, limit)),
                             static_cast<double>(block.integerOr("y", 0, -limit, limit))},
                  .columns = static_cast<int>(sizeOwner["width"].integer(0, limit)),
                  .rows = static_cast<int>(sizeOwner["height"].integer(0, limit))};
    spendCells(grid, block);

    const JsonNode data = block["data"];
    grid.cells = readTileData(data, layer, grid.columns, grid.rows);
    for (std::size_t index = 0; index < grid.cells.size(); ++index) {
        grid.cells[index] = cellFor(grid.cells[index], data, index);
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
    CellGrid grid{.origin = extent.min,
                  .columns = static_cast<int>(extent.size().x),
                  .rows = static_cast<int>(extent.size().y)};
    spendCells(grid, chunks);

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

void TileLayerReader::spendCells(const CellGrid& grid, const JsonNode& culprit) {
    requireSideLimit({static_cast<double>(grid.columns), static_cast<double>(grid.rows)}, culprit);

    cellsSpent_ += grid.indexOf(0, grid.rows);
    if (cellsSpent_ > cellLimit) {
        culprit.fail(fmt::format("the tile layers have more than {} cells in all", cellLimit));
    }
}

std::uint32_t TileLayerReader::cellFor(std::uint32_t id, const JsonNode& data, std::size_t index) {
    if ((id & ~tileFlagBits) == 0) {
        return 0;
    }

    std::uint32_t& cell = cellsById_[id];
    if (cell == 0) {
        if (map_->palette.size() == paletteLimit) {
            data.fail(fmt::format("the map uses more than {} different tiles", paletteLimit));
        }

        map_->palette.push_back(tiles_->find(id, data.isArray() ? data.element(index) : data));
        cell = static_cast<std::uint32_t>(map_->palette.size());
    }
    return cell;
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
