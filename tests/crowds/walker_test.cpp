#include "movement/walker.h"

#include <gtest/gtest.h>

namespace cinderpath {
namespace {

TEST(Walker, PassesInStrideOnlyAnEndThatIsOnItsGoalWhateverTheKindOfPath) {
    constexpr double tolerance = 0.05;
    for (const PathKind kind : {PathKind::Direct, PathKind::WayRound}) {
        Walker walker{.destination = {.point = {9, 2}, .isPassedInStride = true},
                      .path = {.kind = kind, .waypoints = {{4, 4}, {9, 2}}}};
        EXPECT_TRUE(walker.passesEndInStride(tolerance));

        walker.path.waypoints.back() = {8, 2};
        EXPECT_FALSE(walker.passesEndInStride(tolerance));
    }
}

TEST(Walker, StopsOnItsGoalIfNoWalkFollows) {
    const Walker walker{.destination = {.point = {9, 2}},
                        .path = {.kind = PathKind::Direct, .waypoints = {{9, 2}}}};

    EXPECT_FALSE(walker.passesEndInStride(0.05));
}

}  // namespace
}  // namespace cinderpath
