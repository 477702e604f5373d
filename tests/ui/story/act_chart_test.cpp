#include "ui/story/act_chart.h"

#include <gtest/gtest.h>

#include "ui/journeyer.h"

namespace cinderpath {
namespace {

TEST(ActChart, NamesOnlyWhatIsSeenNextToThatOrWanted) {
    const Journeyer player;
    const ActChart chart = layOutActChart({{0, 0}, {500, 400}}, player.scene(), journeyQuest);
    EXPECT_TRUE(chart.areas[0].isHere && chart.areas[0].isSeen);
    EXPECT_TRUE(chart.areas[1].isNamed && !chart.areas[1].isSeen);
    EXPECT_TRUE(chart.areas[2].hasFollowedTask);
    EXPECT_FALSE(chart.areas[3].isNamed);
    EXPECT_EQ(chart.roads.size(), 2);
}

}  // namespace
}  // namespace cinderpath
