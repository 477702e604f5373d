/// Each check is shown a fault that the simulation does not have, by tampering with what it sees.
#include "playthrough/invariants/invariants.h"

#include <limits>

#include <gmock/gmock.h>

#include "scenario/run_scenario.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view cast = R"(
    {"name": "hero", "kind": "dummy", "at": [5, 5], "weapon": "bow"},
    {"name": "foe", "kind": "dummy", "at": [10, 5]},
    {"name": "ghoul", "kind": "ghoul", "at": [22, 12]},
    {"name": "potion", "kind": "health_potion", "at": [5.5, 5]},
    {"name": "door", "kind": "door", "at": [3.5, 8.5]})";

class Checks : public testing::Test {
protected:
    /// Runs honest ticks, none of which may break a check.
    void run(Ticks ticks, std::vector<Command> commands = {}) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            stage.run(1, commands);
            for (const Breach& breach : invariants.check(std::exchange(commands, {}))) {
                ADD_FAILURE() << breach.text();
            }
        }
    }

    /// What the checks say of the state as it is now, after a tick with these messages.
    template <typename... Messages>
    std::string verdictOn(const Messages&... messages) {
        MessageBus bus;
        (bus.writer<Messages>().publish(messages), ...);

        std::string verdict;
        for (const Breach& breach : invariants.check({stage.scenario.catalog, state, bus})) {
            verdict += breach.text();
        }
        return verdict;
    }

    void putHeroAt(Vec2 at) { world.footprints.at(hero).at = at; }

    Stage stage{cast,
                "[[14, 2], [18, 6], [18, 6.05], [14, 2.05]], [[8, 9], [12, 9], [10, 12]],"
                "[[14, 10], [19, 10], [19, 10.05]]"};
    Invariants invariants{stage.simulation, stage.scenario.level.terrain};
    State& state = const_cast<State&>(stage.simulation.state());
    World& world = state.world;

    const Entity hero = stage["hero"];
    const Entity foe = stage["foe"];
    const Entity potion = stage["potion"];
    const KindId potionKind = world.kindOf(potion);
    const ModeId arrow{stage.scenario.catalog.findWeapon("bow").value()};
};

TEST_F(Checks, ABodyMayTouchAWallButNotOverlapItAndIsReportedOnce) {
    run(3);
    putHeroAt({1.3, 5});
    EXPECT_EQ(verdictOn(), "");

    putHeroAt({1.29, 5});
    EXPECT_EQ(verdictOn(),
              "the check \"no body inside a wall\" broke at tick 2: 'hero' at [1.290, 5.000] is "
              "0.010 deep in a wall or a shut door");
    EXPECT_EQ(verdictOn(), "");
}

TEST_F(Checks, TheTipOfASpikeCountsOnlyWhereItIsThickEnoughToBeAWall) {
    putHeroAt({13.85, 10});
    EXPECT_EQ(verdictOn(), "");

    putHeroAt({13.95, 10});
    EXPECT_THAT(verdictOn(), HasSubstr("no body inside a wall"));
}

class WallChecks : public Checks, public testing::WithParamInterface<Vec2> {};

TEST_P(WallChecks, FindABodyInAThinWallAThickOneADoorOrOffTheMap) {
    putHeroAt(GetParam());
    EXPECT_THAT(verdictOn(), HasSubstr("no body inside a wall"));
}

INSTANTIATE_TEST_SUITE_P(Places, WallChecks,
                         testing::Values(Vec2{16.2, 3.9}, Vec2{10, 10}, Vec2{4.2, 8.5},
                                         Vec2{-50, 5}));

TEST_F(Checks, ADoorThatShutsOnABodyThatStandsStillIsFound) {
    Door& door = state.fixtures.doors.at(stage["door"]);
    door.isOpen = true;
    putHeroAt({3.5, 8.5});
    EXPECT_EQ(verdictOn(), "");

    door.isOpen = false;
    EXPECT_THAT(verdictOn(DoorMoved{stage["door"], false}), HasSubstr("no body inside a wall"));
}

TEST_F(Checks, APositionThatIsNaNIsFound) {
    putHeroAt({5, std::numeric_limits<double>::quiet_NaN()});
    EXPECT_THAT(verdictOn(), AllOf(HasSubstr("no NaN"), HasSubstr("the position of 'hero'")));
}

TEST_F(Checks, HealthThatIsInfiniteIsFound) {
    world.healths.at(foe).current = std::numeric_limits<double>::infinity();
    EXPECT_THAT(verdictOn(), HasSubstr("the health of 'foe' holds inf"));
}

TEST_F(Checks, AnItemThatVanishesFromTheGroundIsFound) {
    world.entities.remove(potion);
    EXPECT_THAT(verdictOn(), HasSubstr("'potion' lost 1 health_potion"));
}

TEST_F(Checks, AnItemThatIsPickedUpButStaysOnTheGroundIsFound) {
    world.bags.at(hero).add({potionKind});
    EXPECT_THAT(verdictOn(PickedUp{hero, potion}), HasSubstr("'potion' gained 1 health_potion"));
}

TEST_F(Checks, AnItemThatChangesBagsUnannouncedIsFound) {
    run(2, {GiveOrder{hero, OrderKind::PickUp, potion}});
    std::swap(world.bags.at(hero), world.bags.at(foe));
    EXPECT_THAT(verdictOn(), HasSubstr("'hero' lost 1 health_potion"));
}

TEST_F(Checks, AGiftThatNeverArrivesIsFound) {
    EXPECT_THAT(verdictOn(Given{hero, potionKind}), HasSubstr("'hero' lost 1 health_potion"));
}

TEST_F(Checks, ADropThatNeverLandsIsFound) {
    run(2, {GiveOrder{hero, OrderKind::PickUp, potion}});
    world.bags.at(hero).slots[0].reset();
    EXPECT_THAT(verdictOn(Dropped{hero, {potionKind}}), HasSubstr("never appeared"));
}

TEST_F(Checks, LootFromTheLivingIsFound) {
    EXPECT_THAT(verdictOn(Dropped{stage["ghoul"], {potionKind}}), HasSubstr("did not have"));
}

TEST_F(Checks, AnOrderThatEndsWithNoResultIsFound) {
    run(2, {GiveOrder{hero, OrderKind::Follow, foe}});
    state.orders.erase(hero);
    EXPECT_THAT(verdictOn(), HasSubstr("a follow order of 'hero' is over, but had no result"));
}

TEST_F(Checks, AWaitingOrderThatIsLostIsFound) {
    run(1, {GiveOrder{hero, OrderKind::Attack, foe},
            GiveOrder{.actor = hero, .order = OrderKind::MoveTo, .isQueued = true}});
    state.queues.erase(hero);
    EXPECT_THAT(verdictOn(), HasSubstr("a move_to order of 'hero' is over, but had no result"));
}

TEST_F(Checks, AnOrderThatWaitsBehindNothingIsFound) {
    run(1, {GiveOrder{hero, OrderKind::Attack, foe},
            GiveOrder{.actor = hero, .order = OrderKind::MoveTo, .isQueued = true}});
    state.orders.erase(hero);
    EXPECT_THAT(verdictOn(OrderEnded{hero, OrderKind::Attack}), HasSubstr("a move_to order"));
}

TEST_F(Checks, AnOrderThatEndsTwiceIsFound) {
    run(2, {GiveOrder{hero, OrderKind::Follow, foe}});
    state.orders.erase(hero);
    const OrderEnded ending{hero, OrderKind::Follow};
    EXPECT_THAT(verdictOn(ending, ending), HasSubstr("a result too many"));
}

TEST_F(Checks, AMindMayEndOneUnseenOrderInATickButNotTwo) {
    const OrderEnded ending{stage["ghoul"], OrderKind::MoveTo};
    EXPECT_EQ(verdictOn(ending), "");
    EXPECT_THAT(verdictOn(ending, ending), HasSubstr("a result too many"));
}

TEST_F(Checks, AnArrowThatWasBegunBeforeAFollowMayLandButNoLaterOne) {
    run(2, {GiveOrder{hero, OrderKind::Attack, foe}});
    run(120, {GiveOrder{hero, OrderKind::Follow, foe}});
    EXPECT_LT(world.healths.at(foe).current, 100);

    EXPECT_THAT(verdictOn(Fired{hero, arrow}), HasSubstr("'hero' struck, and its order is follow"));
}

TEST_F(Checks, DamageFromAFollowerWithNoBlowIsFound) {
    run(2, {GiveOrder{hero, OrderKind::Attack, foe}});
    run(120, {GiveOrder{hero, OrderKind::Follow, foe}});
    EXPECT_THAT(verdictOn(Damaged{foe, hero, 1}),
                HasSubstr("'hero' hurt 'foe' with no blow, and its order is follow"));
}

TEST_F(Checks, OneThatBreaksFailsAScenarioWhoseExpectationsHold) {
    const auto loseThePotion = [](const FinishedTick& finished) {
        if (finished.tick == 9) {
            auto& seen = const_cast<World&>(finished.playthrough.simulation().world());
            seen.entities.remove(seen.findNamed("potion"));
        }
    };

    const std::vector<Failure> failures = runScenario(stage.scenario, {.afterTick = loseThePotion});
    ASSERT_EQ(failures.size(), 1);
    EXPECT_EQ(failures[0].expected, "no item made or lost without a message");
    EXPECT_EQ(failures[0].tick, 10);
}

}  // namespace
}  // namespace cinderpath
