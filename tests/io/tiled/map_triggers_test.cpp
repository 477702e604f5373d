/// Triggers, labels and lines, as a map's properties give them.
#include <gmock/gmock.h>

#include "io/tiled/written_maps.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(MapTriggers, EveryActionIsReadOnAPaintedMapAndOnAPlainOne) {
    const std::vector objects{
        area(1, "hall", R"("Opens": 2, "spawns": "AMBUSH", "wakes": ["brute#5"], "repeats": "true",
             "says": "Bones stir.", "gives": "Iron_Key, health_potion", "leads_to": "far")"),
        thing(2, "gate"),
        thing(3, "ghoul", "ambush"),
        thing(4, "barrel", "ambush"),
        thing(5, "brute", "ogre"),
        thing(6, "", "far")};

    for (const WrittenMap& written : {painted(objects), plain(objects)}) {
        const Level level = written.load().level;
        EXPECT_THAT(level.triggers, ElementsAre(Trigger{.name = "hall",
                                                        .repeats = true,
                                                        .opens = {"gate#2"},
                                                        .spawns = {"ghoul#3", "barrel#4"},
                                                        .wakes = {"ogre"},
                                                        .says = "Bones stir.",
                                                        .gives = {shippedKindId("iron_key"),
                                                                  shippedKindId("health_potion")},
                                                        .arrival = Vec2{6, 5}}));
        EXPECT_EQ(level.triggerAreas.at(0).name, "hall");
        EXPECT_THAT(written.findings(), IsEmpty());
    }
}

TEST(MapTriggers, AThingWithActionsWatchesItselfInTheWayThatSuitsIt) {
    const std::vector<std::pair<std::string, TriggerCause>> causes{
        {"iron_key", TriggerCause::Interact},  {"strongbox", TriggerCause::Interact},
        {"villager", TriggerCause::Interact},  {"door", TriggerCause::Interact},
        {"shoot_switch", TriggerCause::Shoot}, {"straw_target", TriggerCause::Shoot},
        {"ghoul", TriggerCause::AllDead},      {"urn", TriggerCause::AllDead}};

    for (const auto& [kind, cause] : causes) {
        EXPECT_EQ(
            onlyTriggerOf({thing(1, kind, "it", R"("gives": "bow")")}),
            (Trigger{
                .name = "it", .cause = cause, .watches = {"it"}, .gives = {shippedKindId("bow")}}))
            << kind;
    }
}

TEST(MapTriggers, AThingThatGoesOffOnEnterHasAnAreaAroundIt) {
    const Level level =
        painted({thing(5, "brute", "", R"("when": "Enter", "says": "Hush.")")}).load().level;

    EXPECT_THAT(level.triggers, ElementsAre(Trigger{.name = "brute#5", .says = "Hush."}));
    EXPECT_TRUE(isInside({6.2, 5}, level.triggerAreas.at(0).outline));
    EXPECT_FALSE(isInside({8, 5}, level.triggerAreas.at(0).outline));
}

TEST(MapTriggers, ALeversDoorsAndASpeakersWordsAreNoTrigger) {
    const Level level =
        painted({thing(1, "lever", "", R"("opens": 2)"), thing(2, "door", "west"),
                 thing(3, "sign", "", R"("says": "Keep out.", "label": "A notice")"),
                 thing(4, "bow", "", R"("says": "Still warm.")")})
            .load()
            .level;

    EXPECT_THAT(level.triggers, IsEmpty());
    EXPECT_THAT(level.placements.at(0).opens, ElementsAre("west"));
    EXPECT_THAT(level.placements.at(2).lines, ElementsAre("Keep out."));
    EXPECT_EQ(level.placements.at(2).label, "A notice");
    EXPECT_THAT(level.placements.at(3).lines, ElementsAre("Still warm."));
}

TEST(MapTriggers, ADialogueGivesItsLines) {
    GameData data = shippedData();
    data.catalog.addDialogue({"greeting_of_test", {"One.", "Two."}});
    const ScratchFolder folder;
    const WrittenMap map = painted({thing(1, "smith", "", R"("dialogue": "Greeting_of_test")")});

    EXPECT_THAT(loadMap(folder.write("map.tmj", map.text()), data.catalog, data.conventions)
                    .level.placements.at(0)
                    .lines,
                ElementsAre("One.", "Two."));
}

TEST(MapTriggers, WhatIsNotSetMeansNothing) {
    const std::string unset = R"("opens": 0, "spawns": "", "wakes": [], "when": "", "says": " ",
        "repeats": false, "gives": "", "leads_to": "", "map": "", "label": "")";
    const WrittenMap map = painted(
        {thing(1, "door", "", unset + R"(, "key": "")"),
         thing(3, "ghoul", "", unset + R"(, "facing": "", "tag": "", "asleep": false)"),
         thing(5, "anvil", "", R"("facing": "")"), thing(7, "light", "", R"("colour": "")")},
        R"("mood": "", "scripts": "", "music": "")");

    EXPECT_THAT(map.findings(), IsEmpty());
    EXPECT_THAT(map.load().level.triggers, IsEmpty());
    EXPECT_EQ(map.load().art.music, painted({}).load().art.music);
}

TEST(MapTriggers, AnAreaWatchesWhatIsInItButNotWhatItSpawns) {
    const auto watchesOf = [](const std::string& when) {
        return onlyTriggerOf({thing(1, "ghoul", "near"), thing(2, "ghoul", "next wave"),
                              thing(3, "villager", "friend"), thing(4, "urn", "pot"),
                              thing(5, "lever", "handle"), thing(9, "ghoul", "outside"),
                              area(10, "", R"("spawns": "next wave", "when": ")" + when + '"', 6)})
            .watches;
    };

    EXPECT_THAT(watchesOf("all_dead"), ElementsAre("near"));
    EXPECT_THAT(watchesOf("interact"), ElementsAre("friend", "handle"));
    EXPECT_THAT(watchesOf("shoot"), ElementsAre("near", "friend", "pot"));
}

TEST(MapTriggers, OneThatWatchesNeedsNoAreaAndGivesNoSignalOnEntering) {
    const Level level = painted({thing(1, "ghoul", "pair"), thing(2, "imp", "pair"),
                                 thing(3, "trigger", "", R"("watches": "pair", "says": "Calm.")"),
                                 area(4, "won", R"("watches": 1)"),
                                 thing(5, "brute", "", R"("dormant_until": "Won")")})
                            .load()
                            .level;

    EXPECT_THAT(level.triggerAreas, IsEmpty());
    EXPECT_EQ(level.triggers.at(0), (Trigger{.name = "trigger#3",
                                             .cause = TriggerCause::AllDead,
                                             .watches = {"ghoul#1", "imp#2"},
                                             .says = "Calm."}));
    EXPECT_EQ(level.placements.at(2).dormantUntil, "won");
}

TEST(MapTriggers, WhatAPawnIsDormantUntilMayBeAnIdAsTextUnlessThatIsAName) {
    const Level level = painted({thing(1, "imp", "", R"("dormant_until": "3")"),
                                 thing(2, "imp", "", R"("dormant_until": "1")"),
                                 thing(3, "lever", "handle"), area(4, "1")})
                            .load()
                            .level;

    EXPECT_EQ(level.placements.at(0).dormantUntil, "handle");
    EXPECT_EQ(level.placements.at(1).dormantUntil, "1");
}

TEST(MapTriggers, OneWithNoAreaIsForAScriptToSetOff) {
    const ScratchFolder folder;
    folder.write("acts.json", R"({"a": [{"signal": "called"}]})");
    const LoadedMap map = painted({thing(1, "trigger", "called", R"("says": "A")"),
                                   thing(2, "trigger", "forgotten", R"("says": "B")"),
                                   thing(3, "imp", "", R"("tag": "a")")},
                                  R"("scripts": "acts.json")")
                              .load(folder);

    EXPECT_EQ(map.level.triggers.at(0), (Trigger{.name = "called", .says = "A"}));
    EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("object 2 'forgotten' never goes off")));
}

TEST(MapTriggers, AreasWithOneNameAreOneTrigger) {
    const Level level =
        painted({area(1, "hall", R"("opens": 3)"), area(2, "hall", R"("opens": "4, 3")"),
                 thing(3, "door"), thing(4, "door")})
            .load()
            .level;

    EXPECT_THAT(level.triggers,
                ElementsAre(Trigger{.name = "hall", .opens = {"door#3", "door#4"}}));
    EXPECT_EQ(level.triggerAreas.size(), 2);
}

TEST(MapTriggers, AnAreaGivesWayToAThingOfItsName) {
    const LoadedMap map =
        painted({area(1, "boss", R"("says": "A")"), thing(2, "ghoul", "boss", R"("says": "B")")})
            .load();

    EXPECT_EQ(map.level.triggers.at(0).name, "boss");
    EXPECT_EQ(map.level.triggers.at(1).name, "trigger#1");
    EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("gives the signal 'trigger#1'")));
}

TEST(MapTriggers, OneThatCouldNeverGoOffIsAnError) {
    EXPECT_THAT(errorOfPainted({area(1, "a", R"("when": "all_dead")")}),
                HasSubstr("no monster is in its"));
    EXPECT_THAT(errorOfPainted({thing(1, "door", "", R"("when": "shoot")")}),
                HasSubstr("'shoot' never happens to a door"));
    EXPECT_THAT(errorOfPainted({thing(1, "ghoul", "", R"("spawns": 1)")}),
                HasSubstr("wakes itself"));
    EXPECT_THAT(errorOfPainted({thing(1, "ghoul"), area(2, "", R"("watches": 1, "wakes": 1)")}),
                HasSubstr("waits for what it spawns or wakes"));
    EXPECT_THAT(
        errorOfPainted({thing(1, "ghoul"), thing(2, "bow"), area(3, "", R"("watches": [1, 2])")}),
        HasSubstr("say which is meant with 'when'"));
}

TEST(MapTriggers, ALooseSwitchCannotBeSpawnedSinceTheGameWouldNotHoldItBack) {
    const ScratchFolder folder;
    folder.write("props/rolling_switch.json",
                 R"({"name": "Switch", "radius": 0.3, "loose": true, "switch": true})");
    const GameData data = readGameData(sourceFolder() / "data", {&folder.path(), 1});
    const std::filesystem::path file = folder.write(
        "map.tmj", painted({thing(1, "rolling_switch"), area(2, "", R"("spawns": 1)")}).text());

    EXPECT_THAT(inputErrorOf([&] { loadMap(file, data.catalog, data.conventions); }),
                HasSubstr("'spawns' of object 2: object 1 is not a pawn"));
}

}  // namespace
}  // namespace cinderpath
