/// What a review finds in a map's files, and where it says to look.
#include <gmock/gmock.h>

#include "content/look/scenery.h"
#include "io/tiled/inspect_map.h"
#include "io/tiled/written_maps.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST(Review, OneRunTellsOfEveryErrorWhereLoadingStopsAtTheFirst) {
    const WrittenMap map = painted({thing(1, "lever", "", R"("opens": "99, nowhere")"),
                                    thing(2, "ghoul", "", R"("asleep": "deeply", "facing": "up")"),
                                    thing(3, "smith", "", R"("dialogue": "nothing_at_all")"),
                                    thing(4, "light", "", R"("radius": "wide", "flicker": 7)"),
                                    thing(5, "anvil", "", R"("facing": 90)"),
                                    thing(6, "imp", "", R"("tag": "a", "dormant_until": "never")"),
                                    thing(7, "ladder"), area(8, "", R"("wakes": 1)")},
                                   R"("mood": "jolly", "hero_brings": "iron_key, cheese")");

    EXPECT_THAT(
        map.findings(),
        ElementsAre(isFinding("error wrong_value 0", "unknown mood"),
                    isFinding("error wrong_value 0", "unknown item 'cheese'"),
                    isFinding("error missing_object 1", "'opens': there is no object 99"),
                    isFinding("error missing_object 1", "unknown door 'nowhere'"),
                    isFinding("error wrong_type 2", R"(true or false, found the text "deeply")"),
                    isFinding("error wrong_value 2", "unknown facing 'up'"),
                    isFinding("error missing_dialogue 3", "nothing_at_all"),
                    isFinding("error wrong_type 4", "expected a number"),
                    isFinding("error wrong_value 4", "from 0 to 1"),
                    isFinding("error wrong_type 5", "expected text, found 90"),
                    isFinding("error missing_script 6", "no 'scripts'"),
                    isFinding("error missing_signal 6", "'never'"),
                    isFinding("error wrong_link 7", "needs 'leads_to'"),
                    isFinding("error wrong_link 8", "object 1 is not a pawn")));
    EXPECT_THAT(map.review().itemsBrought, ElementsAre(shippedData().catalog.findKind("iron_key")));
    EXPECT_THAT(inputErrorOf([&] { map.load(); }), HasSubstr("there is no object 99"));
}

TEST(Review, AValueInQuotesIsTheSameAsACleanOne) {
    const MapReview review = painted({thing(1, "ghoul", "", R"("asleep": "True")"),
                                      thing(2, "light", "", R"("radius": "3.5")")})
                                 .review();

    EXPECT_THAT(review.findings, IsEmpty());
    EXPECT_TRUE(review.map.level.placements.at(0).isAsleep);
    EXPECT_EQ(review.map.art.scenery->lamps.at(0).glow.radius, 3.5F);
}

TEST(Review, AFindingSaysWhereToLook) {
    const WrittenMap map =
        painted({thing(1, "door"), thing(2, "lever", "handle", R"("opens": 9)")});
    const MapSite site = map.review().findings.at(0).site;

    EXPECT_THAT(site.file, testing::EndsWith("map.tmj"));
    EXPECT_EQ(site.line, 4);
    EXPECT_EQ(site.column, map.objects[1].find('9') + 1);
    EXPECT_EQ(site.layer, "things");
    EXPECT_EQ(site.objectId, 2);
    EXPECT_EQ(site.name, "handle");
    EXPECT_EQ(site.className, "lever");
    EXPECT_EQ(site.at, (Vec2{2, 5}));
}

TEST(Review, AFaultInATemplateIsPlacedThereAndNamesEachObject) {
    const ScratchFolder folder;
    folder.write("a.tj", R"({"type": "template", "object": {"type": "door",
                             "properties": {"key": "rusty"}}})");
    const MapReview review = painted({R"({"id": 1, "x": 1, "y": 1, "template": "a.tj"})",
                                      R"({"id": 2, "x": 3, "y": 1, "template": "a.tj"})"})
                                 .review(folder);

    ASSERT_EQ(review.findings.size(), 2);
    const MapSite& site = review.findings[1].site;
    EXPECT_THAT(site.file, testing::EndsWith("a.tj"));
    EXPECT_EQ(site.line, 2);
    EXPECT_EQ(site.objectId, 2);
    EXPECT_EQ(site.layer, "things");
}

TEST(Review, EachPartOfTheLevelHasItsSite) {
    const MapReview review =
        painted({thing(1, "anvil"), thing(2, "ghoul", "", "", R"("x": 0, "y": 9)"),
                 area(3, "z", R"("says": "Z")"), thing(4, "bow", "a", R"("wakes": 2)"),
                 thing(5, "", "start")})
            .review();
    const auto hasId = [](int id) { return testing::Field(&MapSite::objectId, id); };

    EXPECT_THAT(review.placementSites, ElementsAre(hasId(2), hasId(4)));
    EXPECT_THAT(review.triggerSites, ElementsAre(hasId(4), hasId(3)));
    EXPECT_EQ(review.startSite.objectId, 5);
    EXPECT_EQ(review.placementSites.at(0).at, (Vec2{0, 9}));
    EXPECT_EQ(review.findings.at(0).code, "moved");
    EXPECT_EQ(painted({}).review().startSite.objectId, std::nullopt);
}

TEST(Review, EveryFaultOfAScriptIsToldOnceAtItsPlace) {
    const ScratchFolder folder;
    folder.write("acts.json", R"({"guard": [{"go_to": "nowhere"},
        {"signal": "ready"},
        {"use": "nothing"}],
        "spare": []})");
    const WrittenMap map = painted(
        {thing(1, "ghoul", "", R"("tag": "guard")"), thing(2, "imp", "", R"("tag": "Guard")"),
         thing(3, "imp", "", R"("tag": "gaurd", "dormant_until": "ready")")},
        R"("scripts": "acts.json")");

    EXPECT_THAT(map.findings(folder),
                ElementsAre(isFinding("error bad_script 1", "unknown place 'nowhere'"),
                            isFinding("error bad_script 1", "unknown name 'nothing'"),
                            isFinding("warning unused_script 0", "'spare'"),
                            isFinding("error missing_script 3", "did you mean 'guard'?")));

    const MapSite site = map.review(folder).findings.at(1).site;
    EXPECT_THAT(site.file, testing::EndsWith("acts.json"));
    EXPECT_EQ(std::pair(site.line, site.column), (std::pair<std::size_t, std::size_t>(3, 17)));
}

TEST(Review, AMissingFileOfScriptsIsOneError) {
    for (const std::string tag : {"", R"("tag": "a")"}) {
        EXPECT_THAT(painted({thing(1, "imp", "", tag), thing(2, "imp", "", tag)},
                            R"("scripts": "gone.json")")
                        .findings(),
                    ElementsAre(isFinding("error missing_script 0", "gone.json")));
    }
}

TEST(Review, WhatWaitsForABrokenTriggerIsNotBlamed) {
    EXPECT_THAT(painted({area(1, "won", R"("watches": "boss")"),
                         thing(2, "imp", "", R"("dormant_until": "won")")})
                    .findings(),
                ElementsAre(StartsWith("error missing_object 1")));
}

TEST(Review, ATriggerThatDoesNothingAndIsNotAwaitedIsAWarning) {
    EXPECT_THAT(
        painted({area(1, "idle"), area(2, "awaited"), area(3, ""),
                 thing(4, "imp", "", R"("dormant_until": 2)"), area(5, "landing", "", 3),
                 thing(6, "bow", "", R"("leads_to": 5)")})
            .findings(),
        ElementsAre(StartsWith("warning idle_trigger 1"), StartsWith("warning idle_trigger 3")));
}

TEST(Review, TheShippedMapsHaveNoFindings) {
    int maps = 0;
    for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "maps")) {
        if (entry.path().extension() == ".tmj") {
            ++maps;
            for (const Finding& found : reviewMap(entry.path(), shippedData()).findings) {
                ADD_FAILURE() << found.site.file << ":" << found.site.line << ": " << found.cause;
            }
        }
    }
    EXPECT_GT(maps, 0);
}

TEST(Inspect, PrintsAnObjectToALineAndIsStillOneValue) {
    const JsonValue inspection =
        inspectMap(plain({thing(1, "a"), thing(2, "b")}).load(), std::array{Vec2{1, 1}});
    const std::string text = printInspection(inspection);

    EXPECT_THAT(text, AllOf(HasSubstr("[\n  {\"id\": 1,"), HasSubstr("},\n  {\"id\": 2,")));
    EXPECT_EQ(printJson(parseJson(text, "")), printJson(inspection));
}

}  // namespace
}  // namespace cinderpath
