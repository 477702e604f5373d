/// The check is shown faults that the simulation does not have, by tampering with what it sees.
#include <gmock/gmock.h>

#include "playthrough/invariants/invariants.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

class GroundChecks : public testing::Test {
protected:
    template <typename... Messages>
    std::string verdictAt(double x, const Messages&... messages) {
        const_cast<World&>(simulation.world()).footprints.at(hero).at.x = x;
        MessageBus bus;
        (bus.writer<Messages>().publish(messages), ...);

        const std::vector<Breach> breaches =
            invariants.check({scenario.catalog, simulation.state(), bus});
        return breaches.empty() ? "" : breaches.front().text();
    }

    Scenario scenario = scenarioFrom(R"({"map": [".~o_="], "seconds": 1,
        "entities": [{"name": "hero", "kind": "dummy", "at": [0.5, 0.5], "moves": []}],
        "expect": [{"never": {"event": "died"}}]})");
    Simulation simulation{scenario.catalog, scenario.level, 0};
    Invariants invariants{simulation, scenario.level.terrain};
    const Entity hero = simulation.world().findNamed("hero");
};

TEST_F(GroundChecks, ANonSwimmerInWaterIsFound) {
    EXPECT_EQ(verdictAt(0.99), "");
    EXPECT_THAT(verdictAt(1.01), HasSubstr("in water, and cannot swim"));
}

TEST_F(GroundChecks, AWalkerThatStandsOverAPitIsFound) {
    EXPECT_THAT(verdictAt(2.5), HasSubstr("over a pit, and does not fall"));
}

TEST_F(GroundChecks, ANonCrawlerInACrawlwayIsFound) {
    EXPECT_THAT(verdictAt(3.5), HasSubstr("in a crawlway, and cannot crawl"));
}

TEST_F(GroundChecks, ANonClimberOnLowCoverIsFound) {
    EXPECT_THAT(verdictAt(4.5), HasSubstr("deep in a wall"));
}

TEST_F(GroundChecks, AFallWithNoPushOrLeapIsFound) {
    EXPECT_THAT(verdictAt(0.5, Fell{hero}), HasSubstr("fell down a pit with no push or leap"));
}

TEST_F(GroundChecks, DamageFromAFallThatNeverWasIsFound) {
    EXPECT_THAT(verdictAt(0.5, Damaged{.entity = hero, .amount = 1, .cause = DamageCause::Fall}),
                HasSubstr("hurt by a fall that it never had"));
}

}  // namespace
}  // namespace cinderpath
