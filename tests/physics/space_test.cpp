#include "physics/space.h"

#include <gtest/gtest.h>

#include "core/ticks.h"
#include "nav/outlines.h"
#include "physics/reach.h"
#include "support/terrains.h"

namespace cinderpath {
namespace {

constexpr Entity first{0, 1};
constexpr Entity second{1, 1};

/// Ten by ten, with a wall 0.1 thick that reaches from the top to the middle.
Space roomWithThinWall() {
    return Space(outlinesOf({{{0, 0}, {10, 10}}, {Box{{5, 0}, {5.1, 5}}.corners()}}));
}

TEST(Space, AVelocityMovesABodyInTheStepThatItIsGiven) {
    Space space = roomWithThinWall();
    space.addBody(first, {.at = {2, 2}, .radius = 0.3});
    space.drive(first, {.velocity = {6, 0}});
    space.step(secondsPerTick);

    EXPECT_NEAR(space.positionOf(first).x, 2.1, 1e-12);
}

TEST(Space, ABodySlidesAlongAWallThatItIsDrivenInto) {
    Space space = roomWithThinWall();
    space.addBody(first, {.at = {4.6, 1}, .radius = 0.3});
    space.drive(first, {.velocity = {3, 3}});
    for (int step = 0; step < 60; ++step) {
        space.step(secondsPerTick);
    }

    EXPECT_LT(distance(space.positionOf(first), {4.7, 4}), 0.001);
}

TEST(Space, NoSpeedOrCrowdPutsABodyInAWall) {
    Rng rng(3);
    const Terrain terrain = randomTerrain(rng, 14, 25);
    Space space(outlinesOf(terrain));

    std::vector<Entity> bodies;
    for (std::uint32_t index = 0; index < 40; ++index) {
        const Vec2 at =
            nearestStandingPoint(terrain, randomPointIn(rng, terrain.bounds), 0.3).value();
        space.addBody(bodies.emplace_back(Entity{index, 1}),
                      {.at = at, .radius = 0.3, .team = index});
    }

    Vec2 lure;
    for (int step = 0; step < 300; ++step) {
        lure = step % 30 == 0 ? randomPointIn(rng, terrain.bounds.grown(2)) : lure;
        for (const Entity body : bodies) {
            space.drive(body, {directionOf(lure - space.positionOf(body)) * (1 + body.index * 5)});
        }

        space.step(secondsPerTick);
        for (const Entity body : bodies) {
            ASSERT_GT(clearanceAt(terrain, space.positionOf(body)), 0.299) << "step " << step;
        }
    }
}

TEST(Space, AWideSweepFindsAWallThatItsCentreLineMisses) {
    const Space space = roomWithThinWall();

    EXPECT_FALSE(space.sweepWalls({1, 5.4}, {9, 5.4}, 0.39));
    EXPECT_NEAR(space.sweepWalls({1, 5.4}, {9, 5.4}, 0.5).value().at.x, 4.7, 1e-9);
}

TEST(Space, ASweepThatEndsExactlyOnAWallHitsItFromThisSide) {
    const Hit hit = roomWithThinWall().sweepWalls({4.5, 2}, {5, 2}, 0).value();

    EXPECT_EQ(hit.normal, (Vec2{-1, 0}));
}

TEST(Space, ASweepThatStartsInContactHitsAtItsStartUnlessItIsLeaving) {
    const Space space = roomWithThinWall();

    EXPECT_EQ(space.sweepWalls({4.8, 2}, {8, 2}, 0.3).value().at, (Vec2{4.8, 2}));
    EXPECT_FALSE(space.sweepWalls({4.8, 2}, {2, 2}, 0.3));
}

TEST(Space, ABarrierThatIsAddedTwiceIsThereOnce) {
    Space space = roomWithThinWall();
    space.addBarrier(first, {{2, 7}, {3, 8}});
    space.addBarrier(first, {{2, 7}, {3, 8}});
    EXPECT_EQ(space.sweepWalls({1, 7.5}, {4, 7.5}, 0).value().entity, first);

    space.remove(first);
    EXPECT_FALSE(space.sweepWalls({1, 7.5}, {4, 7.5}, 0));
}

TEST(Reach, NeedsBothTheRangeAndAClearLine) {
    const Space space = roomWithThinWall();

    EXPECT_TRUE(isInReach(space, {{3, 2}, 0.3}, {{3.99, 2}, 0.2}, {.range = 0.5}));
    EXPECT_FALSE(isInReach(space, {{3, 2}, 0.3}, {{4.01, 2}, 0.2}, {.range = 0.5}));
    EXPECT_FALSE(isInReach(space, {{4.7, 2}, 0.3}, {{5.15, 2}, 0.2}, {.range = 0.5}));
}

TEST(Reach, AShutDoorHidesWhatIsBehindItButNotItself) {
    Space space = roomWithThinWall();
    const Footprint door{.at = {2.5, 7.5}, .halfSize = {0.5, 0.5}};
    space.addBarrier(second, door.box());
    const Footprint actor{{1.6, 7.5}, 0.3};

    EXPECT_TRUE(isInReach(space, actor, door, {.range = 0.5}, second));
    EXPECT_FALSE(isInReach(space, actor, {{3.5, 7.5}, 0.2}, {.range = 5}));

    space.remove(second);
    EXPECT_TRUE(isInReach(space, actor, {{3.5, 7.5}, 0.2}, {.range = 5}));
}

TEST(Space, ARestingBodyIgnoresItsDriveButIsFoundAndBlocksAndThenWakes) {
    Space space = roomWithThinWall();
    space.addBody(first, {.at = {3, 8}, .radius = 0.3});
    space.addBody(second, {.at = {1, 8}, .radius = 0.3, .team = 1});
    const auto runASecond = [&](Vec2 ofFirst, Vec2 ofSecond) {
        space.drive(first, {.velocity = ofFirst});
        space.drive(second, {.velocity = ofSecond});
        for (int step = 0; step < 60; ++step) {
            space.step(1.0 / 60);
        }
    };

    space.setResting(first, true);
    runASecond({1, 0}, {4, 0});
    EXPECT_EQ(space.positionOf(first), (Vec2{3, 8}));
    EXPECT_NEAR(space.positionOf(second).x, 2.4, 0.02);
    EXPECT_EQ(space.bodiesNear({3.2, 8}, 0), std::vector{first});

    space.setResting(first, false);
    runASecond({1, 0}, {});
    EXPECT_NEAR(space.positionOf(first).x, 4, 0.02);
}

TEST(Space, ABodyThatIsPlacedIsFoundThereAtOnceAndClearOfTheWall) {
    Space space = roomWithThinWall();
    space.addBody(first, {.at = {2, 2}, .radius = 0.3});
    space.placeBody(first, {5.2, 2});

    EXPECT_NEAR(space.positionOf(first).x, 5.4, 0.001);
    EXPECT_EQ(space.bodiesNear({5.5, 2}, 0), std::vector{first});
    EXPECT_TRUE(space.bodiesNear({2, 2}, 1).empty());
}

}  // namespace
}  // namespace cinderpath
