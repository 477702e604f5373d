/// Where one light falls: on floors as far as walls let it, and on the fronts and tops of walls.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "scenery/wall_plan.h"

namespace cinderpath {

/// Light is worked out on a grid this fine, whose lines pass through the world's origin.
constexpr int lightCellsPerTile = 4;

/// What stops light, besides walls.
struct LightBlockers {
    std::vector<Box> doors;
    std::vector<Footprint> pillars;
};

class LightPool {
public:
    LightPool(const Lamp& lamp, const Scenery& scenery, const LightBlockers& blockers);

    /// The share of the lamp's colour that reaches a point of the floor.
    float shareAt(Vec2 point) const;

    /// Its cells are a square of the light grid.
    int firstColumn() const { return firstColumn_; }
    int firstRow() const { return firstRow_; }
    int side() const { return side_; }

    /// The share that reaches what is drawn in each cell of one of its rows.
    std::span<const float> sharesOfRow(int row) const {
        return std::span(shares_).subspan(static_cast<std::size_t>(row) * side_, side_);
    }

private:
    static constexpr int rays = 320;

    void castRays(const WallPlan& plan, const std::vector<Footprint>& pillars);
    void stopRaysAt(const Polygon& outline);
    void stopRaysAt(Vec2 start, Vec2 end);
    float shareOnSurface(const WallSample& sample, Vec2 point) const;
    float visibilityOf(Vec2 offset) const;

    /// For a distance whose square is given.
    float falloffAt(double squared) const;

    Lamp lamp_;
    int firstColumn_;
    int firstRow_;
    int side_;

    /// How far the light gets each way, in tiles.
    std::array<float, rays> reaches_{};

    std::vector<float> shares_;
};

}  // namespace cinderpath
