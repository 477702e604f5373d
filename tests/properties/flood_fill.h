/// An oracle for where a disc can go. It shares no code with the navmesh: it measures the clearance
/// of each point of a fine grid, and floods.
#pragma once

#include <cstdint>
#include <vector>

#include "core/terrain.h"

namespace cinderpath {

enum class GoalVerdict : std::uint8_t { Certain, Impossible, TooCloseToCall };

class FloodFill {
public:
    /// The terrain's bounds must start at the origin and be square.
    FloodFill(const Terrain& terrain, double radius);

    /// Every point of the grid on which the disc stands with room to spare.
    std::vector<Vec2> roomyPoints() const;

    /// `start` must be one of the roomy points.
    void floodFrom(Vec2 start);

    GoalVerdict judge(Vec2 goal) const;

private:
    void measureFrom(const Polygon& solid);
    std::vector<bool> flood(Vec2 start, double leastClearance) const;
    int cellAt(Vec2 point) const;
    Vec2 centreOf(int cell) const;

    int side_;
    double ampleClearance_;
    double scantClearance_;
    std::vector<double> clearances_;

    /// A disc can surely reach the first, and surely cannot get beyond the second.
    std::vector<bool> inner_;
    std::vector<bool> outer_;
};

}  // namespace cinderpath
