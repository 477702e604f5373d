#include "io/tiled/ground/open_ground.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/data/forms/ground_forms.h"
#include "io/plain_text.h"
#include "io/tiled/format/object_reader.h"
#include "io/tiled/ground/marks.h"
#include "io/tiled/ground/solid_shapes.h"

namespace cinderpath {
namespace {

/// One of the palette's grounds, which hides what was painted before it: so planks bridge water.
bool isPaving(const Tile& tile) {
    const std::string name = lowerCase(tile.className);
    return tile.layout.isPalette && name != lowCoverClass && name != crawlwayTile;
}

bool isPavedOver(Vec2 point, const TiledMap& map, std::size_t layer) {
    const auto pavesIt = [&](const TiledLayer& later) {
        const std::optional<std::size_t> index = later.tiles.indexAt(point);
        const std::uint32_t cell = index && later.isVisible ? later.tiles.cells[*index] : 0;
        return cell != 0 && isPaving(*map.palette[cell - 1].tile);
    };
    return std::ranges::any_of(std::span(map.layers).subspan(layer + 1), pavesIt);
}

void addGroundTiles(const TiledMap& map, std::size_t layerIndex, std::string_view className,
                    std::vector<Polygon>& areas) {
    const TiledLayer& layer = map.layers[layerIndex];
    const bool isWholeLayer = hasClass(layer, className);

    std::vector<bool> isMarked{false};
    for (const FlippedTile& flipped : map.palette) {
        isMarked.push_back(isWholeLayer || lowerCase(flipped.tile->className) == className);
    }
    if (std::ranges::count(isMarked, true) == 0) {
        return;
    }

    CellGrid grid = layer.tiles;
    for (std::size_t index = 0; index < grid.cells.size(); ++index) {
        std::uint32_t& cell = grid.cells[index];
        cell = isMarked.at(cell) && !isPavedOver(grid.centreOf(index), map, layerIndex) ? 1 : 0;
    }
    for (const CellBlock& block : mergeCells(std::move(grid))) {
        requireWithinLimit(areas.emplace_back(block.box.corners()), layer.node);
    }
}

bool marksGround(const TiledObject& object, const TiledLayer& layer, const GroundForm& form,
                 const ObjectRoles& roles) {
    return (hasClass(layer, form.className) || lowerCase(object.className) == form.className) &&
           roles.isScenery(object) && !object.isText && !roles.propOf(object);
}

void addGroundObjects(const TiledLayer& layer, const GroundForm& form, const ObjectRoles& roles,
                      MapFiles& files, std::vector<Polygon>& areas) {
    for (const TiledObject& object : layer.objects) {
        if (!marksGround(object, layer, form, roles)) {
            continue;
        }

        std::vector<Polygon> shapes = polygonsOf(object.outline);
        if (shapes.empty()) {
            warnOf(object, "no_area", fmt::format("it has no area, so it is not {}", form.words),
                   files);
        }
        for (Polygon& shape : shapes) {
            requireWithinLimit(areas.emplace_back(std::move(shape)), object.node);
        }
    }
}

}  // namespace

void addOpenGround(const TiledMap& map, const ObjectRoles& roles, MapFiles& files,
                   Terrain& terrain) {
    for (const GroundForm& form : openGroundForms) {
        for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
            addGroundTiles(map, layer, form.className, terrain.*form.areas);
            addGroundObjects(map.layers[layer], form, roles, files, terrain.*form.areas);
        }
    }
}

Terrain findBareGround(const TiledMap& map, const ObjectRoles& roles) {
    Terrain bare;
    for (const GroundForm& form : openGroundForms) {
        for (const TiledLayer& layer : map.layers) {
            for (const TiledObject& object : layer.objects) {
                if (layer.isVisible && object.isVisible && !object.tile &&
                    marksGround(object, layer, form, roles)) {
                    std::ranges::move(polygonsOf(object.outline),
                                      std::back_inserter(bare.*form.areas));
                }
            }
        }
    }
    return bare;
}

}  // namespace cinderpath
