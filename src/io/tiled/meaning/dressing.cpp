#include "io/tiled/meaning/dressing.h"

#include <algorithm>
#include <deque>

#include <fmt/core.h>

#include "content/look/terrain_art.h"
#include "core/area_index.h"
#include "core/input_error.h"
#include "io/data/forms/ground_forms.h"
#include "io/plain_text.h"
#include "io/tiled/ground/low_cover.h"
#include "io/tiled/ground/solid_shapes.h"
#include "io/tiled/objects/arena.h"
#include "io/tiled/objects/named_areas.h"
#include "io/tiled/objects/props.h"

namespace cinderpath {
namespace {

// What a tile paints, when it is not an index of a ground.
constexpr std::uint32_t paintsNothing = 0xFFFF'FFFF;
constexpr std::uint32_t paintsWall = paintsNothing - 1;
constexpr std::uint32_t paintsLowCover = paintsNothing - 2;

std::uint32_t paintOf(const Tile& tile, const SceneryStyles& styles, const TiledMap& map,
                      MapFiles& files) {
    if (!tile.layout.isPalette) {
        return paintsNothing;
    }

    const std::string name = lowerCase(tile.className);
    if (name == wallClass) {
        return paintsWall;
    }

    if (name == lowCoverClass) {
        return paintsLowCover;
    }

    // They are drawn from the terrain, over the nearest ground.
    if (name == pitTile || name == crawlwayTile) {
        return paintsNothing;
    }

    if (name.empty()) {
        files.warn(map.node["tilesets"],
                   "a tile is not in the palette; after adding a ground, run 'cinderpath palette'",
                   "stale_palette");
        return paintsNothing;
    }

    const auto ground = std::ranges::find(styles.grounds, name, &GroundStyle::name);
    if (ground == styles.grounds.end()) {
        files.warn(map.node["tilesets"],
                   fmt::format("a tile of the palette is not drawn: {}",
                               describeUnknown("ground", tile.className, namesOf(styles.grounds))),
                   "stale_palette");
        return paintsNothing;
    }

    if (ground->isSolid != (propertyNamed(tile.properties, "collides") != nullptr)) {
        files.warn(map.node["tilesets"],
                   fmt::format("the palette and grounds.json differ on whether '{}' is solid; run "
                               "'cinderpath palette'",
                               name),
                   "stale_palette");
    }
    return static_cast<std::uint32_t>(ground - styles.grounds.begin());
}

void addLowWall(Vec2 at, Scenery& scenery) {
    const std::vector<PropStyle>& props = scenery.styles->props;
    if (const auto style = std::ranges::find(props, lowCoverProp, &PropStyle::name);
        style != props.end()) {
        scenery.props.push_back({&*style, at});
    }
}

void paintLayer(const TiledLayer& layer, const std::vector<std::uint32_t>& paints,
                Scenery& scenery) {
    CellGrid& grounds = scenery.grounds;

    // It goes on blocking under any later layer, so it must go on showing.
    const auto isSolid = [&](std::uint32_t ground) {
        return ground != paintsNothing && scenery.styles->grounds[ground].isSolid;
    };

    for (std::size_t index = 0; index < grounds.cells.size(); ++index) {
        const std::optional<std::size_t> source = layer.tiles.indexAt(grounds.centreOf(index));
        const std::uint32_t cell = source ? layer.tiles.cells[*source] : 0;
        const std::uint32_t paint = cell == 0 ? paintsNothing : paints[cell - 1];
        if (paint == paintsWall) {
            scenery.walls[index] = true;
        } else if (paint == paintsLowCover) {
            addLowWall(grounds.centreOf(index), scenery);
        } else if (paint != paintsNothing && !isSolid(grounds.cells[index])) {
            grounds.cells[index] = paint;
        }
    }
}

/// Gives cells with no ground of their own the nearest, so that no edge shows along a wall.
void spreadGrounds(CellGrid& grid) {
    std::deque<std::size_t> waiting;
    for (std::size_t index = 0; index < grid.cells.size(); ++index) {
        if (grid.cells[index] != paintsNothing) {
            waiting.push_back(index);
        }
    }
    if (waiting.empty()) {
        std::ranges::fill(grid.cells, 0);
    }

    for (; !waiting.empty(); waiting.pop_front()) {
        const std::size_t from = waiting.front();
        for (const Vec2 step : {Vec2{0, -1}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{1, 0}}) {
            const std::optional<std::size_t> to = grid.indexAt(grid.centreOf(from) + step);
            if (to && grid.cells[*to] == paintsNothing) {
                grid.cells[*to] = grid.cells[from];
                waiting.push_back(*to);
            }
        }
    }
}

/// With the tileset of tokens open in Tiled, it is easy to have the wrong tool in hand.
void warnOfPaintedThings(const MapContext& context) {
    for (const FlippedTile& flipped : context.map.palette) {
        if (context.catalog.findKind(flipped.tile->className)) {
            context.files.warn(context.map.node["layers"],
                               fmt::format("a tile of the class '{}' is painted on a tile layer, "
                                           "where it is only a picture; put it on an object layer",
                                           flipped.tile->className),
                               "painted_thing");
        }
    }
}

void paintCells(const TiledMap& map, Scenery& scenery, MapFiles& files) {
    std::vector<std::uint32_t> paints;
    paints.reserve(map.palette.size());
    for (const FlippedTile& flipped : map.palette) {
        paints.push_back(paintOf(*flipped.tile, *scenery.styles, map, files));
    }

    scenery.grounds = CellGrid::covering(map.bounds, 1);
    std::ranges::fill(scenery.grounds.cells, paintsNothing);
    scenery.walls.assign(scenery.grounds.cells.size(), false);
    for (const TiledLayer& layer : map.layers) {
        if (layer.isVisible && !layer.tiles.cells.empty()) {
            paintLayer(layer, paints, scenery);
        }
    }
    spreadGrounds(scenery.grounds);
}

/// Authors put a torch on the wall, or on the floor before it. Both mean the wall's foot.
void hangOnWall(Prop& prop, const Scenery& scenery) {
    constexpr double gap = 0.02;
    const int column = scenery.columnAt(prop.at.x);
    for (const int step : {0, 1, 2}) {
        const int row = scenery.rowAt(prop.at.y) + step;
        if (scenery.isWall(column, row - 1) && !scenery.isWall(column, row)) {
            prop.at.y = scenery.grounds.origin.y + row + gap;
            return;
        }
    }
}

/// A solid one is drawn as a wall, whatever its class.
bool showsAnyway(const TiledObject& object, const AreaIndex& walls) {
    const std::vector<Vec2>& points = object.outline.points;
    const Box corner = Box{points.front(), points.front()}.grown(0.01);
    return object.tile || (points.size() > 1 && !walls.overlapping(corner).empty());
}

/// It says something about the ground under it, and has no picture of its own.
bool isMarking(const TiledObject& object) {
    constexpr auto classes = std::to_array<std::string_view>(
        {triggerClass, waypointClass, zoneClass, wallClass, hordeGateClass});
    const std::string name = lowerCase(object.className);
    return std::ranges::count(classes, name) > 0 ||
           std::ranges::count(groundForms, name, &GroundForm::className) > 0;
}

void placeObject(const TiledObject& object, const MapContext& context, const AreaIndex& walls,
                 Scenery& scenery) {
    const ObjectRoles& roles = context.roles;
    if (!object.isVisible || !roles.isScenery(object)) {
        return;
    }

    const PropertyValues values = context.valuesOf(object);
    if (std::optional<Prop> prop = roles.propOf(object)) {
        prop->facing = facingIn(values);
        if (!scenery.bounds.grown(1).contains(prop->at)) {
            values.warn("", "outside", "it is off the map");
        }
        if (prop->style->isMounted) {
            hangOnWall(*prop, scenery);
        }
        scenery.props.push_back(*prop);
    } else if (lowerCase(object.className) == lightClass) {
        scenery.lamps.push_back(lampOf(object, values));
    } else if (!object.className.empty() && !isMarking(object) && !showsAnyway(object, walls)) {
        values.warn("", "unknown_class",
                    "it is left out: " + roles.describeUnknownClass(object.className));
    }
}

void showBareCover(const TiledObject& object, const TiledLayer& layer, const ObjectRoles& roles,
                   Scenery& scenery) {
    if (object.isVisible && !object.tile && isLowCover(object, layer, roles) &&
        !roles.propOf(object)) {
        for (const Polygon& cover : polygonsOf(object.outline)) {
            showLowCover(cover, scenery);
        }
    }
}

const Mood& moodOf(const PropertyValues& values, const SceneryStyles& styles) {
    return styles.moods[values.choice("mood", "mood", namesOf(styles.moods)).value_or(0)];
}

}  // namespace

bool usesPalette(const TiledMap& map) {
    return std::ranges::any_of(
        map.palette, [](const FlippedTile& flipped) { return flipped.tile->layout.isPalette; });
}

void dress(MapArt& art, const MapContext& context, const Solids& solids, const Terrain& terrain) {
    const TiledMap& map = context.map;
    const ObjectRoles& roles = context.roles;
    const PropertyValues values = context.valuesOfMap();
    Scenery scenery{.styles = roles.styles(),
                    .mood = &moodOf(values, *roles.styles()),
                    .bounds = map.bounds,
                    .wallShapes = solids.bareShapes};

    paintCells(map, scenery, context.files);
    warnOfPaintedThings(context);
    showWaterPitsAndCrawlways(terrain, scenery);

    const AreaIndex walls(scenery.wallShapes, map.bounds);
    for (const TiledLayer& layer : map.layers) {
        if (layer.isVisible) {
            for (const TiledObject& object : layer.objects) {
                placeObject(object, context, walls, scenery);
                showBareCover(object, layer, roles, scenery);
            }
        }
    }

    const auto textOr = [&values](std::string_view name, const std::string& fallback) {
        const std::string text = values.text(name);
        return text.empty() ? fallback : text;
    };
    art.title = textOr("title", "");
    art.objective = textOr("objective", "");
    art.ambience = textOr("ambience", scenery.mood->ambience);
    art.music = textOr("music", scenery.mood->music);
    art.scenery = std::make_shared<const Scenery>(std::move(scenery));
}

}  // namespace cinderpath
