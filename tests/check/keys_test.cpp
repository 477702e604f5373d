/// Locked doors, and whether the hero can come by their keys.
#include <gmock/gmock.h>

#include "check/three_rooms.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

void addJailer(Sketch& map, Vec2 at, double chance) {
    Kind jailer = map.variant("ghoul", "jailer");
    jailer.pawn->drops = {{map.kind("iron_key"), chance}};
    map.catalog.add(jailer);
    map.put("jailer", "jailer", at);
}

TEST(Keys, TheCauseIsListedBeforeWhatFollowsFromIt) {
    Sketch map = threeRooms();
    map.putLocked("door", "iron_key", firstDoorway);
    map.put("key", "iron_key", middleRoom);
    EXPECT_THAT(map.errors(), ElementsAre("key_behind_its_door key", "unreachable prize"));
}

TEST(Keys, OpenTheirDoorsInTurn) {
    Sketch map = threeRooms();
    map.putLocked("inner", "brass_key", secondDoorway);
    map.put("brass", "brass_key", middleRoom);
    map.putLocked("outer", "iron_key", firstDoorway);
    map.put("iron", "iron_key", hall);
    EXPECT_THAT(map.findings(), IsEmpty());
}

TEST(Keys, AKeyBehindItsOwnDoorIsAnErrorThatNamesTheDoor) {
    Sketch map = threeRooms();
    map.putLocked("vault", "iron_key", secondDoorway);
    map.put("key", "iron_key", lastRoom);

    EXPECT_THAT(map.errors(), ElementsAre("key_behind_its_door key", "unreachable prize"));
    EXPECT_EQ(map.why("key"),
              "a key is behind its own door: it is behind the door 'vault', which needs this very "
              "iron key");
    EXPECT_THAT(map.why("prize"), HasSubstr("the door 'vault', which needs the iron key 'key'"));
}

TEST(Keys, SoIsOneInTheDoorwayOrJustPastAThinDoor) {
    for (const double halfWidth : {0.5, 0.05}) {
        Sketch map = threeRooms();
        map.putLocked("vault", "iron_key", secondDoorway).halfSize.x = halfWidth;
        map.put("key", "iron_key", secondDoorway + Vec2{0.15, 0});
        EXPECT_THAT(map.errors(), ElementsAre("key_behind_its_door key", "unreachable prize"));
    }
}

TEST(Keys, ASpareKeyOrAnotherWayRoundMendsThat) {
    Sketch spare = threeRooms();
    spare.putLocked("vault", "iron_key", secondDoorway);
    spare.put("key", "iron_key", lastRoom);
    Sketch round = spare;

    spare.put("spare", "iron_key", hall);
    round.putLadders("ladder", hall, {10.5, 3.5}, false);
    EXPECT_THAT(spare.errors(), IsEmpty());
    EXPECT_THAT(round.errors(), IsEmpty());
}

TEST(Keys, TwoKeysBehindEachOthersDoorsAreToldAsOneCircle) {
    Sketch map({"###########",  //
                "#..#...#..#",  //
                "#....@....#",  //
                "###########"});
    map.putLocked("west", "iron_key", {3.5, 2.5});
    map.putLocked("east", "brass_key", {7.5, 2.5});
    map.put("brass", "brass_key", {1.5, 1.5});
    map.put("iron", "iron_key", {9.5, 1.5});

    EXPECT_THAT(map.errors(), ElementsAre("key_behind_its_door brass", "key_behind_its_door iron"));
    EXPECT_THAT(map.why("iron"),
                EndsWith("behind the door 'east', which needs the brass key 'brass', which is "
                         "behind the door 'west', which needs this very iron key"));
}

TEST(Keys, ADoorWhoseKeyIsInHandIsNotBlamedForAGateBeforeIt) {
    Sketch map = threeRooms();
    map.put("key", "iron_key", hall);
    map.put("gate", "gate", firstDoorway);
    map.putLocked("vault", "iron_key", secondDoorway);
    EXPECT_THAT(map.why("prize"), EndsWith("behind the gate 'gate', which is opened by nothing"));
}

TEST(Keys, ALockWhoseKeyIsNowhereIsAnErrorUnlessTheHeroBringsIt) {
    Sketch map = threeRooms();
    map.putLocked("vault", "iron_key", secondDoorway);
    map.put("wrong", "brass_key", hall);
    EXPECT_THAT(map.errors(), ElementsAre("no_key vault", "unreachable prize"));

    map.review.itemsBrought = {map.kind("iron_key")};
    EXPECT_THAT(map.findings(), IsEmpty());
}

TEST(Keys, ThatIsOnlyAWarningIfALeverOpensIt) {
    Sketch map = threeRooms();
    map.putLocked("vault", "iron_key", secondDoorway);
    map.put("lever", "lever", hall).opens = {"vault"};
    EXPECT_THAT(map.errors(), IsEmpty());
    EXPECT_THAT(map.warnings(), ElementsAre("no_key vault"));
}

TEST(Keys, AKeyThatIsDroppedCountsOnlyIfThatIsCertain) {
    Sketch sure = threeRooms();
    sure.putLocked("vault", "iron_key", secondDoorway);
    Sketch unsure = sure;
    Sketch inside = sure;

    addJailer(sure, hall, 1);
    addJailer(unsure, hall, 0.9);
    addJailer(inside, lastRoom, 1);
    EXPECT_THAT(sure.errors(), IsEmpty());
    EXPECT_THAT(unsure.why("vault"), EndsWith("the jailer 'jailer' is not sure to drop one"));
    EXPECT_THAT(inside.errors(), ElementsAre("key_behind_its_door jailer", "unreachable prize"));
}

TEST(Keys, AKeyMayBeGivenOrSpawned) {
    Sketch given = threeRooms();
    given.putLocked("vault", "iron_key", secondDoorway);
    Sketch spawned = given;

    given.put("box", "strongbox", hall);
    given.addTrigger("box", TriggerCause::Interact, {"box"}).gives = {given.kind("iron_key")};
    spawned.put("key", "iron_key", hall);
    spawned.addArea("plate", cellAt(middleRoom)).spawns = {"key"};
    EXPECT_THAT(given.findings(), IsEmpty());
    EXPECT_THAT(spawned.findings(), IsEmpty());

    given.level().placements.back().at = lastRoom;
    spawned.level().triggerAreas.back().outline = cellAt(lastRoom).corners();
    EXPECT_THAT(given.errors(), ElementsAre("key_behind_its_door box", "unreachable prize"));
    EXPECT_THAT(spawned.why("key"),
                EndsWith("is spawned by the trigger 'plate', which is behind the door 'vault', "
                         "which needs this very iron key"));
}

}  // namespace
}  // namespace cinderpath
