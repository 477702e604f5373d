/// Crowds too large to write out as scenarios.
#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "playthrough/invariants/invariants.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

constexpr std::string_view allied = R"(, "team": "blue")";
constexpr std::string_view hostile;

/// Dummies on a grid a tile apart, in columns of ten from `corner`.
std::vector<Vec2> gridOf(int count, Vec2 corner) {
    std::vector<Vec2> points;
    for (int index = 0; index < count; ++index) {
        const int column = index / 10;
        points.push_back(corner + Vec2{1.0 * column, 1.0 * (index % 10)});
    }
    return points;
}

/// A hall of 42 by 16, parted from `left` to `right` by a wall with a gap two tiles wide.
std::string wallBetween(double left, double right) {
    return fmt::format(
        "[[{0}, 0], [{1}, 0], [{1}, 7], [{0}, 7]], "
        "[[{0}, 9], [{1}, 9], [{1}, 16], [{0}, 16]]",
        left, right);
}

/// The crowd, and then a sturdy dummy of the blue team called "other".
Scenario hallWith(const std::vector<Vec2>& crowd, std::string_view team, std::string_view walls,
                  std::string_view other = R"("at": [40.5, 0.5], "team": "blue")") {
    std::string entities;
    for (std::size_t index = 0; index < crowd.size(); ++index) {
        entities += fmt::format(R"({{"name": "w{}", "kind": "dummy", "at": [{}, {}]{}}}, )", index,
                                crowd[index].x, crowd[index].y, team);
    }

    const std::vector<std::string> rows(16, '"' + std::string(42, '.') + '"');
    return scenarioFrom(fmt::format(
        R"({{"map": [{}], "walls": [{}], "seconds": 1, "expect": [{{"never": {{"event": "died"}}}}],
             "entities": [{}{{"name": "other", "kind": "dummy", "health": 1e6, {}}}]}})",
        fmt::join(rows, ","), walls, entities, other));
}

/// Runs a crowd under the checks that always run, and notes what became of it.
struct CrowdRun {
    explicit CrowdRun(Scenario given)
        : scenario(std::move(given)),
          simulation(scenario.catalog, scenario.level, 0),
          checks(simulation, scenario.level.terrain),
          other(simulation.world().findNamed("other")) {
        for (const auto& [entity, pawn] : simulation.world().pawns) {
            if (entity != other) {
                starts[entity] = positionOf(entity);
            }
        }
    }

    Vec2 positionOf(Entity entity) const { return simulation.world().positionOf(entity); }

    void sendEach(const std::function<Vec2(Vec2)>& goalFor) {
        for (const auto& [entity, start] : starts) {
            commands.emplace_back(GiveOrder{entity, OrderKind::MoveTo, {}, goalFor(start)});
        }
    }

    void orderAll(OrderKind order) {
        for (const auto& [entity, start] : starts) {
            commands.emplace_back(GiveOrder{entity, order, other});
        }
    }

    void run(double seconds) {
        for (Ticks tick = 0; tick < toTicks(seconds); ++tick) {
            simulation.tick(commands);
            ASSERT_TRUE(checks.check(commands).empty());
            commands.clear();
            note(simulation.bus(), toSeconds(simulation.world().now));
        }
    }

    void note(const MessageBus& bus, double now) {
        for (const Moved& move : bus.messages<Moved>()) {
            lastMove = now;
            if ((move.from.x < wall.max.x && move.to.x >= wall.max.x) ||
                (move.from.x > wall.min.x && move.to.x <= wall.min.x)) {
                lastThrough = now;
            }
        }
        for (const OrderEnded& end : bus.messages<OrderEnded>()) {
            ++results[end.result];
        }
        for (const Damaged& harm : bus.messages<Damaged>()) {
            strikers.insert(harm.source);
        }
    }

    double deepestOverlap() const {
        double deepest = 0;
        for (const auto& [a, first] : simulation.world().footprints) {
            for (const auto& [b, second] : simulation.world().footprints) {
                deepest = std::max(deepest, a == b ? 0 : -gapBetween(first, second));
            }
        }
        return deepest;
    }

    Scenario scenario;
    Simulation simulation;
    Invariants checks;
    Entity other;
    std::map<Entity, Vec2> starts;
    std::vector<Command> commands;

    /// Those that come out of this on either side are through.
    Box wall;

    double lastThrough = 0;
    double lastMove = 0;
    std::map<OrderResult, int> results;
    std::set<Entity> strikers;
};

TEST(Crowd, AHundredAlliesPassADoorwayTwoWideInFifteenSeconds) {
    CrowdRun crowd(hallWith(gridOf(100, {3.5, 3.5}), allied, wallBetween(16, 17)));
    crowd.wall = {{16, 0}, {17, 16}};
    crowd.sendEach([](Vec2 start) { return start + Vec2{17, 0}; });
    crowd.run(15);

    EXPECT_THAT(crowd.results, ElementsAre(Pair(OrderResult::Done, 100)));
    fmt::print("through in {:.1f} s, arrived in {:.1f} s\n", crowd.lastThrough, crowd.lastMove);
}

TEST(Crowd, FiftyAlliesPassFiftyInACorridorTwoWideInTwentySeconds) {
    std::vector<Vec2> both = gridOf(50, {4.5, 3.5});
    std::ranges::copy(gridOf(50, {33.5, 3.5}), std::back_inserter(both));
    CrowdRun crowd(hallWith(both, allied, wallBetween(11, 31)));
    crowd.wall = {{11, 0}, {31, 16}};
    crowd.sendEach([](Vec2 start) { return Vec2{42 - start.x, start.y}; });
    crowd.run(20);

    EXPECT_THAT(crowd.results, ElementsAre(Pair(OrderResult::Done, 100)));
    fmt::print("through in {:.1f} s, arrived in {:.1f} s\n", crowd.lastThrough, crowd.lastMove);
}

TEST(Crowd, AHundredAlliesWithOneGoalAllStandOnItAndThenAreStill) {
    CrowdRun crowd(hallWith(gridOf(100, {3.5, 3.5}), allied, ""));
    crowd.sendEach([](Vec2) { return Vec2{22, 8}; });
    crowd.run(15);

    EXPECT_THAT(crowd.results, ElementsAre(Pair(OrderResult::Done, 100)));
    EXPECT_LT(crowd.lastMove, 12);
    EXPECT_LT(crowd.deepestOverlap(), 0.02);
}

TEST(Crowd, OfEnemiesWithOneGoalOneGetsItAndTheRestSoonStop) {
    for (const Vec2 goal : {Vec2{22, 8}, Vec2{0.5, 15.5}}) {
        CrowdRun crowd(hallWith(gridOf(40, {3.5, 3.5}), hostile, ""));
        crowd.sendEach([goal](Vec2) { return goal; });
        crowd.run(10);

        EXPECT_THAT(crowd.results,
                    ElementsAre(Pair(OrderResult::Done, 1), Pair(OrderResult::Blocked, 39)));
        EXPECT_LT(crowd.lastMove, 8);
    }
}

TEST(Crowd, AHundredFollowersClearTheDoorwayAndSettleWithoutShovingTheirLeader) {
    CrowdRun crowd(hallWith(gridOf(100, {3.5, 3.5}), allied, wallBetween(16, 17),
                            R"("at": [30, 8], "team": "blue")"));
    crowd.orderAll(OrderKind::Follow);
    crowd.run(20);

    EXPECT_THAT(crowd.results, IsEmpty());
    EXPECT_LT(crowd.lastMove, 15);
    EXPECT_EQ(crowd.positionOf(crowd.other), (Vec2{30, 8}));
    for (const auto& [follower, start] : crowd.starts) {
        EXPECT_GT(crowd.positionOf(follower).x, 17);
    }

    crowd.commands.emplace_back(GiveOrder{crowd.other, OrderKind::MoveTo, {}, {5, 8}});
    crowd.run(15);
    EXPECT_THAT(crowd.results, ElementsAre(Pair(OrderResult::Done, 1)));
}

// Fists reach 0.5, so the ring has a radius of 1.1, on which eleven bodies would just fit.
TEST(Crowd, AttackersFillTheRingAndTheRestWaitStillForAPlace) {
    for (const std::string_view team : {allied, hostile}) {
        CrowdRun crowd(hallWith(gridOf(30, {3.5, 3.5}), team, "", R"("at": [20, 8])"));
        crowd.orderAll(OrderKind::Attack);
        crowd.run(25);

        EXPECT_EQ(crowd.strikers.size(), 10);
        EXPECT_THAT(crowd.results, IsEmpty());
        EXPECT_LT(crowd.lastMove, 8);
        EXPECT_LT(crowd.deepestOverlap(), 0.02);

        for (const Entity striker : std::exchange(crowd.strikers, {})) {
            crowd.commands.emplace_back(Remove{striker});
        }
        crowd.run(4);

        // In the rush an enemy may be jostled into reach between two places, and so take both.
        EXPECT_GE(crowd.strikers.size(), team == allied ? 10 : 9);
    }
}

}  // namespace
}  // namespace cinderpath
