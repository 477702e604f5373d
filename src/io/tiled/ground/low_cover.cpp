#include "io/tiled/ground/low_cover.h"

#include <algorithm>

#include "io/plain_text.h"
#include "io/tiled/format/object_reader.h"
#include "io/tiled/ground/marks.h"
#include "io/tiled/ground/solid_shapes.h"

namespace cinderpath {
namespace {

void addCoverTiles(const TiledMap& map, const TiledLayer& layer, std::vector<Polygon>& cover) {
    std::vector<std::uint32_t> verdicts{0};
    for (const FlippedTile& flipped : map.palette) {
        verdicts.push_back(isLowCover(*flipped.tile, layer) ? 1 : 0);
    }
    if (std::ranges::count(verdicts, 1U) == 0) {
        return;
    }

    CellGrid grid = layer.tiles;
    for (std::uint32_t& cell : grid.cells) {
        cell = verdicts.at(cell);
    }
    for (const CellBlock& block : mergeCells(std::move(grid))) {
        requireWithinLimit(cover.emplace_back(block.box.corners()), layer.node);
    }
}

void addCoverObject(const TiledObject& object, const ObjectRoles& roles, MapFiles& files,
                    std::vector<Polygon>& cover) {
    const std::optional<Prop> prop = roles.propOf(object);
    std::vector<Polygon> shapes =
        prop ? std::vector<Polygon>(1, prop->footprint()) : polygonsOf(object.outline);
    std::erase(shapes, Polygon{});
    if (shapes.empty()) {
        warnOf(object, "no_area", "it has no area, so it is no cover", files);
    }
    for (Polygon& shape : shapes) {
        requireWithinLimit(cover.emplace_back(std::move(shape)), object.node);
    }
}

}  // namespace

bool isLowCover(const Tile& tile, const TiledLayer& layer) {
    return lowerCase(tile.className) == lowCoverClass || hasClass(layer, lowCoverClass);
}

bool isLowCover(const TiledObject& object, const TiledLayer& layer, const ObjectRoles& roles) {
    if (!roles.isScenery(object) || object.isText) {
        return false;
    }
    const std::optional<Prop> prop = roles.propOf(object);
    return lowerCase(object.className) == lowCoverClass || (prop && prop->style->isLowCover) ||
           hasClass(layer, lowCoverClass);
}

std::vector<Polygon> findLowCover(const TiledMap& map, const ObjectRoles& roles, MapFiles& files) {
    std::vector<Polygon> cover;
    for (const TiledLayer& layer : map.layers) {
        addCoverTiles(map, layer, cover);
        for (const TiledObject& object : layer.objects) {
            if (isLowCover(object, layer, roles)) {
                addCoverObject(object, roles, files, cover);
            }
        }
    }
    return cover;
}

}  // namespace cinderpath
