/// Hearing in crowds too large to write out as scenarios.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/stage.h"

namespace cinderpath {
namespace {

/// A block of 240 hounds that all face a sturdy dummy.
std::string kennel() {
    std::string entities = R"({"name": "prey", "kind": "dummy", "at": [16, 7], "health": 1e6})";
    for (int index = 0; index < 240; ++index) {
        const int column = index / 16;
        entities += fmt::format(
            R"(, {{"name": "h{}", "kind": "ash_hound", "at": [{}, {}], "facing": "east"}})", index,
            2 + 0.7 * column, 1.7 + 0.7 * (index % 16));
    }
    return entities;
}

TEST(CrowdNoise, AWholePackIsRousedByAFewCallsAndDoesNotListenToItself) {
    Stage stage(kennel());
    int noises = 0;
    int calls = 0;
    std::size_t hearings = 0;
    for (Ticks tick = 0; tick < 3 * ticksPerSecond; ++tick) {
        stage.run(1);
        for (const NoiseMade& noise : stage.simulation.bus().messages<NoiseMade>()) {
            ++noises;
            calls += noise.cause == NoiseCause::Call ? 1 : 0;
        }
        hearings += stage.simulation.bus().messages<NoiseHeard>().size();
    }

    for (const auto& [hound, alertness] : stage.simulation.world().alertness) {
        EXPECT_EQ(alertness.wariness, Wariness::Hunting);
    }
    EXPECT_GT(noises, 500);
    EXPECT_LE(calls, 3);
    EXPECT_LE(hearings, 240 * calls);
}

}  // namespace
}  // namespace cinderpath
