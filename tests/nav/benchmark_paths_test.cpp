/// Routes on grid maps: Moving AI's, against their true lengths for a disc, and made-up ones.
#include <gtest/gtest.h>

#include "bench/paths/made_up_grids.h"
#include "bench/paths/path_quality.h"
#include "nav/nav_mesh.h"
#include "nav/outlines.h"
#include "support/files.h"

namespace cinderpath {
namespace {

NavMesh meshOfGrid(const GridMap& map, PathSearch search) {
    return {outlinesOf(map.terrain()), {}, gridDiscRadius, search};
}

PathQuality checkedQualityOf(const GridMap& map, const NavMesh& mesh) {
    const PathQuality quality = qualityOf(map, [&mesh](const PathQuery& query) {
        Route route = mesh.findRoute(query.start, query.goal);
        EXPECT_EQ(route.back(), query.goal);
        return route;
    });
    EXPECT_EQ(quality.failed, 0);
    EXPECT_EQ(quality.tooNear, 0);
    EXPECT_EQ(mesh.missCount(), 0);
    return quality;
}

class BenchmarkPaths : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        if (!corpusFolder()) {
            GTEST_SKIP() << "CINDERPATH_CORPUS is not set";
        }
        map = readGridMap(*corpusFolder() / "path-benchmarks" / (GetParam() + ".map"));
        ASSERT_EQ(map.trueLengths.size(), 300);
    }

    GridMap map;
};

TEST_P(BenchmarkPaths, AreAllFoundNeverClipAWallAndAreShortest) {
    for (const PathSearch search : {PathSearch::Hubs, PathSearch::Landmarks, PathSearch::Corners}) {
        const NavMesh mesh = meshOfGrid(map, search);
        const PathQuality quality = checkedQualityOf(map, mesh);

        EXPECT_EQ(mesh.search(), search);
        EXPECT_GE(quality.meanRatio, 1);
        EXPECT_LE(quality.meanRatio, 1.002);
        EXPECT_LE(quality.worstRatio, 1.01);
        EXPECT_LT(mesh.bytes(), 120'000'000);
    }
}

TEST_P(BenchmarkPaths, ByDetourAreAllFoundNeverClipAWallAndAreNearlyShortest) {
    const PathQuality quality = checkedQualityOf(map, meshOfGrid(map, PathSearch::Detour));

    EXPECT_GE(quality.meanRatio, 1);
    EXPECT_LT(quality.meanRatio, 1.025);
    EXPECT_LT(quality.worstRatio, 1.25);
}

INSTANTIATE_TEST_SUITE_P(MovingAi, BenchmarkPaths,
                         testing::Values("den312d", "den520d", "brc202d", "AR0011SR", "room-400-40",
                                         "Aurora"));

TEST(MadeUpGrids, TheSearchesAgreeAndDetourNeverDoesBetter) {
    for (const GridMap& map : madeUpGrids(96)) {
        SCOPED_TRACE(map.name);
        const NavMesh hubs = meshOfGrid(map, PathSearch::Hubs);
        const NavMesh landmarks = meshOfGrid(map, PathSearch::Landmarks);
        const NavMesh corners = meshOfGrid(map, PathSearch::Corners);
        const NavMesh detour = meshOfGrid(map, PathSearch::Detour);
        checkedQualityOf(map, hubs);

        for (const auto& [start, goal] : map.queries) {
            const double length = lengthAlong(hubs.findRoute(start, goal));
            ASSERT_NEAR(lengthAlong(landmarks.findRoute(start, goal)), length, 1e-3);
            ASSERT_NEAR(lengthAlong(corners.findRoute(start, goal)), length, 1e-3);
            ASSERT_GT(lengthAlong(detour.findRoute(start, goal)), length - 2e-3);
        }
    }
}

TEST(MadeUpGrids, AFieldOfRubbleIsTooMuchToLabelAndIsSearchedInstead) {
    const std::vector<GridMap> maps = madeUpGrids(128);

    EXPECT_EQ(meshOfGrid(maps.front(), PathSearch::Hubs).search(), PathSearch::Hubs);
    EXPECT_EQ(meshOfGrid(maps.back(), PathSearch::Hubs).search(), PathSearch::Landmarks);
}

TEST(GridClearance, IsToTheNearestBlockedCellOrTheEdge) {
    const GridMap map{.rows = {".....", ".....", "..@..", ".....", "....."}};

    EXPECT_NEAR(map.clearanceAlong(std::vector<Vec2>{{1, 1.8}, {4, 1.8}}), 0.2, 1e-9);
    EXPECT_NEAR(map.clearanceAlong(std::vector<Vec2>{{1, 1}, {0.1, 1}}), 0.1, 1e-9);
    EXPECT_EQ(map.clearanceAlong(std::vector<Vec2>{{1, 2.5}, {4, 2.5}}), 0);
}

}  // namespace
}  // namespace cinderpath
