#include "core/geometry.h"

#include <gtest/gtest.h>

namespace cinderpath {
namespace {

TEST(Geometry, GapsAreMeasuredEdgeToEdge) {
    const Footprint pawn{.at = {0, 0}, .radius = 0.3};

    EXPECT_NEAR(gapBetween(pawn, {.at = {3, 4}, .radius = 0.2}), 4.5, 1e-12);
    EXPECT_NEAR(gapBetween(pawn, {.at = {2, 0.4}, .halfSize = {0.5, 0.5}}), 1.2, 1e-12);
}

TEST(Geometry, ThePocketOfAConcavePolygonIsOutsideIt) {
    const Polygon cup{{0, 0}, {1, 0}, {1, 2}, {2, 2}, {2, 0}, {3, 0}, {3, 3}, {0, 3}};

    EXPECT_TRUE(isInside({0.5, 1}, cup));
    EXPECT_FALSE(isInside({1.5, 1}, cup));
}

TEST(Box, HasANearestPointThoughItIsShrunkPastNothing) {
    const Box narrow = Box{{0, 0}, {10, 100}}.grown(-20);
    EXPECT_EQ(narrow.nearestPointTo({5, 50}), (Vec2{-10, 50}));
}

}  // namespace
}  // namespace cinderpath
