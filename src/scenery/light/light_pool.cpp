#include "scenery/light/light_pool.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "art/blend.h"
#include "content/look/projection.h"

namespace cinderpath {
namespace {

/// Tops take a little of every light, blocked or not, which outlines the rooms.
constexpr float shareOnTops = 0.22F;

int cellAt(double coordinate) {
    return static_cast<int>(std::floor(coordinate * lightCellsPerTile));
}

/// Like an angle from 0 to 4, but measured round a diamond, which needs no trigonometry.
double turnOf(Vec2 way) {
    const double across = way.x / (std::abs(way.x) + std::abs(way.y) + 1e-12);
    return way.y >= 0 ? 1 - across : 3 + across;
}

Vec2 wayOf(double turn) {
    const double across = turn < 2 ? 1 - turn : turn - 3;
    const double down = 1 - std::abs(across);
    return directionOf({across, turn < 2 ? down : -down});
}

/// A ray's progress along one axis of a grid. Distances are in cells.
struct AxisWalk {
    AxisWalk(double start, double way)
        : cell(static_cast<int>(start)),
          step(way > 0 ? 1 : -1),
          perCell(way == 0 ? std::numeric_limits<double>::max() : 1 / std::abs(way)),
          toNext((way > 0 ? cell + 1 - start : start - cell + 1e-9) * perCell) {}

    int cell;
    int step;
    double perCell;
    double toNext;
};

/// It steps from line to line of the grid, so a moving light's shadows do not tremble.
double distanceToWall(const WallPlan& plan, Vec2 from, Vec2 way, double limit) {
    // A light that is just inside a wall, such as a shot's that has hit it, still gets out.
    constexpr double leastDistance = 0.3;

    const Vec2 start = (from - plan.corner()) * lightCellsPerTile;
    AxisWalk across(start.x, way.x);
    AxisWalk down(start.y, way.y);
    while (true) {
        AxisWalk& next = across.toNext < down.toNext ? across : down;
        const double travelled = next.toNext / lightCellsPerTile;
        if (travelled >= limit) {
            return limit;
        }

        next.cell += next.step;
        next.toNext += next.perCell;
        if (travelled > leastDistance && plan.at(across.cell, down.cell).isSolid) {
            return travelled;
        }
    }
}

}  // namespace

LightPool::LightPool(const Lamp& lamp, const Scenery& scenery, const LightBlockers& blockers)
    : lamp_(lamp),
      firstColumn_(cellAt(lamp.at.x - lamp.glow.radius) - 1),
      firstRow_(cellAt(lamp.at.y - lamp.glow.radius) - 1),
      side_(cellAt(2 * lamp.glow.radius) + 4) {
    const WallPlan plan(scenery, Vec2{1.0 * firstColumn_, 1.0 * firstRow_} / lightCellsPerTile,
                        side_, side_, lightCellsPerTile);
    castRays(plan, blockers.pillars);

    // These may be thin enough to slip between the grid's samples.
    for (const Polygon& shape : scenery.wallShapes) {
        stopRaysAt(shape);
    }
    for (const Box& door : blockers.doors) {
        stopRaysAt(door.corners());
    }

    shares_.reserve(static_cast<std::size_t>(side_) * side_);
    for (int row = 0; row < side_; ++row) {
        for (int column = 0; column < side_; ++column) {
            shares_.push_back(shareOnSurface(plan.at(column, row), plan.centreOf(column, row)));
        }
    }
}

float LightPool::shareAt(Vec2 point) const {
    const Vec2 offset = point - lamp_.at;
    const float falloff = falloffAt(dot(offset, offset));
    return falloff == 0 ? 0 : falloff * visibilityOf(offset);
}

void LightPool::castRays(const WallPlan& plan, const std::vector<Footprint>& pillars) {
    std::vector<Footprint> near;
    std::ranges::copy_if(pillars, std::back_inserter(near), [this](const Footprint& pillar) {
        return distance(pillar.at, lamp_.at) < lamp_.glow.radius;
    });

    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 way = wayOf(4.0 * ray / rays);
        double reach = distanceToWall(plan, lamp_.at, way, lamp_.glow.radius);
        for (const Footprint& pillar : near) {
            const Vec2 offset = pillar.at - lamp_.at;
            if (dot(offset, way) > pillar.radius && std::abs(cross(offset, way)) < pillar.radius) {
                reach = std::min(reach, dot(offset, way));
            }
        }
        reaches_[ray] = static_cast<float>(reach);
    }
}

void LightPool::stopRaysAt(const Polygon& outline) {
    Vec2 start = outline.back();
    for (const Vec2 end : outline) {
        stopRaysAt(std::exchange(start, end), end);
    }
}

void LightPool::stopRaysAt(Vec2 start, Vec2 end) {
    if (distance(lamp_.at, nearestPointOnSegment(lamp_.at, start, end)) > lamp_.glow.radius) {
        return;
    }

    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 way = wayOf(4.0 * ray / rays);
        if ((cross(way, start - lamp_.at) > 0) != (cross(way, end - lamp_.at) > 0)) {
            const double reach = cross(start - lamp_.at, end - start) / cross(way, end - start);
            if (reach > 0) {
                reaches_[ray] = std::min(reaches_[ray], static_cast<float>(reach));
            }
        }
    }
}

float LightPool::shareOnSurface(const WallSample& sample, Vec2 point) const {
    if (sample.surface == Surface::Floor) {
        return shareAt(point);
    }
    if (sample.showsTop()) {
        return shareOnTops * falloffAt(dot(point - lamp_.at, point - lamp_.at));
    }

    // A front is lit as the floor at its foot is, and most at the lamp's own height.
    const Vec2 offset = point + Vec2{0, sample.toFoot + 0.2} - lamp_.at;
    const double rise = sample.toFoot - lamp_.glow.height * risePerHeight;
    return falloffAt(dot(offset, offset) + 1.5 * rise * rise) * visibilityOf(offset);
}

/// Several rays share the say, which softens the edge of a shadow more the further it falls.
float LightPool::visibilityOf(Vec2 offset) const {
    constexpr int taps = 7;
    const int first = static_cast<int>(std::lround(turnOf(offset) * rays / 4)) + rays - taps / 2;
    const auto away = static_cast<float>(length(offset));

    float sum = 0;
    for (int tap = 0; tap < taps; ++tap) {
        sum += saturate((reaches_[(first + tap) % rays] - away) * 3 + 1);
    }
    return sum / taps;
}

float LightPool::falloffAt(double squared) const {
    const float share = static_cast<float>(squared) / (lamp_.glow.radius * lamp_.glow.radius);
    return share >= 1 ? 0 : (1 - share) * (1 - share) / (1 + 12 * share);
}

}  // namespace cinderpath
