#include "ui/reports/pawn_report.h"

#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/placements.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(PawnReport, TellsASleeperFromAStatueAndSaysNothingOfTheHero) {
    Stage stage(heroAtWest + sleeperAt(9) + R"(,
        {"name": "statue", "kind": "ghoul", "at": [13, 7], "dormant_until": "bell"},
        {"name": "bell", "kind": "lever", "at": [10, 10]})");
    stage.run(1);

    EXPECT_THAT(reportOn(stage["ghoul"], stage.simulation),
                ElementsAre("ghoul", testing::StartsWith("asleep -0."), "sleeping"));
    EXPECT_THAT(reportOn(stage["statue"], stage.simulation),
                ElementsAre("statue", "dormant until bell"));
    EXPECT_THAT(reportOn(stage["hero"], stage.simulation), IsEmpty());
}

}  // namespace
}  // namespace cinderpath
