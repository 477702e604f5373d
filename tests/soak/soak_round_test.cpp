/// Random orders on random maps, against what must hold whatever is ordered.
#include "soak/soak_round.h"

#include <numeric>

#include <gmock/gmock.h>

#include "scenario/run_scenario.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

RoundPlan planOf(std::uint64_t seed) {
    return {.seed = seed, .orders = 100, .patience = 120 * ticksPerSecond};
}

void append(const Playthrough& playthrough, std::string& trace) {
    for (const Event& event : playthrough.events()) {
        trace += printJson(event);
    }
}

std::string traceOf(std::uint64_t seed) {
    std::string trace;
    playRound(planOf(seed), shippedData(), [&](const Playthrough& play) { append(play, trace); });
    return trace;
}

TEST(Soak, BreaksNoCheckAndEndsEveryOrderInEveryWay) {
    RoundOutcome sum;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const RoundOutcome round = playRound(planOf(seed), shippedData());
        EXPECT_EQ(round.fault, std::nullopt) << "seed " << seed;
        EXPECT_EQ(std::reduce(round.results.begin(), round.results.end()), round.orders);
        std::ranges::transform(sum.results, round.results, sum.results.begin(), std::plus());
    }
    EXPECT_THAT(sum.results, testing::Each(testing::Gt(0)));
}

TEST(Soak, TheSameSeedGivesTheSameTraceAndAnotherDoesNot) {
    EXPECT_TRUE(traceOf(1) == traceOf(1));
    EXPECT_FALSE(traceOf(1) == traceOf(2));
}

TEST(Soak, ARoundsScenarioRepeatsItEventForEvent) {
    std::string traces;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const Scenario scenario = scenarioFrom(playRound(planOf(seed), shippedData()).scenario);

        std::string trace;
        const auto listen = [&](const FinishedTick& tick) { append(tick.playthrough, trace); };
        EXPECT_TRUE(runScenario(scenario, {.afterTick = listen}).empty()) << "seed " << seed;
        EXPECT_TRUE(trace == traceOf(seed)) << "seed " << seed;
        traces += trace;
    }
    EXPECT_THAT(traces, testing::AllOf(HasSubstr(R"("used")"), HasSubstr(R"("dropped")")));
}

TEST(Soak, FindsAWalkerThatNeverGivesUpAndItsScenarioFailsToo) {
    GameData data = shippedData();
    data.catalog.rules.stallTime = toTicks(1000);

    RoundOutcome round;
    for (std::uint64_t seed = 0; seed < 50 && !round.fault; ++seed) {
        round = playRound(planOf(seed), data);
    }
    ASSERT_THAT(round.fault.value_or(""), HasSubstr("has no result after 120 s"));

    Scenario scenario = scenarioFrom(round.scenario);
    scenario.catalog.rules = data.catalog.rules;
    EXPECT_EQ(runScenario(scenario).size(), 1);
}

TEST(Soak, StopsAtABrokenCheck) {
    const auto spoilHealth = [](const Playthrough& play) {
        const_cast<World&>(play.simulation().world()).healths.begin()->component.current = NAN;
    };

    const RoundOutcome round = playRound(planOf(1), shippedData(), spoilHealth);
    EXPECT_THAT(round.fault.value_or(""), HasSubstr(R"("no NaN" broke at tick 1)"));
    EXPECT_EQ(round.ticks, 2);
}

}  // namespace
}  // namespace cinderpath
