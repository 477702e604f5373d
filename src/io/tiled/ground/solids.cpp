#include "io/tiled/ground/solids.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "io/tiled/format/object_reader.h"
#include "io/tiled/ground/low_cover.h"
#include "io/tiled/ground/marks.h"
#include "io/tiled/ground/solid_shapes.h"
#include "io/tiled/ground/tangle_gauge.h"
#include "io/tiled/meaning/names.h"

namespace cinderpath {
namespace {

/// Enough for a chequerboard of the largest size. One intricate tile, repeated, could ask for more
/// than the memory holds.
constexpr std::size_t cornerLimit = 10'000'000;

constexpr std::string_view shapesReason = "the tile has a collision shape";

/// What one tile blocks, wherever it is on one layer.
struct TileVerdict {
    std::uint32_t reason = 0;
    bool fillsCell = false;

    /// From the cell's top-left corner.
    std::vector<Polygon> shapes;
};

bool isWholeCell(const Polygon& shape, double cellHeight) {
    const Polygon corners = Box{{}, {1, cellHeight}}.corners();
    const auto isNear = [](Vec2 a, Vec2 b) { return distance(a, b) < 1e-9; };
    return std::ranges::is_permutation(shape, corners, isNear);
}

class SolidFinder {
public:
    SolidFinder(const TiledMap& map, const ObjectRoles& roles, const MapConventions& conventions,
                MapFiles& files)
        : map_(&map),
          roles_(&roles),
          conventions_(&conventions),
          files_(&files),
          tangles_(map.bounds) {}

    /// Returns whether anything on the layer is solid. `fallback` makes it so where nothing else
    /// has a say.
    bool addLayer(const TiledLayer& layer, std::optional<Mark> fallback = {}) {
        layer_ = &layer;
        layerMark_ = markOf(layer, conventions_->solid);
        fallback_ = std::move(fallback);

        solids_.byLayer.emplace_back();
        addTiles();
        for (const TiledObject& object : layer.objects) {
            addObject(object);
        }

        if (solids_.byLayer.back().empty()) {
            solids_.byLayer.pop_back();
            return false;
        }
        return true;
    }

    Solids take() { return std::move(solids_); }

private:
    std::optional<Mark> markOfTile(const Tile& tile) const {
        if (layerMark_) {
            return layerMark_;
        }

        const std::optional<Mark> own =
            markOf(tile.properties, conventions_->solid.properties, "the tile");
        return own ? own : fallback_;
    }

    std::optional<Mark> markOfObject(const TiledObject& object) const {
        if (auto own = markOf(object.properties, conventions_->solid.properties, "it")) {
            return own;
        }
        if (object.isText) {
            return std::nullopt;  // a note to the reader, not a wall
        }
        if (layerMark_) {
            return layerMark_;
        }
        if (isListed(object.className, conventions_->solidClasses)) {
            return Mark{true, fmt::format("its class is '{}'", object.className)};
        }
        return fallback_;
    }

    std::vector<Polygon> shapesOf(const Tile& tile, const Quad& quad) const {
        std::vector<Polygon> polygons;
        for (const TileShape& shape : tile.shapes) {
            const auto mark = markOf(shape.properties, conventions_->solid.properties, "");
            if (mark && !mark->isSet) {
                continue;
            }

            Outline outline = shape.outline;
            for (Vec2& point : outline.points) {
                point = quad.at(point);
            }

            // A single point on a tile is an anchor for some other game, not a failed wall.
            std::vector<Polygon> ofShape = polygonsOf(outline);
            if (ofShape.empty() && outline.points.size() > 1) {
                files_->warn(shape.node, "this collision shape has no area, so it blocks nothing",
                             "no_area");
            }
            std::ranges::move(ofShape, std::back_inserter(polygons));
        }
        return polygons;
    }

    TileVerdict judge(const FlippedTile& flipped) {
        if (isLowCover(*flipped.tile, *layer_)) {
            return {};
        }

        const std::optional<Mark> mark = markOfTile(*flipped.tile);
        TileVerdict verdict{
            .reason = reasonFor(fmt::format(": {}", mark ? mark->reason : shapesReason)),
            .fillsCell = mark && mark->isSet};
        if (mark) {
            return verdict;
        }

        // Many tilesets mark a wall with a shape the size of the tile. Those merge like any cell.
        verdict.shapes = shapesOf(*flipped.tile, flipped.quadInCell(map_->cellSize));
        verdict.fillsCell = std::erase_if(verdict.shapes, [this](const Polygon& shape) {
                                return isWholeCell(shape, map_->cellHeight());
                            }) > 0;
        return verdict;
    }

    void addTiles() {
        std::map<std::uint32_t, TileVerdict> verdicts;

        // Each cell becomes 0, or one more than the reason why all of it is solid.
        CellGrid grid = layer_->tiles;
        for (std::size_t index = 0; index < grid.cells.size(); ++index) {
            std::uint32_t& cell = grid.cells[index];
            if (cell == 0) {
                continue;
            }

            const auto [entry, isNew] = verdicts.try_emplace(cell);
            TileVerdict& verdict = entry->second;
            if (isNew) {
                verdict = judge(map_->palette[cell - 1]);
            }

            cell = verdict.fillsCell ? verdict.reason + 1 : 0;
            for (Polygon shape : verdict.shapes) {
                const Vec2 corner = grid.centreOf(index) - Vec2{1, grid.cellHeight} / 2;
                std::ranges::for_each(shape, [corner](Vec2& point) { point += corner; });
                add(std::move(shape), verdict.reason, layer_->node);
            }
        }

        for (const CellBlock& block : mergeCells(std::move(grid))) {
            add(block.box.corners(), block.value - 1, layer_->node);
        }
    }

    void addObject(const TiledObject& object) {
        if (!roles_->isScenery(object) || isLowCover(object, *layer_, *roles_)) {
            return;
        }

        const std::optional<Mark> mark = markOfObject(object);
        if (const std::optional<Prop> prop = roles_->propOf(object)) {
            if (!mark || mark->isSet) {
                addProp(object, *prop);
            }
            return;
        }

        std::vector<Polygon> polygons;
        if (mark && mark->isSet) {
            polygons = polygonsOf(object.outline);
            if (polygons.empty()) {
                warnOf(object, "no_area",
                       "it has no area, so it blocks nothing, though " + mark->reason, *files_);
            }
        } else if (!mark && object.tile) {
            polygons = shapesOf(*object.tile, object.quad);
        }

        if (!object.tile && object.isVisible && layer_->isVisible) {
            std::ranges::copy(polygons, std::back_inserter(solids_.bareShapes));
        }
        for (Polygon& polygon : polygons) {
            requireWithinLimit(polygon, object.node);
            tangles_.add(polygon, object.node);
            const std::uint32_t reason = reasonFor(
                fmt::format(", {}: {}", describe(object), mark ? mark->reason : shapesReason));
            add(std::move(polygon), reason, object.node);
        }
    }

    void addProp(const TiledObject& object, const Prop& prop) {
        if (Polygon footprint = prop.footprint(); !footprint.empty()) {
            tangles_.add(footprint, object.node);
            const std::uint32_t reason = reasonFor(
                fmt::format(", {}: the prop '{}' is solid", describe(object), prop.style->name));
            add(std::move(footprint), reason, object.node);
        }
    }

    /// The index of the reason that is the layer's name followed by `rest`.
    std::uint32_t reasonFor(std::string_view rest) {
        std::vector<std::string>& texts = solids_.reasons.texts;
        const auto [entry, isNew] =
            reasonIndices_.try_emplace(fmt::format("layer '{}'{}", layer_->name(), rest),
                                       static_cast<std::uint32_t>(texts.size()));
        if (isNew) {
            texts.push_back(entry->first);
        }
        return entry->second;
    }

    void add(Polygon polygon, std::uint32_t reason, const JsonNode& source) {
        requireWithinLimit(polygon, source);
        corners_ += polygon.size();
        if (corners_ > cornerLimit) {
            source.fail(fmt::format("the solid shapes have more than {} corners", cornerLimit));
        }

        solids_.byLayer.back().push_back(std::move(polygon));
        solids_.reasons.ofSolid.push_back(reason);
    }

    const TiledMap* map_;
    const ObjectRoles* roles_;
    const MapConventions* conventions_;
    MapFiles* files_;
    TangleGauge tangles_;

    const TiledLayer* layer_ = nullptr;
    std::optional<Mark> layerMark_;
    std::optional<Mark> fallback_;

    Solids solids_;
    std::map<std::string, std::uint32_t> reasonIndices_;
    std::size_t corners_ = 0;
};

}  // namespace

Solids findSolids(const TiledMap& map, const ObjectRoles& roles, const MapConventions& conventions,
                  MapFiles& files) {
    SolidFinder finder(map, roles, conventions, files);
    bool anyIsSolid = false;
    bool wallsAreSolid = false;
    std::vector<const TiledLayer*> wallLayers;
    for (const TiledLayer& layer : map.layers) {
        const bool isSolid = finder.addLayer(layer);
        anyIsSolid = anyIsSolid || isSolid;
        if (isCalled(layer, conventions.fallbackSolidLayers) && !markOf(layer, conventions.solid)) {
            wallLayers.push_back(&layer);
            wallsAreSolid = wallsAreSolid || isSolid;
        }
    }

    // With a collision layer, the author has plainly said elsewhere where the walls are.
    const bool hasCollisionLayer = std::ranges::any_of(map.layers, [&](const TiledLayer& layer) {
        return markOf(layer, conventions.solid).value_or(Mark{}).isSet;
    });

    for (const TiledLayer* layer : wallLayers) {
        if (!anyIsSolid) {
            finder.addLayer(*layer, Mark{true, "its name marks it, since nothing else is solid"});
        } else if (!wallsAreSolid && !hasCollisionLayer) {
            files.warn(layer->node,
                       fmt::format("the layer '{}' is not solid, since other things are marked as "
                                   "solid; give it the property collides=true if it should be",
                                   layer->name()),
                       "not_solid");
        }
    }
    return finder.take();
}

}  // namespace cinderpath
