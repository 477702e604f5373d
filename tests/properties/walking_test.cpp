/// One walker on the soak's random maps, judged by a flood fill. RapidCheck shrinks a failure to
/// the few walls that matter.
#include <array>
#include <cstdlib>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "io/trace/vocabulary.h"
#include "playthrough/invariants/invariants.h"
#include "properties/flood_fill.h"
#include "soak/case_file.h"
#include "soak/random_map.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

constexpr int goalsOnAMap = 6;
constexpr int triesForAGoal = 200;
constexpr Ticks patience = 90 * ticksPerSecond;

struct Outing {
    RandomMap map;
    double radius = 0;
    double speed = 0;

    /// Picks the start and the goals.
    std::uint64_t seed = 0;

    friend std::ostream& operator<<(std::ostream& out, const Outing& outing) {
        out << "radius " << outing.radius << ", speed " << outing.speed << ", walls and doors:";
        for (const Polygon& wall : outing.map.terrainWithDoorsShut().solids) {
            out << '\n' << wallText(wall);
        }
        return out;
    }
};

Outing outingOf(std::uint64_t seed) {
    Rng rng(seed);
    return {randomMap(rng), oneOf(rng, std::array{0.15, 0.3, 0.5}),
            oneOf(rng, std::array{2.0, 4.0, 40.0, 400.0}), rng.next()};
}

rc::Seq<Outing> withFewerWalls(const Outing& outing) {
    return rc::seq::map(rc::shrink::removeChunks(outing.map.walls),
                        [outing](std::vector<Polygon> walls) {
                            Outing simpler = outing;
                            simpler.map.walls = std::move(walls);
                            return simpler;
                        });
}

Outing anyOuting() {
    const auto seeds =
        rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    return *rc::gen::shrink(rc::gen::map(seeds, outingOf), &withFewerWalls);
}

Level levelOf(const Outing& outing, Vec2 start, Catalog& catalog) {
    Kind walker = catalog[catalog.findKind("dummy").value()];
    walker.radius = outing.radius;
    walker.pawn->speed = outing.speed;

    Level level{.terrain = outing.map.terrain(),
                .placements = {{"walker", catalog.add(walker), start}}};
    for (const Vec2 door : outing.map.doors) {
        level.placements.push_back(
            {"door at " + pointText(door), catalog.findKind("door").value(), door, {0.5, 0.5}});
    }
    return level;
}

struct Journey {
    Vec2 goal;
    Vec2 end;
    std::optional<OrderResult> result;
    std::vector<Breach> breaches;
};

Journey walk(Vec2 goal, Simulation& simulation, Invariants& invariants) {
    const Entity walker = simulation.world().findNamed("walker");
    RC_LOG() << "from " << pointText(simulation.world().positionOf(walker)) << " to "
             << pointText(goal) << '\n';

    Journey journey{.goal = goal};
    std::vector<Command> commands{GiveOrder{walker, OrderKind::MoveTo, {}, goal}};
    for (Ticks tick = 0; tick < patience && !journey.result; ++tick) {
        simulation.tick(commands);
        for (const Breach& breach : invariants.check(std::exchange(commands, {}))) {
            RC_LOG() << breach.text() << '\n';
            journey.breaches.push_back(breach);
        }
        for (const OrderEnded& ending : simulation.bus().messages<OrderEnded>()) {
            journey.result = ending.result;
            RC_LOG() << orderResultNames.at(static_cast<std::size_t>(ending.result)) << '\n';
        }
    }

    journey.end = simulation.world().positionOf(walker);
    return journey;
}

/// Sends a walker to one goal after another, each of which the flood fill puts in the given class.
void forJourneys(GoalVerdict wanted, const std::function<void(const Journey&)>& judge) {
    const Outing outing = anyOuting();
    Rng rng(outing.seed);

    FloodFill oracle(outing.map.terrainWithDoorsShut(), outing.radius);
    const std::vector<Vec2> starts = oracle.roomyPoints();
    RC_PRE(!starts.empty());
    const Vec2 start = oneOf(rng, starts);
    oracle.floodFrom(start);

    Catalog catalog = shippedData().catalog;
    const Level level = levelOf(outing, start, catalog);
    Simulation simulation(catalog, level, 0);
    Invariants invariants(simulation, level.terrain);

    int journeys = 0;
    for (int tries = 0; tries < triesForAGoal && journeys < goalsOnAMap; ++tries) {
        if (const Vec2 goal = randomSpot(rng); oracle.judge(goal) == wanted) {
            judge(walk(goal, simulation, invariants));
            ++journeys;
        }
    }
    RC_PRE(journeys > 0);
}

/// The same cases on every run, unless `RC_PARAMS` asks for others.
bool holds(GoalVerdict goals, const std::function<void(const Journey&)>& judge) {
    setenv("RC_PARAMS", "seed=1 max_success=60", 0);
    return rc::check([&] { forJourneys(goals, judge); });
}

TEST(AnyMap, AReachableGoalIsReached) {
    EXPECT_TRUE(holds(GoalVerdict::Certain, [](const Journey& journey) {
        RC_ASSERT(journey.result == OrderResult::Done);
        RC_ASSERT(distance(journey.end, journey.goal) <= 0.05);
        RC_ASSERT(journey.breaches.empty());
    }));
}

TEST(AnyMap, AnUnreachableGoalIsReported) {
    EXPECT_TRUE(holds(GoalVerdict::Impossible, [](const Journey& journey) {
        RC_ASSERT(journey.result == OrderResult::Unreachable);
        RC_ASSERT(journey.breaches.empty());
    }));
}

TEST(AnyMap, AGoalInATightPlaceGetsAnAnswerAndNobodyEntersAWall) {
    EXPECT_TRUE(holds(GoalVerdict::TooCloseToCall, [](const Journey& journey) {
        RC_ASSERT(journey.breaches.empty());
        RC_ASSERT(journey.result == OrderResult::Done ||
                  journey.result == OrderResult::Unreachable);
    }));
}

}  // namespace
}  // namespace cinderpath
