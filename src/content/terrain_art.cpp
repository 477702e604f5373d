#include "content/terrain_art.h"

#include <algorithm>
#include <cmath>

#include "content/low_cover.h"
#include "content/scenery.h"

namespace cinderpath {
namespace {

constexpr float brightnessOfWallTops = 0.12F;

std::uint32_t barestGround(const SceneryStyles& styles) {
    const auto found = std::ranges::find_if(styles.grounds, [](const GroundStyle& ground) {
        return ground.litter.empty() && !ground.isSolid && !ground.isWater();
    });
    return found == styles.grounds.end()
               ? 0
               : static_cast<std::uint32_t>(found - styles.grounds.begin());
}

/// With one mood: the brightest, with nothing in its sky or air, and dark behind the rims of walls.
std::shared_ptr<const SceneryStyles> inPlainLight(SceneryStyles styles) {
    Mood mood = *std::ranges::max_element(styles.moods, {}, [](const Mood& each) {
        return each.ambient.x + each.ambient.y + each.ambient.z;
    });
    mood.cloudShade = {1, 1, 1};
    mood.sunShadow.reset();
    mood.motes.count = 0;
    mood.wallTops = brightnessOfWallTops;

    styles.moods = {mood};
    return std::make_shared<const SceneryStyles>(std::move(styles));
}

/// True for an upright rectangle with its corners on the grid.
bool fillsWholeCells(const Polygon& solid, const CellGrid& grid) {
    const Box box = boundsOf(solid);
    const auto isOnGrid = [&](Vec2 corner) {
        const Vec2 offset = corner - grid.origin;
        return offset == Vec2{std::round(offset.x), std::round(offset.y)};
    };
    return isOnGrid(box.min) && isOnGrid(box.max) &&
           std::ranges::is_permutation(solid, box.corners());
}

void addWalls(const Terrain& terrain, Scenery& scenery) {
    const CellGrid& grid = scenery.grounds;
    scenery.walls.resize(grid.cells.size());
    for (std::size_t index = 0; index < grid.cells.size(); ++index) {
        scenery.walls[index] = !terrain.bounds.contains(grid.centreOf(index));
    }

    for (const Polygon& solid : terrain.solids) {
        if (!fillsWholeCells(solid, grid)) {
            scenery.wallShapes.push_back(solid);
            continue;
        }
        forCellsUnder(grid, solid, [&scenery](std::size_t first, std::size_t end) {
            for (std::size_t index = first; index < end; ++index) {
                scenery.walls[index] = true;
            }
        });
    }
}

/// On each cell that is wholly low cover. Other shapes are only filled with a plain colour.
void addLowWalls(const Terrain& terrain, Scenery& scenery) {
    const std::vector<PropStyle>& props = scenery.styles->props;
    const auto style = std::ranges::find(props, lowCoverProp, &PropStyle::name);
    if (style == props.end()) {
        return;
    }

    for (const Polygon& cover : terrain.lowCover) {
        forCellsUnder(scenery.grounds, cover, [&](std::size_t first, std::size_t end) {
            for (std::size_t index = first; index < end; ++index) {
                const Vec2 at = scenery.grounds.centreOf(index);
                if (std::ranges::all_of(Box{at, at}.grown(0.45).corners(),
                                        [&](Vec2 corner) { return isInside(corner, cover); })) {
                    scenery.props.push_back({&*style, at});
                }
            }
        });
    }
}

}  // namespace

MapArt artOfTerrain(const Terrain& terrain, const std::shared_ptr<const SceneryStyles>& styles) {
    if (!styles) {
        return {.bounds = terrain.bounds, .solidsByLayer = {terrain.solids, terrain.lowCover}};
    }

    // Nothing walks beyond the bounds, so a ring of wall shows where they are.
    const Box walled = terrain.bounds.grown(1);
    Scenery scenery{.styles = inPlainLight(*styles),
                    .bounds = walled,
                    .grounds = CellGrid::covering(walled, 1),
                    .hasLowWalls = true};
    scenery.mood = &scenery.styles->moods.front();
    std::ranges::fill(scenery.grounds.cells, barestGround(*styles));
    addWalls(terrain, scenery);
    addLowWalls(terrain, scenery);
    return {.scenery = std::make_shared<const Scenery>(std::move(scenery)),
            .bounds = walled,
            .solidsByLayer = {terrain.lowCover}};
}

}  // namespace cinderpath
