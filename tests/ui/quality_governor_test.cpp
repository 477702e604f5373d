#include "ui/quality_governor.h"

#include <array>

#include <gmock/gmock.h>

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

}  // namespace
}  // namespace cinderpath
