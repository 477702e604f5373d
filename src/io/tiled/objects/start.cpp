#include "io/tiled/objects/start.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/data/forms/ground_forms.h"
#include "io/tiled/ground/marks.h"
#include "nav/outlines.h"

namespace cinderpath {
namespace {

// What a cell of the ground is, while the largest region is looked for.
constexpr std::uint32_t unpaintedCell = 0;
constexpr std::uint32_t paintedCell = 1;
constexpr std::uint32_t closedCell = 2;

using CellRegion = std::vector<std::size_t>;

/// In tiles. A marker drawn against a wall moves less, and is not worth a word.
constexpr double longestQuietMove = 1;

std::optional<StartMarker> markedByObject(const TiledMap& map, const ObjectRoles& roles) {
    std::optional<StartMarker> best;
    std::size_t bestRank = 0;
    for (const TiledLayer& layer : map.layers) {
        for (const TiledObject& object : layer.objects) {
            const std::optional<std::size_t> rank = roles.startRankOf(object);
            if (rank && (!best || *rank < bestRank)) {
                best = StartMarker{object.box().centre(), &layer, &object};
                bestRank = *rank;
            }
        }
    }
    return best;
}

std::optional<StartMarker> markedByLayer(const TiledMap& map, const WordList& names) {
    for (const TiledLayer& layer : map.layers) {
        if (!isCalled(layer, names)) {
            continue;
        }

        const std::vector<std::uint32_t>& cells = layer.tiles.cells;
        const auto first =
            std::ranges::find_if(cells, [](std::uint32_t cell) { return cell != 0; });
        if (first != cells.end()) {
            return StartMarker{layer.tiles.centreOf(first - cells.begin()), &layer};
        }
    }
    return std::nullopt;
}

CellGrid groundOf(const TiledMap& map, const Terrain& terrain) {
    CellGrid ground = CellGrid::covering(map.bounds, map.cellHeight());
    for (const TiledLayer& layer : map.layers) {
        for (std::size_t index = 0; index < layer.tiles.cells.size(); ++index) {
            if (layer.tiles.cells[index] == 0) {
                continue;
            }
            if (const auto under = ground.indexAt(layer.tiles.centreOf(index))) {
                ground.cells[*under] = paintedCell;
            }
        }
    }

    const RunVisitor close = [&ground](std::size_t first, std::size_t end) {
        std::ranges::fill(std::span(ground.cells).subspan(first, end - first), closedCell);
    };
    const Terrain plainFloor = terrain.walledFor({});
    for (const Polygon& solid : plainFloor.solids) {
        forCellsUnder(ground, solid, close);
    }
    return ground;
}

/// The cells that are like `seed` and joined to it by their sides. It closes them.
CellRegion takeRegion(CellGrid& ground, std::size_t seed) {
    const std::uint32_t sort = ground.cells[seed];
    const std::size_t columns = ground.columns;

    CellRegion region;
    const auto takeIf = [&](bool exists, std::size_t index) {
        if (exists && ground.cells[index] == sort) {
            ground.cells[index] = closedCell;
            region.push_back(index);
        }
    };

    takeIf(true, seed);
    for (std::size_t done = 0; done < region.size();) {
        const std::size_t index = region[done++];
        takeIf(index % columns > 0, index - 1);
        takeIf(index % columns + 1 < columns, index + 1);
        takeIf(index >= columns, index - columns);
        takeIf(index + columns < ground.cells.size(), index + columns);
    }
    return region;
}

CellRegion takeLargestRegion(CellGrid& ground, std::uint32_t sort) {
    CellRegion largest;
    for (std::size_t index = 0; index < ground.cells.size(); ++index) {
        if (ground.cells[index] != sort) {
            continue;
        }
        if (CellRegion region = takeRegion(ground, index); region.size() > largest.size()) {
            largest = std::move(region);
        }
    }
    return largest;
}

Vec2 middleOfLargestRegion(const TiledMap& map, const Terrain& terrain) {
    CellGrid ground = groundOf(map, terrain);
    CellRegion region = takeLargestRegion(ground, paintedCell);
    if (region.empty()) {
        region = takeLargestRegion(ground, unpaintedCell);  // only the walls are painted
    }
    if (region.empty()) {
        return map.bounds.centre();
    }

    Vec2 sum;
    for (const std::size_t index : region) {
        sum += ground.centreOf(index);
    }
    const Vec2 middle = sum / static_cast<double>(region.size());

    // The middle of a ring or an L is not in it.
    if (std::ranges::count(region, ground.indexAt(middle)) > 0) {
        return middle;
    }
    return ground.centreOf(std::ranges::min(
        region, {}, [&](std::size_t index) { return distance(ground.centreOf(index), middle); }));
}

void warnOfMove(const StartMarker& marker, Vec2 pixels, MapFiles& files) {
    const std::string cause =
        fmt::format("the hero does not fit here, and starts at {:.0f},{:.0f}", pixels.x, pixels.y);
    if (marker.object != nullptr) {
        warnOf(*marker.object, "moved", cause, files);
    } else {
        files.warn(marker.layer->node,
                   fmt::format("the first tile of layer '{}': {}", marker.layer->name(), cause),
                   "moved");
    }
}

}  // namespace

std::optional<StartMarker> findStartMarker(const TiledMap& map, const ObjectRoles& roles,
                                           const MapConventions& conventions) {
    const std::optional<StartMarker> marker = markedByObject(map, roles);
    return marker ? marker : markedByLayer(map, conventions.startLayers);
}

Vec2 findStart(const MapContext& context, const std::optional<StartMarker>& marker,
               const Level& level) {
    const TiledMap& map = context.map;
    const std::optional<KindId> heroKind = context.catalog.findKind(heroId);
    if (!heroKind) {
        throw InputError(map.node.file().string(), "",
                         fmt::format("cannot place the start: there is no kind '{}'", heroId));
    }

    const Kind& hero = context.catalog[*heroKind];
    const Terrain terrain = withDoorsShut(level, context.catalog);
    const Vec2 wanted = marker ? marker->point : middleOfLargestRegion(map, terrain);
    const std::optional<Vec2> start =
        nearestStandingPoint(terrain.walledFor(crossingsAtRest(hero)), wanted, hero.radius);
    if (!start) {
        context.files.faults().add(
            {.gravity = Gravity::Fatal,
             .code = "no_room",
             .where = map.node["layers"],
             .cause = "there is no room for the hero: everything is solid or too narrow"});
        return wanted;
    }

    if (marker && distance(*start, wanted) > longestQuietMove) {
        warnOfMove(*marker, *start * map.cellSize.x, context.files);
    }
    return *start;
}

}  // namespace cinderpath
