#include "properties/flood_fill.h"

#include <algorithm>
#include <numbers>

namespace cinderpath {
namespace {

/// In tiles.
constexpr double cellSide = 0.1;

/// No point of a cell is further than this from its centre.
constexpr double cellReach = cellSide * std::numbers::sqrt2 / 2;

/// The navmesh goes round a corner in straight lines, which takes up to this many radii.
constexpr double radiiAtACorner = 1.1;

/// For the game's own rounding, in tiles.
constexpr double slack = 0.005;

}  // namespace

FloodFill::FloodFill(const Terrain& terrain, double radius)
    : side_(static_cast<int>(std::lround(terrain.bounds.max.x / cellSide))),
      ampleClearance_(radius * radiiAtACorner + cellReach + slack),
      scantClearance_(radius - cellReach - slack) {
    for (int cell = 0; cell < side_ * side_; ++cell) {
        const Vec2 at = centreOf(cell);
        const Vec2 left = terrain.bounds.max - at;
        clearances_.push_back(std::min({at.x, at.y, left.x, left.y}));
    }
    for (const Polygon& solid : terrain.solids) {
        measureFrom(solid);
    }
}

std::vector<Vec2> FloodFill::roomyPoints() const {
    std::vector<Vec2> points;
    for (int cell = 0; cell < side_ * side_; ++cell) {
        if (clearances_[cell] >= ampleClearance_) {
            points.push_back(centreOf(cell));
        }
    }
    return points;
}

void FloodFill::floodFrom(Vec2 start) {
    inner_ = flood(start, ampleClearance_);
    outer_ = flood(start, scantClearance_);
}

GoalVerdict FloodFill::judge(Vec2 goal) const {
    if (inner_[cellAt(goal)]) {
        return GoalVerdict::Certain;
    }

    // A walker has arrived when it is within half a cell, so it may stand in a neighbour.
    for (const double x : {-cellSide, 0.0, cellSide}) {
        for (const double y : {-cellSide, 0.0, cellSide}) {
            if (outer_[cellAt(goal + Vec2{x, y})]) {
                return GoalVerdict::TooCloseToCall;
            }
        }
    }
    return GoalVerdict::Impossible;
}

void FloodFill::measureFrom(const Polygon& solid) {
    const Box near = boundsOf(solid).grown(ampleClearance_ + cellSide);
    const int first = cellAt(near.min);
    const int last = cellAt(near.max);

    for (int row = first / side_; row <= last / side_; ++row) {
        for (int column = first % side_; column <= last % side_; ++column) {
            const int cell = row * side_ + column;
            const Vec2 at = centreOf(cell);
            const double away =
                isInside(at, solid) ? 0 : distance(at, nearestPointOnOutline(at, solid));
            clearances_[cell] = std::min(clearances_[cell], away);
        }
    }
}

/// The cells at the map's edge have too little clearance to be entered, so it never leaves the
/// grid.
std::vector<bool> FloodFill::flood(Vec2 start, double leastClearance) const {
    std::vector<bool> isReached(clearances_.size());
    std::vector<int> frontier{cellAt(start)};
    isReached[frontier.front()] = true;

    while (!frontier.empty()) {
        const int cell = frontier.back();
        frontier.pop_back();
        for (const int step : {-1, 1, -side_, side_, -side_ - 1, 1 - side_, side_ - 1, side_ + 1}) {
            if (const int next = cell + step;
                clearances_.at(next) >= leastClearance && !isReached[next]) {
                isReached[next] = true;
                frontier.push_back(next);
            }
        }
    }
    return isReached;
}

int FloodFill::cellAt(Vec2 point) const {
    const auto indexOf = [this](double coordinate) {
        return std::clamp(static_cast<int>(coordinate / cellSide), 0, side_ - 1);
    };
    return indexOf(point.y) * side_ + indexOf(point.x);
}

Vec2 FloodFill::centreOf(int cell) const {
    const int row = cell / side_;
    return Vec2{cell % side_ + 0.5, row + 0.5} * cellSide;
}

}  // namespace cinderpath
