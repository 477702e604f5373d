#include "effects/signs/figure_signs.h"

#include <gmock/gmock.h>

#include "effects/duel.h"

namespace cinderpath {
namespace {

TEST(Wash, PaintTintsABodyForAWhileInPlaceOfAWound) {
    Duel duel(R"("at": [7, 7])", "paint_gun");
    const auto wash = [&] { return washOf(duel.stage["other"], duel.scene(), duel.aftermath); };
    duel.fireAt({7, 7});
    duel.waitFor("paint_splat");

    EXPECT_GT(wash().share, 0.5);
    EXPECT_GT(wash().colour.x, wash().colour.y);
    EXPECT_FALSE(duel.shows("straw"));
    duel.wait(9 * ticksPerSecond);
    EXPECT_EQ(wash().share, 0);
}

TEST(Wash, TheChilledAreBlue) {
    Duel duel(R"("at": [8, 7])", "bow");
    duel.fireAt({8, 7}, 1);
    duel.wait(60);

    const Wash wash = washOf(duel.stage["other"], duel.scene(), duel.aftermath);
    EXPECT_GT(wash.colour.z, wash.colour.x);
}

TEST(SeekerBrackets, CloseAsTheSeekerComesIn) {
    Duel duel(R"("at": [13, 7], "weapon": "seeker")");
    const auto width = [&duel] {
        Strokes strokes;
        paintSeekerBrackets(strokes, duel.scene(), 0);
        return strokes.all().empty() ? 0 : boxAround(strokes).size().x;
    };
    duel.attack("other", "hero");
    EXPECT_EQ(width(), 0);

    duel.wait(25);
    const double atFirst = width();
    duel.wait(35);
    EXPECT_THAT(width(), testing::AllOf(testing::Gt(0), testing::Lt(atFirst - 0.5)));
}

}  // namespace
}  // namespace cinderpath
