/// Triggers, locks, labels and lines, as a map's properties give them.
#include <gmock/gmock.h>

#include "written_maps.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

KindId kindOf(std::string_view id) {
    return shippedData().catalog.findKind(id).value();
}

Trigger onlyTriggerOf(std::vector<std::string> objects) {
    const LoadedMap map = painted(std::move(objects)).load();
    EXPECT_THAT(map.warnings, IsEmpty());
    EXPECT_EQ(map.level.triggers.size(), 1);
    return map.level.triggers.at(0);
}

std::string errorOf(std::vector<std::string> objects) {
    return inputErrorOf([&] { painted(std::move(objects)).load(); });
}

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
        EXPECT_THAT(level.triggers,
                    ElementsAre(Trigger{.name = "hall",
                                        .repeats = true,
                                        .opens = {"gate#2"},
                                        .spawns = {"ghoul#3", "barrel#4"},
                                        .wakes = {"ogre"},
                                        .says = "Bones stir.",
                                        .gives = {kindOf("iron_key"), kindOf("health_potion")},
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
            (Trigger{.name = "it", .cause = cause, .watches = {"it"}, .gives = {kindOf("bow")}}))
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
    EXPECT_THAT(errorOf({area(1, "a", R"("when": "all_dead")")}),
                HasSubstr("no monster is in its"));
    EXPECT_THAT(errorOf({thing(1, "door", "", R"("when": "shoot")")}),
                HasSubstr("'shoot' never happens to a door"));
    EXPECT_THAT(errorOf({thing(1, "ghoul", "", R"("spawns": 1)")}), HasSubstr("wakes itself"));
    EXPECT_THAT(errorOf({thing(1, "ghoul"), area(2, "", R"("watches": 1, "wakes": 1)")}),
                HasSubstr("waits for what it spawns or wakes"));
    EXPECT_THAT(errorOf({thing(1, "ghoul"), thing(2, "bow"), area(3, "", R"("watches": [1, 2])")}),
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

TEST(MapLocks, AKeyIsAnItemsIdOrALinkToAnItem) {
    for (const std::string value :
         {R"("bone_key")", R"("Bone_Key")", "2", R"("2")", R"("spare")"}) {
        const Level level =
            painted({thing(1, "door", "", R"("key": )" + value), thing(2, "bone_key", "spare")})
                .load()
                .level;
        EXPECT_EQ(level.placements.at(0).key, kindOf("bone_key")) << value;
    }

    EXPECT_THAT(errorOf({thing(1, "door", "", R"("key": "iron key")")}),
                HasSubstr("'key' of object 1: unknown item 'iron key'; did you mean 'iron_key'?"));
    EXPECT_THAT(errorOf({thing(1, "door", "", R"("key": 3)"), thing(3, "ghoul")}),
                HasSubstr("object 3 is not an item"));
}

TEST(MapLinks, TheVerySpellingComesFirst) {
    const auto opensOf = [](const std::string& name) {
        return onlyTriggerOf({thing(1, "door", "West"), thing(2, "door", "west"),
                              thing(3, "door", "low, dark"),
                              area(4, "", R"("opens": ")" + name + '"')})
            .opens;
    };

    EXPECT_THAT(opensOf("west"), ElementsAre("west"));
    EXPECT_THAT(opensOf("WEST"), ElementsAre("West", "west"));
    EXPECT_THAT(opensOf("low, dark"), ElementsAre("low, dark"));
}

TEST(MapLinks, ASharedNameIsToldAsShared) {
    EXPECT_THAT(errorOf({thing(1, "ladder", "foot", R"("leads_to": "top")"),
                         thing(2, "ladder", "top", R"("leads_to": 1)"),
                         thing(3, "ladder", "top", R"("leads_to": 1)")}),
                HasSubstr("2 answer to it, such as object 2 'top' and object 3 'top'"));
    EXPECT_THAT(
        errorOf({thing(1, "bow", "x"), thing(2, "urn", "x"), area(3, "", R"("opens": "x")")}),
        HasSubstr("none of the 2 objects named 'x' is a door"));
}

TEST(MapLinks, TwoEndsWithOneNameLeadToEachOther) {
    const Level level = painted({thing(1, "ladder", "shaft", R"("leads_to": "shaft")"),
                                 thing(2, "ladder", "shaft", R"("leads_to": "Shaft")")})
                            .load()
                            .level;

    EXPECT_EQ(level.placements.at(0).leadsTo, "ladder#2");
    EXPECT_EQ(level.placements.at(1).leadsTo, "ladder#1");
}

TEST(MapLinks, ThoseThatMultiplyPastTheLimitAreRefused) {
    std::vector<std::string> objects;
    for (int id = 1; id <= 1001; ++id) {
        objects.push_back(thing(id, "door", "all", R"("opens": "all")", R"("x": 1, "y": 1)"));
    }

    EXPECT_THAT(errorOf(objects), HasSubstr("more than 1000000 links"));
}

TEST(MapLinks, ATemplatesMapCountsFromTheTemplatesFolder) {
    const ScratchFolder folder;
    folder.write("kit/way.tj", R"({"type": "template", "object": {"type": "trigger", "width": 1,
        "height": 1, "properties": {"map": "..\\far\\cellar.tmj", "leads_to": "stairs"}}})");
    const Level level =
        painted({R"({"id": 1, "x": 1, "y": 1, "template": "kit/way.tj"})"}).load(folder).level;

    EXPECT_THAT(
        level.triggers,
        ElementsAre(Trigger{.name = "trigger#1", .map = "far/cellar.tmj", .leadsTo = "stairs"}));
}

TEST(OtherGamesMap, ItsOwnUseOfOurNamesOnlyWarns) {
    const WrittenMap map = plain(
        {thing(1, "door", "", R"("key": "ruby", "map": "house", "opens": true, "when": 3)"),
         thing(2, "door", "", R"("key": 77, "map": "inn.json")"),
         thing(3, "sign", "", R"("text": "Hello", "collides": true)",
               R"("x": 9, "y": 9, "width": 1, "height": 1)"),
         thing(4, "key", "", R"("opens": "vault")"),
         area(5, "",
              R"("spawns": 30, "when": "night", "says": 12, "gives": "xp", "wakes": {"a": 1})"),
         thing(6, "trigger", "cutscene", R"("watches": "player", "repeats": "daily")")},
        R"("scripts": "main.lua", "mood": 4)");
    const Level level = map.load().level;

    EXPECT_THAT(level.triggers, testing::Each(testing::Field(&Trigger::map, "")));
    ASSERT_EQ(level.placements.size(), 2);
    EXPECT_EQ(level.placements[0].key, std::nullopt);
    EXPECT_EQ(level.placements[1].key, std::nullopt);
    EXPECT_TRUE(level.terrain.isSolidAt({9.5, 9.5}));
    EXPECT_THAT(map.findings(), testing::AllOf(testing::Contains(HasSubstr("unknown item 'ruby'")),
                                               testing::Each(testing::StartsWith("warning"))));
}

TEST(OtherGamesMap, ItsPortalMayStandInAWall) {
    const LoadedMap map =
        plain({thing(1, "portal", "", R"("map": "inn.json")"),
               thing(2, "wall", "", "", R"("x": 0, "y": 0, "width": 2, "height": 9)")})
            .load();

    EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("is in a wall")));
}

TEST(OtherGamesMap, AProjectsDefaultDoesNotMakeItsLadderOurs) {
    const ScratchFolder folder;
    folder.write("a.tiled-project", R"({"propertyTypes": [{"name": "ladder", "type": "class",
        "members": [{"name": "leads_to", "type": "object", "value": 0}]}]})");

    EXPECT_THAT(plain({thing(1, "ladder")}).load(folder).level.placements, IsEmpty());
}

TEST(PlainMapOfOurs, ALinkToALadderThatLeadsNowhereSaysSo) {
    const WrittenMap map = plain({thing(1, "ladder", "", R"("leads_to": 2)"), thing(2, "ladder")});

    EXPECT_THAT(inputErrorOf([&] { map.load(); }),
                HasSubstr("object 2 is only a picture of a ladder"));
}

TEST(PlainMapOfOurs, ABrokenLinkIsAnErrorThatDoesNotStopPlay) {
    const WrittenMap map =
        plain({thing(1, "iron_key", "", R"("spawns": "ambsh")"), thing(2, "ghoul", "ambush")});

    EXPECT_THAT(map.load().warnings, ElementsAre(HasSubstr("did you mean 'ambush'?")));
    EXPECT_THAT(map.findings(), ElementsAre(testing::StartsWith("error missing_object 1")));
}

}  // namespace
}  // namespace cinderpath
