#include "movement/free_ground.h"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>
#include <utility>

namespace cinderpath {
namespace {

/// Places are tried on a grid of this side, in tiles, or of half the pawn's radius if that is more.
constexpr double leastSpacing = 0.25;

/// What is put down keeps this far from other things, in tiles.
constexpr double clearance = 0.04;

/// Room for a company to string out along a corridor, in tiles.
constexpr double landingGap = 10;

/// Toward the viewer, so that what it came out of does not hide it.
constexpr Vec2 landingSide{0, 1};

constexpr std::array<Vec2, 9> neighbourhood{
    {{0, 0}, {0, 1}, {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

}  // namespace

std::optional<Vec2> GroundSearch::footholdAt(Vec2 point) const {
    // The very nearest may be beyond a thin wall.
    for (const Vec2 aside : neighbourhood) {
        const std::optional<Vec2> found =
            mesh.nearestPoint(point + aside * radius, radius + footholdGap);
        if (found && distance(point, *found) <= radius + footholdGap &&
            space.wallsAlong(point, *found).empty()) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<Vec2> GroundSearch::freeGroundBy(const Footprint& origin, Vec2 side,
                                               double gap) const {
    const std::optional<Vec2> foothold = footholdAt(origin.at);
    if (!foothold) {
        return std::nullopt;
    }

    const bool isBarePoint = origin.radius == 0;
    const auto isFree = [&](Vec2 place) {
        const GroundClass ground = space.groundAt(place);
        return (ground == GroundClass::Floor || ground == space.groundAt(origin.at)) &&
               (isBarePoint || gapBetween({place, radius}, origin) >= clearance) &&
               std::ranges::all_of(space.bodiesNear(place, radius + clearance),
                                   [this](Entity body) { return body == pawn; });
    };

    // It spreads over the mesh like water, so it goes round corners and never through a wall.
    const double spacing = std::max(leastSpacing, radius / 2);
    const Vec2 best = origin.at + side * (isBarePoint ? 0 : origin.radius + radius + clearance);
    std::set<std::pair<double, double>> seen{{0, 0}};
    std::set<std::tuple<double, double, double, double, double>> front{
        {0, 0, 0, foothold->x, foothold->y}};
    while (!front.empty()) {
        const auto [rank, column, row, x, y] = front.extract(front.begin()).value();
        const Vec2 place{x, y};
        if (isFree(place)) {
            return place;
        }

        for (const Vec2 step : neighbourhood) {
            const Vec2 cell = Vec2{column, row} + step;
            if (seen.contains({cell.x, cell.y})) {
                continue;
            }

            const std::optional<Vec2> next = mesh.nearestPoint(*foothold + cell * spacing, spacing);
            if (next && gapBetween({*next, radius}, origin) <= gap &&
                mesh.isStraightWalk(place, *next)) {
                seen.emplace(cell.x, cell.y);
                front.emplace(distance(*next, best), cell.x, cell.y, next->x, next->y);
            }
        }
    }
    return std::nullopt;
}

std::optional<Vec2> GroundSearch::landingAt(const Footprint& end) const {
    const std::optional<Vec2> free = freeGroundBy(end, landingSide, landingGap);
    return free ? free : footholdAt(end.at);
}

}  // namespace cinderpath
