#include "soak/random_map.h"

#include <algorithm>

#include "io/data/forms/ground_forms.h"

namespace cinderpath {
namespace {

constexpr Box mapBounds{{0, 0}, {randomMapSide, randomMapSide}};

/// In tiles.
constexpr double sliverThickness = 0.05;
constexpr double greatestThickness = 1.5;
constexpr double shortestWall = 0.2;
constexpr double longestWall = 7;

constexpr double fewestWalls = 8;
constexpr double mostWalls = 36;

Vec2 cellOf(Vec2 point) {
    return {std::floor(point.x), std::floor(point.y)};
}

Polygon slantedWallFrom(Vec2 start, Rng& rng) {
    const Vec2 heading = rotated({1, 0}, rng.between(0, wholeTurn));
    const Vec2 along = heading * rng.between(shortestWall, longestWall);

    const double thickness =
        rng.chance(0.5) ? sliverThickness : rng.between(-greatestThickness, greatestThickness);
    const Vec2 across =
        rightOf(heading) * std::copysign(std::max(std::abs(thickness), sliverThickness), thickness);
    if (rng.chance(0.3)) {
        return {start, start + along, start + across};
    }
    return {start, start + along, start + along + across, start + across};
}

/// A wall from edge to edge with one door in it, so that the door decides where a pawn can go.
void addPartition(Rng& rng, bool runsDown, RandomMap& map) {
    constexpr double margin = 3;
    const Vec2 door = cellOf(
        {rng.between(margin, randomMapSide - margin), rng.between(margin, randomMapSide - margin)});
    const Vec2 along = runsDown ? Vec2{0, 1} : Vec2{1, 0};
    const Vec2 across = Vec2{1, 1} - along;
    const Vec2 start = across * dot(door, across);

    map.walls.push_back(Box{start, door + across}.corners());
    map.walls.push_back(Box{door + along, start + along * randomMapSide + across}.corners());
    map.doors.push_back(door + Vec2{0.5, 0.5});
}

}  // namespace

Terrain RandomMap::terrain() const {
    Terrain whole = ground;
    whole.bounds = mapBounds;
    whole.solids = walls;
    return whole;
}

Terrain RandomMap::terrainWithDoorsShut() const {
    Terrain shut = terrain();
    for (const Vec2 door : doors) {
        shut.solids.push_back(Box::around(door, {0.5, 0.5}).corners());
    }
    return shut;
}

RandomMap randomMap(Rng& rng) {
    RandomMap map;
    for (const bool runsDown : {true, false}) {
        if (rng.chance(0.3)) {
            addPartition(rng, runsDown, map);
        } else {
            map.doors.push_back(cellOf(randomSpot(rng)) + Vec2{0.5, 0.5});
        }
    }

    for (auto left = static_cast<int>(rng.between(fewestWalls, mostWalls)); left > 0; --left) {
        // Chance alone would never make two walls meet in just one point.
        const bool touches = !map.walls.empty() && rng.chance(0.2);
        map.walls.push_back(touches ? slantedWallFrom(oneOf(rng, oneOf(rng, map.walls)), rng)
                                    : randomWall(rng, mapBounds));
    }
    return map;
}

Terrain randomGround(Rng& rng) {
    constexpr double widestPatch = 5;
    constexpr std::uint64_t mostPatches = 3;

    Terrain ground;
    if (rng.chance(0.25)) {
        return ground;
    }

    for (const GroundForm& form : groundForms) {
        for (std::uint64_t left = rng.next() % (mostPatches + 1); left > 0; --left) {
            const Vec2 corner = cellOf(randomSpot(rng));
            const Vec2 size = cellOf({rng.between(1, widestPatch), rng.between(1, widestPatch)});
            (ground.*form.areas)
                .push_back(rng.chance(0.5) ? Box{corner, corner + size}.corners()
                                           : randomWall(rng, mapBounds));
        }
    }
    return ground;
}

Polygon randomWall(Rng& rng, const Box& bounds) {
    const Vec2 at{rng.between(bounds.min.x, bounds.max.x), rng.between(bounds.min.y, bounds.max.y)};
    return rng.chance(0.4) ? Box{cellOf(at), cellOf(at) + Vec2{1, 1}}.corners()
                           : slantedWallFrom(at, rng);
}

Vec2 randomSpot(Rng& rng) {
    return {rng.between(0, randomMapSide), rng.between(0, randomMapSide)};
}

}  // namespace cinderpath
