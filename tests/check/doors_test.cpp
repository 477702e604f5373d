#include <gmock/gmock.h>

#include "sketch.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Vec2 hall{2.5, 1.5};
constexpr Vec2 firstDoorway{4.5, 2.5};
constexpr Vec2 middleRoom{6.5, 1.5};
constexpr Vec2 secondDoorway{8.5, 2.5};
constexpr Vec2 lastRoom{11.5, 1.5};

/// With a potion called "prize" in the last.
Sketch threeRooms() {
    Sketch map({"##############",  //
                "#...#...#....#",  //
                "#@...........#",  //
                "#...#...#....#",  //
                "##############"});
    map.put("prize", "health_potion", {11.5, 3.5});
    return map;
}

Box cellAt(Vec2 centre) {
    return Box::around(centre, {0.5, 0.5});
}

void addJailer(Sketch& map, Vec2 at, double chance) {
    Kind jailer = map.variant("ghoul", "jailer");
    jailer.pawn->drops = {{map.kind("iron_key"), chance}};
    map.catalog.add(jailer);
    map.put("jailer", "jailer", at);
}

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

TEST(Doors, TheCauseIsListedBeforeWhatFollowsFromIt) {
    Sketch map = threeRooms();
    map.putLocked("door", "iron_key", firstDoorway);
    map.put("key", "iron_key", middleRoom);
    EXPECT_THAT(map.errors(), ElementsAre("key_behind_its_door key", "unreachable prize"));
}

TEST(Doors, APropThatNeverBreaksDoes) {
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

TEST(Doors, KeysOpenTheirDoorsInTurn) {
    Sketch map = threeRooms();
    map.putLocked("inner", "brass_key", secondDoorway);
    map.put("brass", "brass_key", middleRoom);
    map.putLocked("outer", "iron_key", firstDoorway);
    map.put("iron", "iron_key", hall);
    EXPECT_THAT(map.findings(), IsEmpty());
}

TEST(Doors, AKeyBehindItsOwnDoorIsAnErrorThatNamesTheDoor) {
    Sketch map = threeRooms();
    map.putLocked("vault", "iron_key", secondDoorway);
    map.put("key", "iron_key", lastRoom);

    EXPECT_THAT(map.errors(), ElementsAre("key_behind_its_door key", "unreachable prize"));
    EXPECT_EQ(map.why("key"),
              "a key is behind its own door: it is behind the door 'vault', which needs this very "
              "iron key");
    EXPECT_THAT(map.why("prize"), HasSubstr("the door 'vault', which needs the iron key 'key'"));
}

TEST(Doors, SoIsOneInTheDoorwayOrJustPastAThinDoor) {
    for (const double halfWidth : {0.5, 0.05}) {
        Sketch map = threeRooms();
        map.putLocked("vault", "iron_key", secondDoorway).halfSize.x = halfWidth;
        map.put("key", "iron_key", secondDoorway + Vec2{0.15, 0});
        EXPECT_THAT(map.errors(), ElementsAre("key_behind_its_door key", "unreachable prize"));
    }
}

TEST(Doors, ASpareKeyOrAnotherWayRoundMendsThat) {
    Sketch spare = threeRooms();
    spare.putLocked("vault", "iron_key", secondDoorway);
    spare.put("key", "iron_key", lastRoom);
    Sketch round = spare;

    spare.put("spare", "iron_key", hall);
    round.putLadders("ladder", hall, {10.5, 3.5}, false);
    EXPECT_THAT(spare.errors(), IsEmpty());
    EXPECT_THAT(round.errors(), IsEmpty());
}

TEST(Doors, TwoKeysBehindEachOthersDoorsAreToldAsOneCircle) {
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

TEST(Doors, ALongChainIsToldByItsEnds) {
    Sketch map({"@" + std::string(40, '.')});
    for (int gate = 0; gate < 9; ++gate) {
        const std::string name = std::to_string(gate);
        map.put("g" + name, "gate", {4.5 + 4 * gate, 0.5});
        map.put("l" + name, "lever", {6.5 + 4 * gate, 0.5}).opens = {"g" +
                                                                     std::to_string(gate + 1)};
    }

    EXPECT_THAT(map.why("l8"), HasSubstr("it is behind the gate 'g8'"));
    EXPECT_THAT(map.why("l8"),
                HasSubstr("the lever 'l6', which in the end is behind the gate 'g1'"));
    EXPECT_THAT(map.why("l8"), EndsWith("the gate 'g0', which is opened by nothing"));
}

TEST(Doors, ADoorWhoseKeyIsInHandIsNotBlamedForAGateBeforeIt) {
    Sketch map = threeRooms();
    map.put("key", "iron_key", hall);
    map.put("gate", "gate", firstDoorway);
    map.putLocked("vault", "iron_key", secondDoorway);
    EXPECT_THAT(map.why("prize"), EndsWith("behind the gate 'gate', which is opened by nothing"));
}

TEST(Doors, ALockWhoseKeyIsNowhereIsAnErrorUnlessTheHeroBringsIt) {
    Sketch map = threeRooms();
    map.putLocked("vault", "iron_key", secondDoorway);
    map.put("wrong", "brass_key", hall);
    EXPECT_THAT(map.errors(), ElementsAre("no_key vault", "unreachable prize"));

    map.review.itemsBrought = {map.kind("iron_key")};
    EXPECT_THAT(map.findings(), IsEmpty());
}

TEST(Doors, ThatIsOnlyAWarningIfALeverOpensIt) {
    Sketch map = threeRooms();
    map.putLocked("vault", "iron_key", secondDoorway);
    map.put("lever", "lever", hall).opens = {"vault"};
    EXPECT_THAT(map.errors(), IsEmpty());
    EXPECT_THAT(map.warnings(), ElementsAre("no_key vault"));
}

TEST(Doors, AKeyThatIsDroppedCountsOnlyIfThatIsCertain) {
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

TEST(Doors, AKeyMayBeGivenOrSpawned) {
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

TEST(Doors, ALeverOpensItsGateButNotFromBehindIt) {
    Sketch map = threeRooms();
    map.put("bars", "gate", secondDoorway);
    EXPECT_THAT(map.why("prize"), EndsWith("behind the gate 'bars', which is opened by nothing"));

    map.put("inner", "lever", lastRoom).opens = {"bars"};
    EXPECT_THAT(map.errors(), ElementsAre("lever_behind_its_gate inner", "unreachable prize"));
    EXPECT_THAT(map.why("inner"), HasSubstr("the gate 'bars', which is opened by this very lever"));

    map.put("outer", "lever", hall).opens = {"bars"};
    EXPECT_THAT(map.findings(), IsEmpty());
}

TEST(Doors, EachCauseOfATriggerOpensAGateOnlyFromThisSide) {
    for (const auto& [cause, kind] : {std::pair(TriggerCause::Interact, "villager"),
                                      std::pair(TriggerCause::Shoot, "straw_target"),
                                      std::pair(TriggerCause::AllDead, "ghoul")}) {
        Sketch map = threeRooms();
        map.put("bars", "gate", secondDoorway);
        map.addTrigger("cue", cause, {"watched"}).opens = {"bars"};
        map.put("watched", kind, hall);
        EXPECT_THAT(map.errors(), IsEmpty()) << kind;

        map.level().placements.back().at = lastRoom;
        EXPECT_THAT(map.errors(), ElementsAre("lever_behind_its_gate cue", "unreachable prize"))
            << kind;
    }
}

TEST(Doors, AllDeadWaitsForTheLastOfThemToAppear) {
    Sketch map = threeRooms();
    map.put("bars", "gate", secondDoorway);
    map.put("first", "ghoul", hall);
    map.put("second", "ghoul", middleRoom);
    map.addTrigger("cleared", TriggerCause::AllDead, {"first", "second"}).opens = {"bars"};
    map.addArea("ambush", cellAt(hall)).spawns = {"second"};
    EXPECT_THAT(map.findings(), IsEmpty());

    map.level().triggerAreas.back().outline = cellAt({0.5, 0.5}).corners();
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize", "never_spawned second"));
    EXPECT_THAT(map.warnings(), ElementsAre("never_triggered cleared", "never_triggered ambush"));
}

TEST(Doors, TheAreaRoundAThingWaitsUntilThatIsSpawned) {
    Sketch map = threeRooms();
    map.put("bars", "gate", secondDoorway);
    map.put("ghost", "smith", hall);
    map.addArea("ghost", cellAt(hall)).opens = {"bars"};
    map.addArea("plate", cellAt(middleRoom)).spawns = {"ghost"};
    EXPECT_THAT(map.findings(), IsEmpty());

    map.level().triggerAreas.back().outline = cellAt(lastRoom).corners();
    EXPECT_THAT(map.why("prize"),
                HasSubstr("which waits on the smith 'ghost', which is spawned by the trigger "
                          "'plate', which is behind the gate 'bars'"));
}

TEST(Doors, AnAreaThatSpawnsItsNamesakeDoesNotWaitForIt) {
    Sketch map = threeRooms();
    map.put("ambush", "ghoul", lastRoom);
    map.addArea("ambush", cellAt(hall)).spawns = {"ambush"};
    EXPECT_THAT(map.findings(), IsEmpty());
}

TEST(Doors, AStatueBlocksADoorwayUntilItIsWoken) {
    Sketch map = threeRooms();
    map.put("statue", "sentinel", secondDoorway).dormantUntil = "lever";
    map.put("lever", "lever", hall);
    EXPECT_THAT(map.errors(), IsEmpty());

    map.level().placements.back().at = lastRoom;
    EXPECT_THAT(map.errors(), ElementsAre("lever_behind_its_gate lever", "unreachable prize"));
}

TEST(Doors, AGatekeeperPullsALeverOnceItsSignalHasCome) {
    Sketch map = threeRooms();
    map.put("bars", "gate", secondDoorway);
    map.put("lever", "lever", lastRoom).opens = {"bars"};
    map.put("keeper", "villager", {10.5, 3.5}).script = {{.verb = Verb::WaitFor, .text = "porch"},
                                                         {.verb = Verb::Use, .text = "lever"}};
    EXPECT_THAT(map.errors(), ElementsAre("lever_behind_its_gate lever", "unreachable prize"));

    map.level().triggerAreas.push_back({"porch", cellAt(middleRoom).corners()});
    EXPECT_THAT(map.errors(), IsEmpty());

    map.level().placements.back().at = hall;
    EXPECT_THAT(map.errors(), ElementsAre("lever_behind_its_gate lever", "unreachable prize"));
}

TEST(Doors, AScriptSetsATriggerOffUnlessAPatrolComesFirst) {
    Sketch map = threeRooms();
    map.put("bars", "gate", secondDoorway);
    map.addArea("cue", cellAt(lastRoom)).opens = {"bars"};
    map.put("crier", "villager", hall).script = {{.verb = Verb::Signal, .text = "cue"}};
    EXPECT_THAT(map.errors(), IsEmpty());

    PawnScript& script = map.level().placements.back().script;
    script.insert(script.begin(), {.verb = Verb::Patrol, .points = {hall, middleRoom}});
    EXPECT_THAT(map.errors(), ElementsAre("lever_behind_its_gate cue", "unreachable prize"));
}

}  // namespace
}  // namespace cinderpath
