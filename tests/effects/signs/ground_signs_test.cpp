#include "effects/signs/ground_signs.h"

#include <gtest/gtest.h>

#include "effects/duel.h"

namespace cinderpath {
namespace {

TEST(HoverRing, AnEnemysHasAnotherShapeThanAFriends) {
    const Duel duel(R"("at": [10, 7])");
    Strokes enemy;
    Strokes friendly;
    paintHoverRing(enemy, duel.scene(), duel.stage["other"], 0);
    paintHoverRing(friendly, duel.scene(), duel.stage["hero"], 0);

    EXPECT_GT(enemy.all().size(), friendly.all().size());
}

}  // namespace
}  // namespace cinderpath
