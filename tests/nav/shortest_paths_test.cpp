/// The search over corners, on slanted walls and shut gates, against one that tries every pair.
#include <limits>
#include <set>

#include <gtest/gtest.h>

#include "nav/nav_mesh.h"
#include "nav/outlines.h"
#include "support/terrains.h"

namespace cinderpath {
namespace {

constexpr double discRadius = 0.3;
constexpr double noPath = std::numeric_limits<double>::infinity();

/// Dijkstra's search over every corner of every open face, joined by Detour's rays.
class EveryCorner {
public:
    EveryCorner(const NavMesh& mesh, const Box& bounds) : mesh_(&mesh) {
        std::set<std::pair<double, double>> corners;
        for (const MeshFace& face : mesh.facesNear(bounds)) {
            for (const Vec2 corner : face.isOpen ? face.corners : Polygon{}) {
                // A ray along a wall may or may not be let through.
                const Vec2 inside = lerp(corner, boundsOf(face.corners).centre(), 1e-3);
                corners.emplace(inside.x, inside.y);
            }
        }
        for (const auto& [x, y] : corners) {
            points_.push_back({x, y});
        }
    }

    double lengthBetween(Vec2 from, Vec2 to) const {
        std::vector<std::pair<double, Vec2>> waiting{{0, from}, {noPath, to}};
        for (const Vec2 point : points_) {
            waiting.emplace_back(noPath, point);
        }

        while (true) {
            const auto next = std::ranges::min_element(waiting, {}, [to](const auto& entry) {
                return entry.first + distance(entry.second, to);
            });
            const auto [length, at] = *next;
            if (at == to || length == noPath) {
                return length;
            }

            waiting.erase(next);
            for (auto& [best, point] : waiting) {
                if (length + distance(at, point) < best && mesh_->isStraightWalk(at, point)) {
                    best = length + distance(at, point);
                }
            }
        }
    }

private:
    const NavMesh* mesh_;
    std::vector<Vec2> points_;
};

class ShortestPaths : public testing::TestWithParam<PathSearch> {
protected:
    void makeMap(double side, int walls) {
        terrain = randomTerrain(rng, side, walls);
        gates.resize(10);
        for (Box& gate : gates) {
            gate = Box::around(randomPointIn(rng, terrain.bounds), {0.5, rng.between(0.1, 2)});
        }
        mesh.emplace(outlinesOf(terrain), gates, discRadius, GetParam());
    }

    /// Gives the terrain as it then is.
    Terrain moveGates() {
        Terrain walled = terrain;
        for (std::size_t gate = 0; gate < gates.size(); ++gate) {
            const bool isOpen = rng.chance(0.4);
            mesh->setGateOpen(gate, isOpen);
            if (!isOpen) {
                walled.solids.push_back(gates[gate].corners());
            }
        }
        return walled;
    }

    Vec2 anyPlace() { return mesh->nearestPoint(randomPointIn(rng, terrain.bounds), 100).value(); }

    Rng rng{3};
    Terrain terrain;
    std::vector<Box> gates;
    std::optional<NavMesh> mesh;
};

TEST_P(ShortestPaths, AreNoLongerThanAnyByOtherCornersWhicheverGatesAreShut) {
    int bent = 0;
    for (int map = 0; map < 12; ++map) {
        makeMap(16, 14);
        for (int round = 0; round < 6; ++round) {
            const Terrain walled = moveGates();
            const Vec2 from = anyPlace();
            const Vec2 to = anyPlace();
            const Route route = mesh->findRoute(from, to);
            const double least = EveryCorner(*mesh, terrain.bounds).lengthBetween(from, to);

            SCOPED_TRACE(testing::Message() << "map " << map << ", round " << round);
            ASSERT_GE(clearanceAlong(walled, route), discRadius);
            if (least != noPath) {
                ASSERT_EQ(route.back(), to);
                ASSERT_LE(lengthAlong(route), least + 0.005);
                bent += route.size() > 2 ? 1 : 0;
            }
        }
        EXPECT_EQ(mesh->missCount(), 0);
    }
    EXPECT_GT(bent, 40);
}

TEST_P(ShortestPaths, AreAsShortWhenChasersShareASearchAndNeverNeedDetour) {
    for (int map = 0; map < 20; ++map) {
        makeMap(36, 70);
        const Terrain walled = moveGates();
        const Vec2 goal = anyPlace();

        std::vector<std::pair<Vec2, double>> alone(100);
        for (auto& [from, length] : alone) {
            from = anyPlace();
            length = lengthAlong(mesh->findRoute(from, goal));
        }

        mesh->shareSearches(true);
        for (const auto& [from, length] : alone) {
            const Route route = mesh->findRoute(from, goal);
            ASSERT_NEAR(lengthAlong(route), length, 1e-3) << "map " << map;
            ASSERT_GE(clearanceAlong(walled, route), discRadius) << "map " << map;
        }
        EXPECT_EQ(mesh->missCount(), 0) << "map " << map;
    }
}

TEST_P(ShortestPaths, RunStraightAlongAWallPastADoorThatIsFlushWithIt) {
    terrain = {.bounds = {{0, 0}, {20, 10}},
               .solids = {Box{{3, 4}, {9, 5}}.corners(), Box{{11, 4}, {17, 5}}.corners()}};
    mesh.emplace(outlinesOf(terrain), std::vector<Box>{{{9, 4}, {11, 5}}}, discRadius, GetParam());
    const double open = lengthAlong(mesh->findRoute({2, 4.2}, {18, 4.2}));

    mesh->setGateOpen(0, false);
    const Route route = mesh->findRoute({2, 4.2}, {18, 4.2});
    EXPECT_NEAR(lengthAlong(route), open, 1e-6);
    EXPECT_EQ(route.size(), 4);
    EXPECT_EQ(mesh->missCount(), 0);
}

INSTANTIATE_TEST_SUITE_P(Each, ShortestPaths,
                         testing::Values(PathSearch::Hubs, PathSearch::Landmarks,
                                         PathSearch::Corners),
                         [](const auto& each) {
                             return std::string(
                                 pathSearchNames.at(static_cast<std::size_t>(each.param)));
                         });

}  // namespace
}  // namespace cinderpath
