/// How hundreds of walkers behave, in the benchmark's own scenes.
#include <gtest/gtest.h>

#include "bench/crowds/crowd_scenes.h"
#include "playthrough/recording/hashes.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

constexpr std::size_t throng = 600;

void runFor(CrowdScene& scene, double seconds) {
    for (Ticks tick = 0; tick < toTicks(seconds); ++tick) {
        scene.tick();
    }
}

std::size_t countWithin(double radius, const CrowdScene& scene) {
    const State& state = scene.simulation().state();
    return state.space.bodiesNear(state.world.positionOf(scene.hero()), radius).size() - 1;
}

/// For each walker but the hero: how much longer its path is than the shortest, at most.
double longestExcess(const CrowdScene& scene) {
    const State& state = scene.simulation().state();
    double longest = 0;
    for (const auto& [entity, walker] : state.walkers) {
        const Vec2 at = state.world.positionOf(entity);
        const Route shortest =
            state.navigation.meshFor(scene.simulation().catalog()[state.world.kindOf(entity)])
                .findRoute(at, state.world.positionOf(scene.hero()));
        if (entity != scene.hero()) {
            longest =
                std::max(longest, std::abs(walker.path.lengthLeftFrom(at) - lengthAlong(shortest)));
        }
    }
    return longest;
}

TEST(Throng, PacksRoundTheHeroWithoutCrushingItsFront) {
    for (const bool heroRuns : {false, true}) {
        CrowdScene scene = CrowdScene::chase(shippedData().catalog, throng, heroRuns);
        runFor(scene, 15);

        // Bodies of radius 0.3 that touch take 0.31 square tiles each, so 109 have an edge
        // within 3.
        EXPECT_GT(countWithin(3, scene), 25) << heroRuns;
        EXPECT_LT(countWithin(3, scene), 130) << heroRuns;
        EXPECT_GT(countWithin(14, scene), throng * 9 / 10) << heroRuns;
    }
}

TEST(Throng, KeepsStrikingTheHeroThatItHasSurrounded) {
    CrowdScene scene = CrowdScene::chase(shippedData().catalog, throng, false);
    runFor(scene, 10);

    std::size_t hits = 0;
    for (Ticks tick = 0; tick < 3 * ticksPerSecond; ++tick) {
        scene.tick();
        hits += scene.simulation().bus().messages<Damaged>().size();
    }
    EXPECT_GE(hits, 10);
}

TEST(Throng, ClosesUpAsItsFrontIsKilledUntilNoneIsLeft) {
    CrowdScene scene = CrowdScene::chase(shippedData().catalog, throng, false);
    const State& state = scene.simulation().state();
    for (Ticks tick = 0; tick < 60 * ticksPerSecond && state.world.pawns.size() > 1; ++tick) {
        std::vector<Command> blows;
        for (const Entity near :
             state.space.bodiesNear(state.world.positionOf(scene.hero()), 1.5)) {
            if (near != scene.hero() && tick % 30 == 0) {
                blows.emplace_back(Remove{near});
            }
        }
        scene.tick(blows);
    }
    EXPECT_EQ(state.world.pawns.size(), 1);
}

TEST(Throng, PoursThroughADoorwayWithNoneGivingUp) {
    CrowdScene scene = CrowdScene::siege(shippedData().catalog, 300);
    const State& state = scene.simulation().state();
    scene.tick({GiveOrder{scene.hero(), OrderKind::Interact, state.world.findNamed("door")}});
    runFor(scene, 1);
    scene.tick({GiveOrder{scene.hero(), OrderKind::MoveTo, {}, {122, 64}}});

    // Each is taken away once it is well through, so that it holds up none behind.
    std::size_t through = 0;
    for (Ticks tick = 0; tick < 60 * ticksPerSecond && through < 300; ++tick) {
        std::vector<Command> removals;
        for (const auto& [entity, walker] : state.walkers) {
            if (entity != scene.hero() && state.world.positionOf(entity).x > 118) {
                removals.emplace_back(Remove{entity});
            }
        }
        through += removals.size();
        scene.tick(removals);
    }
    EXPECT_EQ(through, 300);
}

TEST(Throng, HasTheShortestPathsSoonAfterADoorMovesAndAFewHaveThemOnTheNextTick) {
    for (const auto& [count, ticks] : {std::pair{150, 1}, {600, 20}}) {
        CrowdScene scene = CrowdScene::siege(shippedData().catalog, count);
        const State& state = scene.simulation().state();
        runFor(scene, 0.5);

        for (const char* move : {"opens", "shuts"}) {
            const std::uint32_t revision = state.navigation.revision();
            scene.tick(
                {GiveOrder{scene.hero(), OrderKind::Interact, state.world.findNamed("door")}});
            ASSERT_NE(state.navigation.revision(), revision);
            ASSERT_GT(longestExcess(scene), 20) << move;

            runFor(scene, toSeconds(ticks));
            EXPECT_LT(longestExcess(scene), 0.5) << count << " after it " << move;
        }
    }
}

TEST(Throng, GoesTheSameWayWhateverIsAskedOfItsMeshBetweenTicks) {
    CrowdScene quiet = CrowdScene::chase(shippedData().catalog, 300, true);
    CrowdScene watched = CrowdScene::chase(shippedData().catalog, 300, true);
    for (Ticks tick = 0; tick < 6 * ticksPerSecond; ++tick) {
        quiet.tick();
        watched.tick();
        if (tick % 10 == 0) {
            longestExcess(watched);
        }
    }
    EXPECT_EQ(hashOf(watched.simulation()), hashOf(quiet.simulation()));
}

}  // namespace
}  // namespace cinderpath
