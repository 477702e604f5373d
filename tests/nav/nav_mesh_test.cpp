#include "nav/nav_mesh.h"

#include <array>

#include <gtest/gtest.h>

#include "nav/outlines.h"
#include "support/terrains.h"

namespace cinderpath {
namespace {

constexpr double radius = 0.3;

Terrain roomWith(const std::vector<Box>& walls, Vec2 size = {10, 10}) {
    Terrain terrain{.bounds = {{0, 0}, size}};
    for (const Box& wall : walls) {
        terrain.solids.push_back(wall.corners());
    }
    return terrain;
}

TEST(NavMesh, OpenFloorIsCrossedInOneLineAcrossTiles) {
    const NavMesh mesh(outlinesOf(roomWith({}, {70, 50})), {}, radius);

    EXPECT_EQ(mesh.findRoute({1, 2}, {68, 41}), (Route{{1, 2}, {68, 41}}));
}

TEST(NavMesh, AGapNarrowerThanTheBodyIsPassedOverForAWiderOne) {
    const Terrain terrain = roomWith({{{5, 0}, {6, 1}}, {{5, 1.9}, {6, 7}}, {{5, 8.1}, {6, 10}}});
    const Route route = NavMesh(outlinesOf(terrain), {}, 0.5).findRoute({2, 1.45}, {9, 1.45});

    EXPECT_EQ(route.back(), (Vec2{9, 1.45}));
    EXPECT_GT(boundsOf(route).max.y, 7);
    EXPECT_GE(clearanceAlong(terrain, route), 0.5);
}

TEST(NavMesh, ASnugCorridorStaysWholeAcrossTiles) {
    const NavMesh mesh(outlinesOf(roomWith({}, {2000, 1})), {}, 0.497);

    EXPECT_EQ(mesh.findRoute({1, 0.5}, {1999, 0.5}).back(), (Vec2{1999, 0.5}));
}

TEST(NavMesh, NothingPassesBetweenCellsThatTouchAtACorner) {
    const NavMesh mesh(outlinesOf(roomWith({{{0, 5}, {5, 10}}, {{5, 0}, {10, 5}}})), {}, 0.05);

    EXPECT_FALSE(mesh.findWholeRoute({2, 2}, {8, 8}));
}

TEST(NavMesh, AnUnreachableGoalGivesTheNearestPointOnThisSide) {
    const NavMesh mesh(outlinesOf(roomWith({{{5, 0}, {6, 10}}})), {}, radius);

    EXPECT_LT(distance(mesh.findRoute({1, 1}, {8, 7}).back(), {4.7, 7}), 0.005);
    EXPECT_LT(distance(mesh.findRoute({1, 1}, {-50, 4}).back(), {0.3, 4}), 0.005);
}

TEST(NavMesh, AMapWithNoRoomGivesOnlyTheStart) {
    const NavMesh mesh(outlinesOf(roomWith({{{0, 0}, {10, 10}}})), {}, radius);

    EXPECT_EQ(mesh.findRoute({1, 1}, {8, 7}), (Route{{1, 1}}));
}

TEST(NavMesh, EachLeafOfADoubleDoorOpensOnlyItsOwnHalf) {
    const Terrain terrain = roomWith({{{16, 0}, {17, 4}}, {{16, 6}, {17, 10}}}, {30, 10});
    NavMesh mesh(outlinesOf(terrain), std::array{Box{{16, 4}, {17, 5}}, Box{{16, 5}, {17, 6}}},
                 radius);
    EXPECT_TRUE(mesh.isStraightWalk({10, 5}, {20, 5}));

    mesh.setGateOpen(0, false);
    EXPECT_FALSE(mesh.isStraightWalk({10, 5}, {20, 5}));
    EXPECT_TRUE(mesh.isStraightWalk({10, 5.5}, {20, 5.5}));

    mesh.setGateOpen(1, false);
    EXPECT_FALSE(mesh.findWholeRoute({10, 5}, {20, 5}));

    mesh.setGateOpen(0, true);
    EXPECT_TRUE(mesh.isStraightWalk({10, 4.5}, {20, 4.5}));
}

TEST(NavMesh, AnExcerptTreatsObstaclesAsWallsAndLeavesTheMeshAlone) {
    const NavMesh mesh(outlinesOf(roomWith({})), {}, radius);
    const NavMesh excerpt = mesh.excerpt({{0, 0}, {10, 10}}, std::array{Footprint{{5, 5}, 1}});

    EXPECT_GT(lengthAlong(excerpt.findWholeRoute({1, 5}, {9, 5}).value()), 8.4);
    EXPECT_TRUE(mesh.isStraightWalk({1, 5}, {9, 5}));
}

TEST(StandingPoint, IsThePointItselfOrTheNearestWithRoom) {
    const Terrain terrain = roomWith({{{0, 0}, {40, 50}}}, {50, 50});

    EXPECT_EQ(nearestStandingPoint(terrain, {45, 5}, radius), (Vec2{45, 5}));
    EXPECT_LT(distance(nearestStandingPoint(terrain, {3, 5}, radius).value(), {40.3, 5}), 0.005);
    EXPECT_FALSE(nearestStandingPoint(terrain, {45, 5}, 6));
}

/// A random terrain with random gates, half of them shut, and the same with those as plain walls.
struct GatedTerrain {
    explicit GatedTerrain(Rng& rng) : walled(randomTerrain(rng, 36, 90)) {
        std::vector<Box> gates(12);
        for (Box& gate : gates) {
            gate = Box::around(randomPointIn(rng, {{-6, -6}, {6, 6}}), {0.5, rng.between(0.1, 1)});
        }

        mesh.emplace(outlinesOf(walled), gates, radius);
        for (std::size_t gate = 0; gate < gates.size(); gate += 2) {
            mesh->setGateOpen(gate, false);
            walled.solids.push_back(gates[gate].corners());
        }
    }

    Terrain walled;
    std::optional<NavMesh> mesh;
};

/// Square joins stand off a sharp corner by up to the square root of two radii.
constexpr double ampleClearance = radius * 1.42;

TEST(NavMeshOnRandomTerrain, EveryRouteKeepsTheRadiusFromEveryWall) {
    Rng rng(1);
    int routes = 0;
    for (int map = 0; map < 30; ++map) {
        const GatedTerrain terrain(rng);
        for (int query = 0; query < 30; ++query) {
            const Vec2 from = randomPointIn(rng, terrain.walled.bounds);
            const Vec2 to = randomPointIn(rng, terrain.walled.bounds);
            if (clearanceAt(terrain.walled, from) > ampleClearance) {
                ASSERT_GE(clearanceAlong(terrain.walled, terrain.mesh->findRoute(from, to)), radius)
                    << "map " << map << ", query " << query;
                ++routes;
            }
        }
    }
    EXPECT_GT(routes, 400);
}

TEST(NavMeshOnRandomTerrain, EveryLineWithAmpleRoomIsWalkedStraight) {
    Rng rng(2);
    int lines = 0;
    for (int map = 0; map < 30; ++map) {
        const GatedTerrain terrain(rng);
        for (int query = 0; query < 300; ++query) {
            const Vec2 from = randomPointIn(rng, terrain.walled.bounds);
            const Vec2 to = randomPointIn(rng, Box::around(from, {3, 3}));
            if (clearanceAlong(terrain.walled, std::array{from, to}) > ampleClearance) {
                ASSERT_EQ(terrain.mesh->findRoute(from, to).back(), to)
                    << "map " << map << ", query " << query;
                ASSERT_LT(lengthAlong(terrain.mesh->findRoute(from, to)),
                          distance(from, to) + 0.02);
                ++lines;
            }
        }
    }
    EXPECT_GT(lines, 2000);
}

}  // namespace
}  // namespace cinderpath
