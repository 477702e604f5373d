#include "check/ground/brinks.h"

#include <algorithm>

#include "nav/outlines.h"

namespace cinderpath {
namespace {

/// Between two brinks on one edge, at most, in tiles.
constexpr double brinkSpacing = 0.15;

/// How far past an edge the ground is looked at, in tiles. A plan stops a little short of a hole.
constexpr double peek = 0.04;

/// A point this near a face is on it, in tiles.
constexpr double brinkRounding = 0.005;

/// Both ends included.
std::vector<Vec2> pointsAlong(Vec2 start, Vec2 end) {
    const int steps = static_cast<int>(distance(start, end) / brinkSpacing) + 1;
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step) {
        points.push_back(lerp(start, end, static_cast<double>(step) / steps));
    }
    return points;
}

struct BrinkFinder {
    const Territory& territory;
    const FloorPlan& plan = territory.plan();
    const Space& space = territory.survey().space();
    std::vector<std::vector<Brink>> brinks{plan.patches().size()};

    /// Whether a walker could stand there, which keeps its whole body off every hole.
    bool isFirm(Vec2 place, Vec2 outward, std::size_t island) const {
        constexpr int sides = 8;
        for (int side = 0; side < sides; ++side) {
            const Vec2 way = rotated(outward, wholeTurn * side / sides);
            if (isHoleAt(place + way * (territory.build().radius - peek), territory)) {
                return false;
            }
        }

        const std::vector<PlanPoint> near = plan.pointsNear(place, brinkRounding);
        return !near.empty() && plan.islandOf(near.front().face) == island &&
               plan.faces()[near.front().face].gates.empty() &&
               space.groundAt(place) == GroundClass::Floor;
    }

    /// Where there is no firm ground, as on a plank, the body has come by a leap and overhangs.
    std::optional<Vec2> takeOffFor(Vec2 edge, Vec2 outward, std::size_t face) const {
        const double back = territory.build().radius - peek / 2;
        for (const double aside : {0.0, 0.5, -0.5, 1.0, -1.0}) {
            const Vec2 place = edge + (rightOf(outward) * aside - outward) * back;
            if (isFirm(place, outward, plan.islandOf(face))) {
                return place;
            }
        }
        return space.groundAt(edge) == GroundClass::Floor ? std::optional(edge) : std::nullopt;
    }

    void addEdgesOf(std::size_t face) {
        const Polygon& corners = plan.faces()[face].corners;
        Vec2 start = corners.back();
        for (const Vec2 end : corners) {
            const Vec2 right = rightOf(directionOf(end - start));
            const Vec2 outward = dot(right, start - plan.middleOf(face)) > 0 ? right : -right;
            if (isHoleAt(lerp(start, end, 0.5) + outward * peek, territory)) {
                for (const Vec2 edge : pointsAlong(start, end)) {
                    brinks[plan.patchOf(face)].push_back(
                        {edge, outward, takeOffFor(edge, outward, face), true});
                }
            }
            start = end;
        }
    }

    /// Nobody leaps out of water, so a pit with water before it is leapt from the shore.
    void addShore(Vec2 start, Vec2 end) {
        const Vec2 toWater = rightOf(directionOf(end - start));
        for (const Vec2 edge : pointsAlong(start, end)) {
            const Vec2 place = edge - toWater * brinkRounding;
            const std::optional<std::size_t> face = plan.faceAt(place);
            if (face && space.groundAt(place) == GroundClass::Floor) {
                brinks[plan.patchOf(*face)].push_back({edge, toWater, place});
            }
        }
    }
};

}  // namespace

bool isHoleAt(Vec2 point, const Territory& territory) {
    const GroundClass ground = territory.survey().space().groundAt(point);
    const Crossings& crossings = territory.build().crossings;
    return (ground == GroundClass::Pit && !crossings.pits) ||
           (ground == GroundClass::Water && !crossings.water);
}

std::vector<std::vector<Brink>> brinksOf(const Territory& territory) {
    BrinkFinder finder{territory};
    for (std::size_t face = 0; face < finder.plan.faces().size(); ++face) {
        finder.addEdgesOf(face);
    }

    const Terrain& terrain = territory.survey().level().terrain;
    if (territory.build().crossings.water) {
        for (const Polygon& shore : outlinesOfAreas(terrain.water, terrain.bounds)) {
            Vec2 start = shore.back();
            for (const Vec2 end : shore) {
                finder.addShore(start, end);
                start = end;
            }
        }
    }
    return std::move(finder.brinks);
}

}  // namespace cinderpath
