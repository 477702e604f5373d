/// What the author of a map painted with the game's palette. The game picks edges, fronts and
/// litter from it. Units are tiles.
#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "content/cell_grid.h"
#include "content/look/scenery_styles.h"

namespace cinderpath {

struct Prop {
    const PropStyle* style = nullptr;
    Vec2 at;

    /// A unit vector. With none, the style decides.
    std::optional<Vec2> facing;

    /// Where a point of the prop's model is on the ground.
    Vec2 place(Vec2 offset) const;

    /// What it blocks. Empty if nothing.
    Polygon footprint() const;
};

struct Lamp {
    Vec2 at;
    Glow glow;
};

struct Scenery {
    /// What the pointers in here and in the props point into.
    std::shared_ptr<const SceneryStyles> styles;

    const Mood* mood = nullptr;
    Box bounds;

    /// Indices into `styles->grounds`. There is ground under walls too.
    CellGrid grounds;

    /// For the same cells.
    std::vector<bool> walls;

    /// Walls that are objects.
    std::vector<Polygon> wallShapes;

    /// They then overhang nothing, so all of the floor shows.
    bool hasLowWalls = false;

    /// Just where the terrain has them.
    std::vector<Polygon> pits;
    std::vector<Polygon> crawlways;

    /// The water and the low cover that do not fill whole cells.
    std::vector<Polygon> pools;
    std::vector<Polygon> lowWallShapes;

    std::vector<Prop> props;

    /// Lights with nothing to see at their source.
    std::vector<Lamp> lamps;

    /// Cell (0, 0) is at `grounds.origin`. The cells at the map's edge go on for ever.
    const GroundStyle& groundOf(int column, int row) const {
        return styles->grounds[grounds.cells[nearestCell(column, row)]];
    }
    bool isWall(int column, int row) const { return walls[nearestCell(column, row)]; }

    int columnAt(double x) const { return static_cast<int>(std::floor(x - grounds.origin.x)); }
    int rowAt(double y) const { return static_cast<int>(std::floor(y - grounds.origin.y)); }

    const GroundStyle& groundAt(Vec2 point) const {
        return groundOf(columnAt(point.x), rowAt(point.y));
    }

    bool isPitAt(Vec2 point) const;
    bool isWaterAt(Vec2 point) const;

    std::size_t nearestCell(int column, int row) const;
};

}  // namespace cinderpath
