#include "sound/bearing.h"

#include <gmock/gmock.h>

#include "support/stage.h"

namespace cinderpath {
namespace {

TEST(Bearing, ASoundFadesWithDistanceToNothingAtItsReach) {
    EXPECT_EQ(bearingOf({0, 0}, 10).gain, 1);
    for (int tiles = 1; tiles <= 10; ++tiles) {
        EXPECT_LT(bearingOf({0, 1.0 * tiles}, 10).gain, bearingOf({0, tiles - 1.0}, 10).gain);
    }
    EXPECT_EQ(bearingOf({0, 10}, 10).gain, 0);
    EXPECT_EQ(bearingOf({30, 30}, 10).gain, 0);
}

TEST(Bearing, ASoundIsOnItsSideButNeverInOneEarAlone) {
    EXPECT_EQ(bearingOf({0, -5}, 20).pan, 0);
    EXPECT_LT(bearingOf({-5, 0}, 20).pan, -0.6);
    EXPECT_EQ(bearingOf({5, 0}, 20).pan, -bearingOf({-5, 0}, 20).pan);
    EXPECT_LT(bearingOf({0.2, 0}, 20).pan, 0.1);
    EXPECT_LT(bearingOf({19, 0}, 20).pan, 0.9);
}

TEST(Bearing, AWallBetweenDullsASoundButTheWallThatMadeItDoesNot) {
    const Stage stage("", "[[8, 0], [9, 0], [9, 9], [8, 9]]");
    const Space& space = stage.simulation.state().space;
    const Bearing open = bearingThrough(space, {5, 11}, {12, 11}, 16);
    const Bearing behind = bearingThrough(space, {5, 5}, {12, 5}, 16);

    EXPECT_LT(behind.gain, open.gain * 0.7);
    EXPECT_GT(behind.muffle, open.muffle + 0.3);
    EXPECT_EQ(bearingThrough(space, {5, 5}, {8.25, 5}, 16).gain, bearingOf({3.25, 0}, 16).gain);
}

}  // namespace
}  // namespace cinderpath
