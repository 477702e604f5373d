/// What a review finds in a map's files, and where it says to look.
#include <gmock/gmock.h>

#include "content/look/scenery.h"
#include "core/input_error.h"
#include "io/tiled/inspect_map.h"
#include "support/maps.h"
#include "written_maps.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::StartsWith;

auto finding(const std::string& start, const std::string& words) {
    return testing::Matcher<std::string>(AllOf(StartsWith(start + ":"), HasSubstr(words)));
}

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
        ElementsAre(finding("error wrong_value 0", "unknown mood"),
                    finding("error wrong_value 0", "unknown item 'cheese'"),
                    finding("error missing_object 1", "'opens': there is no object 99"),
                    finding("error missing_object 1", "unknown door 'nowhere'"),
                    finding("error wrong_type 2", R"(true or false, found the text "deeply")"),
                    finding("error wrong_value 2", "unknown facing 'up'"),
                    finding("error missing_dialogue 3", "nothing_at_all"),
                    finding("error wrong_type 4", "expected a number"),
                    finding("error wrong_value 4", "from 0 to 1"),
                    finding("error wrong_type 5", "expected text, found 90"),
                    finding("error missing_script 6", "no 'scripts'"),
                    finding("error missing_signal 6", "'never'"),
                    finding("error wrong_link 7", "needs 'leads_to'"),
                    finding("error wrong_link 8", "object 1 is not a pawn")));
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

TEST(Review, OtherMapsAreOpenedAndTheirArrivalsLookedFor) {
    const ScratchFolder folder;
    folder.write("good.tmj", plain({thing(1, "bow", "stairs")}).text());
    folder.write("bad.tmj", "{\n\"layers\": [");
    const WrittenMap map =
        painted({thing(1, "portal", "", R"("map": "good.tmj", "leads_to": "Stairs")"),
                 thing(2, "portal", "", R"("map": "good.tmj", "leads_to": "attic")"),
                 thing(3, "portal", "", R"("map": "bad.tmj")"), area(4, "", R"("map": "gone.tmj")"),
                 thing(5, "door", "", R"("map": "good.tmj", "leads_to": 1)")});

    EXPECT_THAT(map.findings(folder),
                ElementsAre(finding("error missing_object 2", "unknown arrival 'attic'"),
                            finding("error broken_map 3", "bad.tmj: line 2"),
                            finding("error missing_map 4", "gone.tmj"),
                            finding("error wrong_link 5", "picked in Tiled is on this map")));
}

TEST(Review, AnotherMapIsFoundInAnyLetterCaseAsTheGameFindsIt) {
    const ScratchFolder folder;
    folder.write("caves/deep.tmj", plain({}).text());
    const std::string link = R"("map": "Caves/Deep.TMJ")";

    EXPECT_THAT(painted({thing(1, "portal", "", link)}).findings(folder), IsEmpty());
    EXPECT_THAT(plain({area(1, "", link)}).findings(folder), IsEmpty());
    EXPECT_EQ(plain({area(1, "", link)}).load(folder).level.triggers.size(), 1);
}

TEST(Review, AMapThatIsTheLinksOwnIsAnError) {
    EXPECT_THAT(painted({thing(1, "portal", "", R"("map": "map.tmj")"),
                         area(2, "", R"("map": "./map.tmj")")})
                    .findings(),
                ElementsAre(finding("error wrong_link 1", "this very map"),
                            finding("error wrong_link 2", "this very map")));
}

TEST(Review, AnArrivalWhereTheHeroCannotBePutDownIsAnError) {
    const auto findingsWith = [](const std::string& ground, const std::string& left) {
        const ScratchFolder folder;
        folder.write(
            "far.tmj",
            plain({thing(9, "bow", "in"),
                   thing(10, ground, "", "", R"("y": 0, "width": 9, "height": 9, "x": )" + left)})
                .text());
        return painted({thing(1, "portal", "", R"("map": "far.tmj", "leads_to": "in")")})
            .findings(folder);
    };
    const auto hasNoRoom = ElementsAre(finding("error no_room 1", "does not fit at 'in'"));

    EXPECT_THAT(findingsWith("wall", "8.9"), hasNoRoom);
    EXPECT_THAT(findingsWith("pit", "8"), hasNoRoom);
    EXPECT_THAT(findingsWith("wall", "9"), IsEmpty());
    EXPECT_THAT(findingsWith("pit", "8.9"), IsEmpty());
    EXPECT_THAT(findingsWith("water", "8"), IsEmpty());
}

TEST(Review, AnAreaByWhichAnotherMapArrivesIsNotIdle) {
    const ScratchFolder folder;
    const auto leadingTo = [](const std::string& map, const std::string& arrival) {
        return plain({thing(1, "portal", "",
                            R"("map": ")" + map + R"(", "leads_to": ")" + arrival + '"')})
            .text();
    };
    folder.write("one_way.tmj", leadingTo("map.tmj", "Porch"));
    folder.write("below/cellar.tmj", leadingTo("../map.tmj", "stairs"));
    folder.write("elsewhere.tmj", leadingTo("old_map.tmj", "attic"));

    EXPECT_THAT(painted({area(1, "porch"), area(2, "stairs"), area(3, "attic"),
                         thing(4, "portal", "", R"("map": "below/cellar.tmj")")})
                    .findings(folder),
                ElementsAre(StartsWith("warning idle_trigger 3")));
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
                ElementsAre(finding("error bad_script 1", "unknown place 'nowhere'"),
                            finding("error bad_script 1", "unknown name 'nothing'"),
                            finding("warning unused_script 0", "'spare'"),
                            finding("error missing_script 3", "did you mean 'guard'?")));

    const MapSite site = map.review(folder).findings.at(1).site;
    EXPECT_THAT(site.file, testing::EndsWith("acts.json"));
    EXPECT_EQ(std::pair(site.line, site.column), (std::pair<std::size_t, std::size_t>(3, 17)));
}

TEST(Review, AMissingFileOfScriptsIsOneError) {
    for (const std::string tag : {"", R"("tag": "a")"}) {
        EXPECT_THAT(painted({thing(1, "imp", "", tag), thing(2, "imp", "", tag)},
                            R"("scripts": "gone.json")")
                        .findings(),
                    ElementsAre(finding("error missing_script 0", "gone.json")));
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

TEST(Review, AnUnknownClassComesWithTheNearestOnAnyMap) {
    const std::vector objects{thing(1, "goul", "", R"("hp": 3)"), thing(2, "triger"),
                              thing(3, "", "Health Potion"), thing(4, "Player Start")};

    for (const WrittenMap& map : {painted(objects), plain(objects)}) {
        EXPECT_THAT(map.findings(),
                    ElementsAre(finding("warning unknown_class 1", "did you mean 'ghoul'?"),
                                finding("warning unknown_class 2", "did you mean 'trigger'?"),
                                finding("warning no_class 3", "the class 'health_potion'")));
    }
    EXPECT_THAT(plain({thing(1, "anvil"), thing(2, "ladder")}).findings(),
                ElementsAre(finding("warning only_a_picture 1", "palette"),
                            finding("warning only_a_picture 2", "'leads_to'")));
}

TEST(Review, AnUnknownPropertyComesWithAdvice) {
    const auto adviceOn = [](const std::string& className, const std::string& property) {
        return painted({thing(1, className, "", '"' + property + R"(": "x")")}).findings();
    };
    const auto unknown = [](const std::string& words) {
        return ElementsAre(finding("warning unknown_property 1", words));
    };
    const auto misplaced = [](const std::string& words) {
        return ElementsAre(finding("warning misplaced_property 1", words));
    };

    EXPECT_THAT(adviceOn("lever", "open"),
                unknown("'open': unknown property; did you mean 'opens'"));
    EXPECT_THAT(adviceOn("bow", "spawn"), unknown("did you mean 'spawns'?"));
    EXPECT_THAT(adviceOn("door", "travel"), unknown("'leads_to'"));
    EXPECT_THAT(adviceOn("door", "Locked"), unknown("its 'key'"));
    EXPECT_THAT(adviceOn("gate", "key"), misplaced("on the class 'gate'; it is for 'door'"));
    EXPECT_THAT(adviceOn("", "opens"), misplaced("no class"));
    EXPECT_THAT(adviceOn("door", "mood"), misplaced("the map itself"));
    EXPECT_THAT(painted({}, R"("titel": "A")").findings(),
                ElementsAre(finding("warning unknown_property 0", "did you mean 'title'?")));
}

TEST(Review, ALayersSlipsAreToldAndItsOtherPropertiesAreNot) {
    const ScratchFolder folder;
    const std::string layer = objectLayerText(
        "moat", "", R"(, "class": "watter", "properties": {"colides": true, "depth": 2})");
    const MapReview review = reviewMap(folder.write("map.tmj", mapText(layer)), shippedData());

    ASSERT_EQ(review.findings.size(), 2);
    EXPECT_THAT(review.findings[0].cause, HasSubstr("did you mean 'water'?"));
    EXPECT_THAT(review.findings[1].cause, HasSubstr("did you mean 'collide"));
    EXPECT_EQ(review.findings[1].site.layer, "moat");
}

TEST(Review, EachObjectHasAFindingOfItsOwnHoweverManyAreAlike) {
    std::vector<std::string> objects;
    for (int id = 1; id <= 15; ++id) {
        objects.push_back(thing(id, "slime"));
    }

    const std::vector<std::string> findings = plain(objects).findings();
    ASSERT_EQ(findings.size(), 15);
    EXPECT_THAT(findings.back(), StartsWith("warning unknown_class 15"));
}

TEST(Review, AmongManyNamesOnlyANearOneIsOffered) {
    std::vector objects{thing(1, "imp", "", R"("dormant_until": "sunrise", "opens": "cellar")"),
                        thing(2, "imp", "", R"("dormant_until": "handel 19", "opens": "gaet 19")")};
    for (int id = 3; id < 20; ++id) {
        objects.push_back(thing(id, "lever", "handle " + std::to_string(id)));
        objects.push_back(
            thing(id + 20, "gate", "gate " + std::to_string(id), "", R"("x": 1, "y": 1)"));
    }

    EXPECT_THAT(
        painted(objects).findings(),
        ElementsAre(HasSubstr("signal 'sunrise' (on a map"), testing::EndsWith("door 'cellar'"),
                    HasSubstr("did you mean 'handle 19'?"), HasSubstr("did you mean 'gate 19'?")));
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

std::vector<std::string> fileNamesOf(const std::vector<std::filesystem::path>& files) {
    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(),
                           [](const std::filesystem::path& file) { return file.filename(); });
    return names;
}

TEST(MapSources, AreAllTheFilesThatItWasMadeFrom) {
    const ScratchFolder folder;
    folder.write("a.tiled-project", "{}");
    folder.write("acts.json", R"({"a": []})");
    folder.write("imp.tj", R"({"type": "template", "object": {"type": "imp"}})");
    const WrittenMap map =
        painted({R"({"id": 1, "x": 5, "y": 5, "template": "imp.tj", "properties": {"tag": "a"}})"},
                R"("scripts": "acts.json")");

    EXPECT_THAT(fileNamesOf(map.load(folder).sources),
                IsSupersetOf({"map.tmj", "a.tiled-project", "acts.json", "imp.tj", "palette.tsj",
                              "palette.png"}));
}

TEST(MapSources, OfALoadThatFailedIncludeTheFileThatIsMissing) {
    const ScratchFolder folder;
    const std::filesystem::path file =
        folder.write("map.tmj", plain({R"({"id": 1, "template": "gone.tj"})"}).text());
    std::vector<std::filesystem::path> touched;

    EXPECT_THROW(loadMap(file, shippedData().catalog, shippedData().conventions, touched),
                 InputError);
    EXPECT_THAT(fileNamesOf(touched), AllOf(Contains("map.tmj"), Contains("gone.tj")));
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
