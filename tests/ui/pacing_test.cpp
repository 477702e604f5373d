/// Frames of any length: the motion between ticks, and the quality that is chosen.
#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/quality_governor.h"
#include "ui/scene.h"
#include "ui/tick_pacer.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;

/// Seconds a frame at each quality, from low to high.
using Costs = std::array<double, 3>;

/// The qualities that it changed to.
std::vector<Quality> changesOver(double seconds, const Costs& costs, QualityGovernor& governor) {
    std::vector<Quality> changes;
    while (seconds > 0) {
        const Quality before = governor.quality();
        const double frame = costs.at(static_cast<std::size_t>(before));
        governor.noteFrame(frame);
        seconds -= frame;
        if (governor.quality() != before) {
            changes.push_back(governor.quality());
        }
    }
    return changes;
}

TEST(Governor, StepsDownUntilFramesAreShortEnough) {
    QualityGovernor slow;
    QualityGovernor slower;

    EXPECT_THAT(changesOver(600, {0.012, 0.022, 0.04}, slow), ElementsAre(Quality::Medium));
    EXPECT_THAT(changesOver(10, {0.1, 0.15, 0.2}, slower),
                ElementsAre(Quality::Medium, Quality::Low));
}

TEST(Governor, IgnoresASlowStartAndHitches) {
    QualityGovernor governor;
    changesOver(1.8, {0.1, 0.1, 0.1}, governor);
    for (int hitch = 0; hitch < 20; ++hitch) {
        changesOver(1, {0.016, 0.016, 0.016}, governor);
        governor.noteFrame(3);
        EXPECT_EQ(governor.quality(), Quality::High);
    }
}

TEST(Governor, GoesBackUpAfterALoadHasPassed) {
    QualityGovernor governor;
    changesOver(10, {0.05, 0.05, 0.05}, governor);

    EXPECT_THAT(changesOver(15, {0.01, 0.01, 0.01}, governor), ElementsAre());
    EXPECT_THAT(changesOver(60, {0.01, 0.01, 0.01}, governor),
                ElementsAre(Quality::Medium, Quality::High));
}

TEST(Governor, TriesAQualityThatFailedOnlyOnceMore) {
    QualityGovernor governor;
    EXPECT_THAT(changesOver(3600, {1 / 60.0, 1 / 60.0, 1 / 30.0}, governor),
                ElementsAre(Quality::Medium, Quality::High, Quality::Medium));
}

TEST(Interpolation, TheHeroGoesAsFarInEachFrameAsItsTimeAllows) {
    const std::vector<std::vector<double>> rhythms{
        {1 / 24.0}, {1 / 60.0}, {1 / 75.0}, {1 / 144.0}, {0.004, 0.031, 0.017, 0.009}};

    for (const std::vector<double>& rhythm : rhythms) {
        Stage stage(R"({"name": "hero", "kind": "hero", "at": [2, 7], "speed": 4})");
        stage.run(5, {GiveOrder{stage["hero"], OrderKind::MoveTo, {}, {22, 7}}});
        TickPacer pacer;
        const auto drawnAt = [&] {
            return Scene(stage.simulation, {1280, 720}, {}, pacer.share())
                .positionOf(stage["hero"]);
        };

        for (std::size_t frame = 0; frame < 100; ++frame) {
            const double seconds = rhythm[frame % rhythm.size()];
            const Vec2 before = drawnAt();
            pacer.advance(seconds, [&stage] {
                stage.run(1);
                return true;
            });
            ASSERT_NEAR(drawnAt().x - before.x, 4 * seconds, 1e-6) << seconds << " s a frame";
        }
    }
}

TEST(Interpolation, ALongStallIsNotCaughtUp) {
    TickPacer pacer;
    int ticks = 0;
    for (const double seconds : {30.0, 0.001}) {
        pacer.advance(seconds, [&ticks] { return ++ticks > 0; });
        EXPECT_EQ(ticks, 15);
    }
}

}  // namespace
}  // namespace cinderpath
