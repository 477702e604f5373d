/// Where walls are, and which part of one is drawn where. All of a wall's picture lies on its own
/// solid ground, but for an overhang to the north, so what looks like floor can be walked on.
#pragma once

#include <cstdint>
#include <vector>

#include "content/look/scenery.h"
#include "scenery/spans.h"

namespace cinderpath {

/// How far a wall's top reaches north of what is solid, in tiles.
constexpr double wallOverhang = 1;

// How much of the screen a wall's front takes, in tiles. Thin walls have room for less.
constexpr double thickWallFront = 2;
constexpr double thinWallFront = 1.25;
constexpr double shapeWallFront = 1;
constexpr double lowWallFront = 0.45;

enum class Surface : std::uint8_t { Floor, Front, Top };

/// What is drawn at one point.
struct WallSample {
    Surface surface = Surface::Floor;
    bool isSolid = false;

    /// For a front, how far south the wall meets the floor, in tiles.
    float toFoot = 0;

    /// For what is drawn over floor, how far south the wall's solid ground begins.
    float toSolid = 0;

    /// For a front, how far north its top is.
    float toTop = 0;

    bool showsTop() const { return surface == Surface::Top; }
};

/// Samples at the centres of small square cells.
class WallPlan {
public:
    WallPlan(const Scenery& scenery, Vec2 corner, int columns, int rows, int cellsPerTile);

    Vec2 corner() const { return corner_; }
    int rows() const { return rows_; }
    bool hasWalls() const { return hasWalls_; }

    const WallSample& at(int column, int row) const { return samples_[indexOf(column, row)]; }
    Vec2 centreOf(int column, int row) const {
        return corner_ + Vec2{column + 0.5, row + 0.5} / cellsPerTile_;
    }

private:
    std::size_t indexOf(int column, int row) const {
        return static_cast<std::size_t>(row) * columns_ + column;
    }

    /// The first row whose centre is not north of `y`.
    int rowFrom(double y) const;
    void paint(int column, const ShapeSpan& span, bool isLow, double overhang);

    Vec2 corner_;
    int columns_;
    int rows_;
    int cellsPerTile_;
    bool hasWalls_ = false;
    std::vector<WallSample> samples_;
};

}  // namespace cinderpath
