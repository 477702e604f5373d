/// Gates and statues, and the levers, triggers and scripts that move them.
#include <gmock/gmock.h>

#include "check/three_rooms.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Gates, ALeverOpensItsGateButNotFromBehindIt) {
    Sketch map = threeRooms();
    map.put("bars", "gate", secondDoorway);
    EXPECT_THAT(map.why("prize"), EndsWith("behind the gate 'bars', which is opened by nothing"));

    map.put("inner", "lever", lastRoom).opens = {"bars"};
    EXPECT_THAT(map.errors(), ElementsAre("lever_behind_its_gate inner", "unreachable prize"));
    EXPECT_THAT(map.why("inner"), HasSubstr("the gate 'bars', which is opened by this very lever"));

    map.put("outer", "lever", hall).opens = {"bars"};
    EXPECT_THAT(map.findings(), IsEmpty());
}

TEST(Gates, EachCauseOfATriggerOpensAGateOnlyFromThisSide) {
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

TEST(Gates, AllDeadWaitsForTheLastOfThemToAppear) {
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

TEST(Gates, TheAreaRoundAThingWaitsUntilThatIsSpawned) {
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

TEST(Gates, AnAreaThatSpawnsItsNamesakeDoesNotWaitForIt) {
    Sketch map = threeRooms();
    map.put("ambush", "ghoul", lastRoom);
    map.addArea("ambush", cellAt(hall)).spawns = {"ambush"};
    EXPECT_THAT(map.findings(), IsEmpty());
}

TEST(Gates, AStatueBlocksADoorwayUntilItIsWoken) {
    Sketch map = threeRooms();
    map.put("statue", "sentinel", secondDoorway).dormantUntil = "lever";
    map.put("lever", "lever", hall);
    EXPECT_THAT(map.errors(), IsEmpty());

    map.level().placements.back().at = lastRoom;
    EXPECT_THAT(map.errors(), ElementsAre("lever_behind_its_gate lever", "unreachable prize"));
}

TEST(Gates, AGatekeeperPullsALeverOnceItsSignalHasCome) {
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

TEST(Gates, AScriptSetsATriggerOffUnlessAPatrolComesFirst) {
    Sketch map = threeRooms();
    map.put("bars", "gate", secondDoorway);
    map.addArea("cue", cellAt(lastRoom)).opens = {"bars"};
    map.put("crier", "villager", hall).script = {{.verb = Verb::Signal, .text = "cue"}};
    EXPECT_THAT(map.errors(), IsEmpty());

    PawnScript& script = map.level().placements.back().script;
    script.insert(script.begin(), {.verb = Verb::Patrol, .points = {hall, middleRoom}});
    EXPECT_THAT(map.errors(), ElementsAre("lever_behind_its_gate cue", "unreachable prize"));
}

TEST(Gates, ALongChainIsToldByItsEnds) {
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

}  // namespace
}  // namespace cinderpath
