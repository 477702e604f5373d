/// The grids that pick what is near, against looking at everything.
#include <map>

#include <gtest/gtest.h>

#include "physics/space.h"
#include "support/terrains.h"

namespace cinderpath {
namespace {

/// Wider than the bodies' grid, which therefore repeats, and partly at negative coordinates.
const Box plain{{-300, -40}, {300, 40}};

TEST(SpaceGrids, FindEveryBodyOfAnySizeAsBodiesComeMoveAndGo) {
    Rng rng(5);
    Space space(std::vector<Polygon>{plain.grown(50).corners()});
    std::map<Entity, Footprint> bodies;
    for (int change = 0; change < 6000; ++change) {
        const Entity entity{static_cast<std::uint32_t>(rng.next() % 3000), 1};
        const Vec2 at = randomPointIn(rng, plain);
        if (!bodies.contains(entity)) {
            bodies[entity] = {at, rng.chance(0.9) ? rng.between(0.05, 0.5) : rng.between(0.5, 9)};
            space.addBody(entity,
                          {.at = at, .radius = bodies[entity].radius, .isFixed = rng.chance(0.1)});
        } else if (rng.chance(0.7)) {
            bodies[entity].at = at;
            space.placeBody(entity, at);
        } else {
            bodies.erase(entity);
            space.remove(entity);
        }
    }

    std::size_t found = 0;
    for (int query = 0; query < 300; ++query) {
        const Footprint disc{randomPointIn(rng, plain), rng.between(0, query % 20 == 0 ? 400 : 6)};
        std::vector<Entity> expected;
        for (const auto& [entity, body] : bodies) {
            if (gapBetween(disc, body) <= 0) {
                expected.push_back(entity);
            }
        }
        ASSERT_EQ(space.bodiesNear(disc.at, disc.radius), expected);
        found += expected.size();
    }
    EXPECT_GT(found, 1000);
}

TEST(SpaceGrids, FindEachWallOnceAlongALineOfAnyLengthEvenFromOffTheMap) {
    Rng rng(6);
    std::vector<Polygon> walls(60);
    for (Polygon& wall : walls) {
        wall = {randomPointIn(rng, plain), randomPointIn(rng, plain), randomPointIn(rng, plain)};
    }
    const Space space(walls);

    for (int query = 0; query < 300; ++query) {
        const Vec2 from = randomPointIn(rng, plain.grown(30));
        const Vec2 to = randomPointIn(rng, Box{from, from}.grown(query % 2 == 0 ? 5 : 400));
        std::size_t crossed = 0;
        for (const Polygon& wall : walls) {
            for (std::size_t side = 0; side < 3; ++side) {
                const Vec2 a = wall[side];
                const Vec2 b = wall[(side + 1) % 3];
                crossed += static_cast<std::size_t>(
                    cross(to - from, a - from) * cross(to - from, b - from) < 0 &&
                    cross(b - a, from - a) * cross(b - a, to - a) < 0);
            }
        }
        ASSERT_EQ(space.wallsAlong(from, to).size(), crossed) << query;
    }
}

}  // namespace
}  // namespace cinderpath
