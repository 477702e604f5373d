#include "content/look/terrain_art.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <set>
#include <span>
#include <utility>

#include "content/look/scenery.h"
#include "content/low_cover.h"

namespace cinderpath {
namespace {

constexpr float brightnessOfWallTops = 0.12F;

constexpr Colour plainWater{30, 84, 128, 170};
constexpr Colour plainPit{4, 4, 8, 245};
constexpr Colour plainCrawlway{120, 92, 52, 170};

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
    mood.melt.reset();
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

void addWater(const Polygon& water, Scenery& scenery) {
    const std::vector<GroundStyle>& grounds = scenery.styles->grounds;
    const auto style = std::ranges::find_if(grounds, &GroundStyle::isWater);
    if (style == grounds.end() || !fillsWholeCells(water, scenery.grounds)) {
        scenery.pools.push_back(water);
        return;
    }

    forCellsUnder(scenery.grounds, water, [&](std::size_t first, std::size_t end) {
        for (std::uint32_t& cell : std::span(scenery.grounds.cells).subspan(first, end - first)) {
            cell = grounds[cell].isWater() ? cell
                                           : static_cast<std::uint32_t>(style - grounds.begin());
        }
    });
}

}  // namespace

void showLowCover(const Polygon& cover, Scenery& scenery) {
    const std::vector<PropStyle>& props = scenery.styles->props;
    const auto style = std::ranges::find(props, lowCoverProp, &PropStyle::name);
    if (style == props.end() || !fillsWholeCells(cover, scenery.grounds)) {
        scenery.lowWallShapes.push_back(cover);
        return;
    }

    std::set<std::size_t> cells;
    forCellsUnder(scenery.grounds, cover, [&cells](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            cells.insert(index);
        }
    });
    for (const std::size_t index : cells) {
        scenery.props.push_back({&*style, scenery.grounds.centreOf(index)});
    }
}

void showWaterPitsAndCrawlways(const Terrain& terrain, Scenery& scenery) {
    for (const Polygon& water : terrain.water) {
        addWater(water, scenery);
    }
    scenery.pits = terrain.pits;
    scenery.crawlways = terrain.crawlways;
}

std::vector<PlainGround> plainGroundsOf(const Terrain& terrain) {
    std::vector<PlainGround> grounds;
    for (const auto& [shapes, colour] : {std::pair{&terrain.water, plainWater},
                                         {&terrain.pits, plainPit},
                                         {&terrain.crawlways, plainCrawlway}}) {
        for (const Polygon& shape : *shapes) {
            grounds.push_back({shape, colour});
        }
    }
    return grounds;
}

MapArt artOfTerrain(const Terrain& terrain, const std::shared_ptr<const SceneryStyles>& styles) {
    if (!styles) {
        return {.bounds = terrain.bounds,
                .solidsByLayer = {terrain.solids, terrain.lowCover},
                .plainGrounds = plainGroundsOf(terrain)};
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
    showWaterPitsAndCrawlways(terrain, scenery);
    for (const Polygon& cover : terrain.lowCover) {
        showLowCover(cover, scenery);
    }
    return {.scenery = std::make_shared<const Scenery>(std::move(scenery)), .bounds = walled};
}

}  // namespace cinderpath
