#include "ui/signs/beacons.h"

#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/placements.h"
#include "ui/screens.h"

namespace cinderpath {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

std::string allyAt(double away, const std::string& more = "") {
    return heroAtWest + R"(, {"name": "ally", "kind": "dummy", "team": "heroes", "at": [)" +
           std::to_string(3 + away) + ", 7]" + more + "}";
}

std::vector<Beacon> beaconsOf(const Stage& stage) {
    return beaconsIn(sceneOf(stage), {});
}

Beacon beaconAt(double away, const std::string& more = "") {
    return beaconsOf(Stage(allyAt(away, more))).at(0);
}

TEST(Beacon, HangsOverAnAllyOutToItsRange) {
    const Stage stage(allyAt(Beacon::range - 0.01));
    ASSERT_THAT(beaconsOf(stage), SizeIs(1));
    EXPECT_EQ(beaconsOf(stage)[0].ally, stage["ally"]);
    EXPECT_EQ(beaconsOf(stage)[0].team, "heroes");

    EXPECT_THAT(beaconsOf(Stage(allyAt(Beacon::range + 0.01))), IsEmpty());
}

TEST(Beacon, NeedsAClearLine) {
    EXPECT_THAT(beaconsOf(Stage(allyAt(6), "[[5, 1], [6, 1], [6, 7.02], [5, 7.02]]")), IsEmpty());
    EXPECT_THAT(beaconsOf(Stage(allyAt(6), "[[5, 1], [6, 1], [6, 6.98], [5, 6.98]]")), SizeIs(1));
}

TEST(Beacon, IsForNoEnemySignItemOrStatue) {
    EXPECT_THAT(beaconsOf(Stage(heroAtWest + R"(, {"name": "foe", "kind": "dummy", "at": [5, 7]},
        {"name": "sign", "kind": "sign", "at": [3, 4]},
        {"name": "beetle", "kind": "glow_beetle", "at": [3, 9]},
        {"name": "statue", "kind": "pilgrim", "at": [5, 9], "dormant_until": "bell"},
        {"name": "bell", "kind": "lever", "at": [10, 10]})")),
                IsEmpty());
}

TEST(Beacon, ShrinksEvenlyBeyondTheNearRange) {
    EXPECT_EQ(beaconAt(Beacon::nearRange - 0.01).size, Beacon::largestSize);
    EXPECT_LT(beaconAt(Beacon::nearRange + 0.01).size, Beacon::largestSize);
    EXPECT_DOUBLE_EQ(beaconAt((Beacon::nearRange + Beacon::range) / 2).size,
                     (Beacon::largestSize + Beacon::smallestSize) / 2);
    EXPECT_NEAR(beaconAt(Beacon::range - 0.01).size, Beacon::smallestSize, 0.02);
}

TEST(Beacon, ShowsNameAndHealthOnlyWhenNear) {
    EXPECT_EQ(beaconAt(2).detail, 1);
    EXPECT_GT(beaconAt(Beacon::nearRange - 0.01).detail, 0);
    EXPECT_EQ(beaconAt(Beacon::nearRange + 0.01).detail, 0);
}

TEST(Beacon, ChangesForTheHerosOwnWeaponAlone) {
    EXPECT_TRUE(beaconAt(3, R"(, "weapon": "sword")").sharesWeapon);
    EXPECT_FALSE(beaconAt(3, R"(, "weapon": "bow")").sharesWeapon);
    EXPECT_FALSE(beaconAt(3).sharesWeapon);
}

TEST(Beacon, GrowsForAsLongAsTheAllysWordsShow) {
    Stage stage(allyAt(3, R"(, "script": [{"say": "Halt", "seconds": 1}])"));
    Speeches speeches;
    const auto sizeAfter = [&](Ticks ticks) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            stage.run(1);
            speeches.observe(sceneOf(stage));
        }
        return beaconsIn(sceneOf(stage), speeches).at(0).size;
    };

    EXPECT_EQ(sizeAfter(0), Beacon::largestSize);
    EXPECT_EQ(sizeAfter(10), Beacon::largestSize * Beacon::growthOfSpeaker);
    EXPECT_EQ(speeches.bubbles().at(0).words, "“Halt”");

    const Ticks left = speeches.bubbles().at(0).until - stage.simulation.world().now;
    EXPECT_GT(sizeAfter(left), Beacon::largestSize);
    EXPECT_EQ(sizeAfter(1), Beacon::largestSize);
}

}  // namespace
}  // namespace cinderpath
