/// Which doors and props stop the hero, and which it walks round or breaks.
#include <gmock/gmock.h>

#include "check/three_rooms.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::IsEmpty;

TEST(Doors, APlainDoorAndACrateStopNobody) {
    Sketch map = threeRooms();
    map.put("door", "door", firstDoorway);
    map.put("crate", "crate", secondDoorway);
    EXPECT_THAT(map.findings(), IsEmpty());
}

TEST(Doors, ALockOrAGateThatLeavesAGapIsLeaky) {
    Sketch map({"#########",  //
                "#...#...#",  //
                "#@......#",  //
                "#.......#",  //
                "#...#...#",  //
                "#########"});
    map.put("key", "iron_key", hall);
    map.putLocked("upper", "iron_key", firstDoorway);
    EXPECT_THAT(map.warnings(), ElementsAre("leaky_door upper"));

    map.put("lower", "gate", {4.5, 3.5});
    EXPECT_THAT(map.warnings(), IsEmpty());
}

TEST(Doors, ADoorThatIsAskewOfItsGapIsLeakyButOneThatSticksOutIsNot) {
    Sketch map({"##########",  //
                "#........#",  //
                "#........#",  //
                "####..####",  //
                "#........#",  //
                "#@.......#",  //
                "##########"});
    Placement& gate = map.put("gate", "gate", {6, 4});
    gate.halfSize = {1, 0.5};
    EXPECT_THAT(map.warnings(), ElementsAre("leaky_door gate"));

    gate.at.x = 5;
    EXPECT_THAT(map.warnings(), IsEmpty());
}

TEST(Doors, AShortCutIsNotLeaky) {
    Sketch map({"#########",  //
                "#...#...#",  //
                "#@......#",  //
                "#...#...#",  //
                "#.#####.#",  //
                "#.#####.#",  //
                "#.......#",  //
                "#########"});
    map.put("gate", "gate", firstDoorway);
    EXPECT_THAT(map.warnings(), IsEmpty());
}

TEST(Doors, APropThatNeverBreaksStopsTheHero) {
    Sketch map = threeRooms();
    map.put("butt", "straw_target", secondDoorway);
    EXPECT_THAT(map.why("prize"),
                EndsWith("behind the straw target 'butt', which cannot be broken"));
}

TEST(Doors, APropThatOnlyFireHarmsNeedsFire) {
    Sketch map = threeRooms();
    Kind thorns = map.variant("crate", "thorns");
    thorns.pawn->resistances.shares = {1, 0, 1, 1};
    map.catalog.add(thorns);
    map.put("thorns", "thorns", secondDoorway);
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize"));

    map.put("bomb", "fire_bomb", hall);
    EXPECT_THAT(map.errors(), IsEmpty());
}

}  // namespace
}  // namespace cinderpath
