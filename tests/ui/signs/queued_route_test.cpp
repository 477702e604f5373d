#include "ui/signs/queued_route.h"

#include <gmock/gmock.h>

#include "support/stage.h"

namespace cinderpath {
namespace {

/// A wall down the room, with a door in it.
class QueuedRoutes : public testing::Test {
protected:
    GiveOrder walkTo(Vec2 point) const {
        return {
            .actor = stage["hero"], .order = OrderKind::MoveTo, .point = point, .isQueued = true};
    }

    GiveOrder openDoor() const {
        return {.actor = stage["hero"],
                .order = OrderKind::Interact,
                .target = stage["door"],
                .isQueued = true};
    }

    void run(Ticks ticks, const std::vector<Command>& commands = {}) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            stage.run(1, tick == 0 ? commands : std::vector<Command>{});
            route.observe(stage.simulation);
        }
    }

    Stage stage{R"({"name": "hero", "kind": "hero", "at": [2, 12]},
                   {"name": "door", "kind": "door", "at": [10.5, 7.5]})",
                "[[10, 0], [11, 0], [11, 7], [10, 7]], [[10, 8], [11, 8], [11, 14], [10, 14]]"};
    QueuedRoute route;
};

TEST_F(QueuedRoutes, LeadThroughADoorThatAnEarlierOrderOpensAndLeaveItShut) {
    run(1, {walkTo({2, 2}), openDoor(), walkTo({12, 2})});

    ASSERT_EQ(route.legs().size(), 3);
    const QueuedLeg& last = route.legs().back();
    EXPECT_TRUE(last.reaches);
    EXPECT_EQ(last.route.front(), route.legs()[1].route.back());
    EXPECT_LT(last.route.front().x, 10);
    EXPECT_GT(lengthAlong(last.route), distance(last.route.front(), last.goal) + 1);
    EXPECT_FALSE(
        stage.simulation.state().navigation.meshFor(0.3, {}).findWholeRoute({2, 2}, {12, 2}));
}

TEST(QueuedRouteAmongProps, EndsAtACrateUnlessAnEarlierOrderBreaksIt) {
    for (const bool breaksIt : {false, true}) {
        Stage stage(R"({"name": "hero", "kind": "hero", "at": [2, 12]},
                       {"name": "door", "kind": "door", "at": [2.5, 7.5]},
                       {"name": "crate", "kind": "crate", "at": [10.5, 7.5]})",
                    "[[10, 0], [11, 0], [11, 7], [10, 7]], [[10, 8], [11, 8], [11, 14], [10, 14]]");
        GiveOrder first{stage["hero"], OrderKind::Interact, stage["door"]};
        if (breaksIt) {
            first = {stage["hero"], OrderKind::Attack, stage["crate"]};
        }
        stage.run(1,
                  {first, GiveOrder{.actor = stage["hero"], .point = {14, 7}, .isQueued = true}});

        QueuedRoute route;
        route.observe(stage.simulation);
        EXPECT_EQ(route.legs().back().reaches, breaksIt);
    }
}

TEST_F(QueuedRoutes, EndAtAShutDoorThatNoOrderOpens) {
    run(1, {walkTo({2, 2}), walkTo({12, 2})});

    EXPECT_TRUE(route.legs().front().reaches);
    EXPECT_FALSE(route.legs().back().reaches);
    EXPECT_LT(route.legs().back().route.back().x, 10);
}

TEST_F(QueuedRoutes, AreSearchedOnceALegAndGoWithTheLastOrder) {
    run(200, {walkTo({2, 2}), walkTo({8, 2}), walkTo({8, 12})});
    EXPECT_EQ(route.legs().size(), 2);

    run(200);
    EXPECT_THAT(route.legs(), testing::IsEmpty());
    EXPECT_EQ(route.searches(), 2);
}

TEST_F(QueuedRoutes, AreNotShownForAPlainOrder) {
    GiveOrder plain = walkTo({2, 2});
    plain.isQueued = false;
    run(1, {plain});

    EXPECT_THAT(route.legs(), testing::IsEmpty());
}

}  // namespace
}  // namespace cinderpath
