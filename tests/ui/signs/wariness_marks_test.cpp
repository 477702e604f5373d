#include "ui/signs/wariness_marks.h"

#include <algorithm>

#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/placements.h"
#include "ui/screens.h"

namespace cinderpath {
namespace {

using testing::IsEmpty;

TEST(WarinessMark, FillsAsASleeperStirs) {
    Stage stage(heroAtWest + sleeperAt(9));
    stage.run(1);
    const WarinessMark asleep = WarinessMarks().marksIn(sceneOf(stage)).at(0);
    EXPECT_EQ(asleep.wariness, Wariness::Asleep);
    EXPECT_EQ(asleep.fill, 0);

    stage.run(1, {MakeNoise{stage["hero"], 3}});
    const WarinessMark stirred = WarinessMarks().marksIn(sceneOf(stage)).at(0);
    EXPECT_EQ(stirred.wariness, Wariness::Asleep);
    EXPECT_GT(stirred.fill, 0);
}

TEST(WarinessMark, FillsWhileAMonsterLooksAtTheHeroUntilItHunts) {
    Stage stage(heroAtWest +
                R"(, {"name": "ghoul", "kind": "ghoul", "at": [9, 7], "facing": [-1, 0]})");
    WarinessMarks marks;
    EXPECT_THAT(marks.marksIn(sceneOf(stage)), IsEmpty());

    std::vector<double> fills;
    WarinessMark last;
    for (int tick = 0; tick < 300 && last.wariness != Wariness::Hunting; ++tick) {
        stage.run(1);
        marks.observe(stage.simulation);
        for (const WarinessMark& mark : marks.marksIn(sceneOf(stage))) {
            fills.push_back(mark.fill);
            last = mark;
        }
    }

    EXPECT_TRUE(std::ranges::is_sorted(fills));
    EXPECT_LT(fills.at(0), 0.5);
    EXPECT_EQ(last.wariness, Wariness::Hunting);
    EXPECT_EQ(last.since, stage.simulation.world().now);
}

}  // namespace
}  // namespace cinderpath
