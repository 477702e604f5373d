#include "combat/brute_force.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {
namespace {

constexpr double shortestStep = 1e-7;

/// Negative inside.
double clearanceOf(const Obstacle& obstacle, double x, double y) {
    double nearest = INFINITY;
    bool isWithin = false;
    Vec2 a = obstacle.corners.back();
    for (const Vec2 b : obstacle.corners) {
        const double dx = b.x - a.x;
        const double dy = b.y - a.y;
        const double squared = dx * dx + dy * dy;
        const double along =
            squared == 0 ? 0 : std::clamp(((x - a.x) * dx + (y - a.y) * dy) / squared, 0.0, 1.0);
        nearest = std::min(nearest, std::hypot(a.x + dx * along - x, a.y + dy * along - y));
        if ((a.y > y) != (b.y > y) && x < a.x + dx * (y - a.y) / dy) {
            isWithin = !isWithin;
        }
        a = b;
    }
    return (isWithin ? -nearest : nearest) - obstacle.radius;
}

bool isWhollyAside(const Obstacle& obstacle, Vec2 from, Vec2 direction, double radius) {
    bool isLeft = true;
    bool isRight = true;
    for (const Vec2 corner : obstacle.corners) {
        const double aside = (corner.y - from.y) * direction.x - (corner.x - from.x) * direction.y;
        isLeft = isLeft && aside < -(radius + obstacle.radius);
        isRight = isRight && aside > radius + obstacle.radius;
    }
    return isLeft || isRight;
}

}  // namespace

std::optional<double> creepToward(const Obstacle& obstacle, Vec2 from, Vec2 direction,
                                  double length, double radius) {
    if (isWhollyAside(obstacle, from, direction, radius)) {
        return std::nullopt;
    }

    // A step no longer than the clearance cannot pass through anything.
    for (double gone = 0; gone <= length;) {
        const double clearance =
            clearanceOf(obstacle, from.x + direction.x * gone, from.y + direction.y * gone) -
            radius;
        if (clearance <= 0) {
            return gone;
        }
        gone += std::max(clearance, shortestStep);
    }
    return std::nullopt;
}

}  // namespace cinderpath
