/// Keys and links between a map's objects, on our maps and on other games'.
#include <gmock/gmock.h>

#include "io/tiled/written_maps.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(MapLocks, AKeyIsAnItemsIdOrALinkToAnItem) {
    for (const std::string value :
         {R"("bone_key")", R"("Bone_Key")", "2", R"("2")", R"("spare")"}) {
        const Level level =
            painted({thing(1, "door", "", R"("key": )" + value), thing(2, "bone_key", "spare")})
                .load()
                .level;
        EXPECT_EQ(level.placements.at(0).key, shippedKindId("bone_key")) << value;
    }

    EXPECT_THAT(errorOfPainted({thing(1, "door", "", R"("key": "iron key")")}),
                HasSubstr("'key' of object 1: unknown item 'iron key'; did you mean 'iron_key'?"));
    EXPECT_THAT(errorOfPainted({thing(1, "door", "", R"("key": 3)"), thing(3, "ghoul")}),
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
    EXPECT_THAT(errorOfPainted({thing(1, "ladder", "foot", R"("leads_to": "top")"),
                                thing(2, "ladder", "top", R"("leads_to": 1)"),
                                thing(3, "ladder", "top", R"("leads_to": 1)")}),
                HasSubstr("2 answer to it, such as object 2 'top' and object 3 'top'"));
    EXPECT_THAT(errorOfPainted(
                    {thing(1, "bow", "x"), thing(2, "urn", "x"), area(3, "", R"("opens": "x")")}),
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

    EXPECT_THAT(errorOfPainted(objects), HasSubstr("more than 1000000 links"));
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
