#include <set>

#include <gmock/gmock.h>

#include "horde/arena.h"
#include "playthrough/recording/hashes.h"
#include "ui/hud/horde_news.h"
#include "ui/hud/objective.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;

TEST(Waves, TheGamesGrowFromTwentyToTwoThousandAndStayThere) {
    const Horde& horde = *findHorde("cinder_ring", shippedData().catalog);
    EXPECT_EQ(horde.sizeOf(1), 20);
    EXPECT_GT(horde.sizeOf(8), 200);
    EXPECT_EQ(horde.sizeOf(15), 2000);
    EXPECT_EQ(horde.sizeOf(1'000'000), 2000);
}

TEST(Waves, ComeByTheClockIfTheyAreNotClearedAndNeverPassTheCap) {
    ArenaRun arena;
    std::vector<std::pair<Ticks, int>> waves;
    for (int tick = 0; tick < 600; ++tick) {
        arena.tick();
        for (const WaveBegan& began : arena.messages<WaveBegan>()) {
            waves.emplace_back(arena.world().now, began.size);
        }
        ASSERT_EQ(std::ssize(arena.living()), arena.run().alive);
        ASSERT_LE(arena.run().alive, 16);
        ASSERT_LE(arena.run().waiting, 16);
    }

    using testing::Pair;
    EXPECT_THAT(waves, ElementsAre(Pair(30, 4), Pair(210, 8), Pair(390, 16), Pair(570, 16)));
    EXPECT_EQ(arena.run().alive, 16);
}

TEST(Waves, EnterAFewATickOnFreeGroundAndKeepToEachBreedsLimit) {
    ArenaRun arena;
    int brutes = 0;
    for (int tick = 0; tick < 420; ++tick) {
        arena.tick();
        ASSERT_LE(arena.messages<Spawned>().size(), 3);
        for (const auto& [monster] : arena.messages<Spawned>()) {
            const Footprint& body = arena.world().footprints.at(monster);
            EXPECT_THAT(arena.simulation().state().space.bodiesNear(body.at, body.radius * 0.99),
                        ElementsAre(monster));
            if (arena.catalog[arena.world().kindOf(monster)].id == "brute") {
                EXPECT_GE(arena.run().wave, 2);
                ++brutes;
            }
        }
    }
    EXPECT_EQ(brutes, 1);
}

TEST(Waves, WaitWhileTheHeroIsNearEveryGate) {
    ArenaRun arena(withText(smallHorde, R"("clearance": 6)", R"("clearance": 60)"));
    arena.tick(120);
    EXPECT_EQ(arena.run().alive, 0);
    EXPECT_EQ(arena.run().waiting, 4);
}

TEST(Waves, FindAHeroThatTheyHaveNeverSeenOrHeard) {
    ArenaRun arena(withText(smallHorde, R"("time": 3)", R"("time": 100)"));
    arena.tick(22 * ticksPerSecond);

    ASSERT_EQ(arena.living().size(), 4);
    for (const Entity monster : arena.living()) {
        EXPECT_LT(distance(arena.world().positionOf(monster), {4, 4}), 2);
    }
}

TEST(Waves, NeverGiveUpOnAHeroThatTheyCannotGetAt) {
    const Catalog catalog =
        catalogWithHorde(withText(smallHorde, R"("time": 3)", R"("time": 100)"));
    Level level = smallArena(catalog);
    level.terrain.solids = {Box{{38, 0}, {39, 16}}.corners()};
    Simulation simulation(catalog, level, 1);
    for (Ticks tick = 0; tick < 20 * ticksPerSecond; ++tick) {
        simulation.tick();
        ASSERT_TRUE(simulation.bus().messages<WarinessChanged>().empty());
        for (const auto& [monster, brain] : simulation.state().brains) {
            ASSERT_EQ(brain.enemy, simulation.state().focus);
            ASSERT_FALSE(brain.shunned);
            ASSERT_FALSE(simulation.world().pawns.at(monster).isInStasis);
        }
    }
    EXPECT_EQ(simulation.state().brains.size(), 4);
}

TEST(Waves, ClearingOneScoresSuppliesTheHeroAndBringsTheNextSoonerButWinsNothing) {
    ArenaRun arena;
    HordeNews news;
    Objective objective(true);
    arena.tick(40);
    arena.slay(arena.living());
    news.observe(arena.simulation());
    objective.observe(arena.simulation());

    ASSERT_EQ(arena.messages<WaveCleared>().size(), 1);
    EXPECT_EQ(arena.run().score, 4 * 2 + 100);
    EXPECT_EQ(arena.run().nextWaveAt, arena.world().now + ticksPerSecond);
    EXPECT_EQ(news.banner().value().heading, "Wave 1 cleared");
    EXPECT_EQ(news.streak().kills, 4);
    EXPECT_FALSE(objective.isDone());

    // It still has its two potions.
    ASSERT_EQ(arena.messages<Given>().size(), 1);
    EXPECT_EQ(arena.messages<Given>().front().item, arena.catalog.findKind("bow"));
}

TEST(Waves, ToughenOnceTheyHaveStoppedGrowing) {
    ArenaRun arena;
    std::vector<double> healths;
    for (int wave = 1; wave <= 5; ++wave) {
        arena.runUntilWave(wave);
        arena.tick(30);
        healths.push_back(arena.world().healths.at(arena.living().back()).full);
        arena.slay(arena.living());
    }
    EXPECT_THAT(healths, ElementsAre(10, 10, 10, 15, 20));
}

TEST(Waves, PutBackTheKegsThatHaveExploded) {
    ArenaRun arena;
    arena.runUntilWave(1);
    arena.slay({arena.playthrough.entityNamed("keg")});
    ASSERT_FALSE(arena.world().isPresent(arena.run().kegs.at(0).entity));

    arena.runUntilWave(2);
    EXPECT_TRUE(arena.world().isPresent(arena.run().kegs.at(0).entity));
}

TEST(Waves, LeaveNoDropsAndOnlySoManyCorpsesSlotsAndNames) {
    ArenaRun arena;
    std::set<std::string> names;
    for (int wave = 1; wave <= 40; ++wave) {
        arena.runUntilWave(wave);
        arena.tick(20);
        for (const Entity monster : arena.living()) {
            names.insert(arena.world().identities.at(monster).name);
        }
        arena.slay(arena.living());
        ASSERT_TRUE(arena.messages<Dropped>().empty());
        arena.tick(2);
        ASSERT_LE(arena.world().corpses.size(), 5);
    }

    EXPECT_GT(arena.run().kills, 600);
    EXPECT_LE(arena.world().entities.slots().size(), 2 + 16 + 5);
    EXPECT_LE(names.size(), 2 * (16 + 5));
}

TEST(Waves, StopWithTheScoreWhenTheHeroDies) {
    ArenaRun arena;
    arena.tick(40);
    arena.slay({arena.hero()});
    arena.slay(arena.living());
    arena.tick(400);

    EXPECT_EQ(arena.run().wave, 1);
    EXPECT_EQ(arena.run().score, 0);
}

TEST(Waves, AreTheSameForOneSeedAndShowInTheHash) {
    ArenaRun one;
    ArenaRun other;
    one.tick(500);
    other.tick(500);
    ASSERT_EQ(hashOf(one.simulation()), hashOf(other.simulation()));

    ++const_cast<HordeRun&>(other.run()).score;
    EXPECT_NE(hashOf(one.simulation()), hashOf(other.simulation()));
}

TEST(Waves, ScoresAreWrittenInGroupsOfThreeDigits) {
    EXPECT_EQ(wordsOfScore(999), "999");
    EXPECT_EQ(wordsOfScore(1'002'030), "1,002,030");
}

}  // namespace
}  // namespace cinderpath
