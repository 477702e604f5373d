#include "scenery/chunk_recipe.h"

#include <algorithm>

#include "scenery/ground/coats.h"
#include "scenery/ground/melt.h"
#include "scenery/spans.h"

namespace cinderpath {
namespace {

/// No ground, wall or shape shows further from itself than this, in tiles.
constexpr int reachOfCell = 4;

void addCells(const Scenery& scenery, ChunkId chunk, ChunkRecipe& recipe) {
    std::vector<const GroundStyle*> styles;
    const auto indexOf = [&styles](const GroundStyle& style) {
        if (std::ranges::count(styles, &style) == 0) {
            styles.push_back(&style);
        }
        return static_cast<std::size_t>(std::ranges::find(styles, &style) - styles.begin());
    };

    constexpr int side = chunkTiles + 2 * reachOfCell;
    for (int cell = 0; cell < side * side; ++cell) {
        const int column = chunk.column * chunkTiles + cell % side - reachOfCell;
        const int row = chunk.row * chunkTiles + cell / side - reachOfCell;
        recipe.cells.emplace_back(indexOf(scenery.groundOf(column, row)),
                                  scenery.isWall(column, row));
    }

    // Pools are filled with the first water that there is.
    const std::vector<GroundStyle>& all = scenery.styles->grounds;
    const auto water = std::ranges::find_if(all, &GroundStyle::isWater);
    if (water != all.end() && !shapesIn(recipe.area.grown(reachOfCell), scenery.pools).empty()) {
        styles.push_back(&*water);
    }
    for (const GroundStyle* style : styles) {
        recipe.grounds.emplace_back(lookOf(*style), style->name, style->edge, style->level);
    }
}

bool haveOneOutline(const Bitmap& a, const Bitmap& b) {
    return std::tie(a.width, a.originX, a.originY) == std::tie(b.width, b.originX, b.originY) &&
           std::ranges::equal(a.pixels, b.pixels, {}, &Colour::alpha, &Colour::alpha);
}

}  // namespace

bool PropOnGround::operator==(const PropOnGround& other) const {
    const auto placing = [](const PropOnGround& prop) {
        return std::tie(prop.at, prop.facing, prop.radius, prop.halfSize, prop.isFlat,
                        prop.isMounted);
    };
    return placing(*this) == placing(other) &&
           (picture == other.picture || (haveOneOutline(*picture, *other.picture) &&
                                         (!isFlat || picture->pixels == other.picture->pixels)));
}

ChunkRecipe recipeOf(const Scenery& scenery, ChunkId chunk, PropLayout& layout,
                     PropPictures& pictures) {
    // A new field does not compile until it has been given its place here.
    const auto& [styles, mood, bounds, grounds, walls, wallShapes, hasLowWalls, pits, crawlways,
                 pools, lowWallShapes, props, lamps] = scenery;

    const Box area = areaOf(scenery, chunk);
    const Box near = area.grown(reachOfCell);
    ChunkRecipe recipe{
        .area = area,
        .walls = lookOfWalls(*mood, SwatchLook::Use::WallFront),
        .wallTops = mood->wallTops,
        .hasLowWalls = hasLowWalls,
        .sunShadow = mood->sunShadow,
        .hueOfMelt = mood->melt ? std::optional(hueOf(*mood->melt)) : std::nullopt,
        .shapes = {shapesIn(near, wallShapes), shapesIn(near, pits), shapesIn(near, crawlways),
                   shapesIn(near, pools), shapesIn(near, lowWallShapes)}};
    addCells(scenery, chunk, recipe);

    for (const Prop* prop : layout.propsIn(areaOfCasters(area, mood->sunShadow))) {
        const PropStyle& style = *prop->style;
        recipe.props.push_back({pictures.sharedOf(*prop), prop->at, prop->facing, style.radius,
                                style.halfSize, style.isFlat, style.isMounted});
    }
    return recipe;
}

}  // namespace cinderpath
