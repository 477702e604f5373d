/// What a map says of how its pawns start: facings, triggers, tags and scripts.
#include <gmock/gmock.h>

#include "support/files.h"
#include "support/maps.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string namesScripts = R"(, "properties": [{"name": "scripts", "value": "acts.json"}])";

/// A ghoul with one property, among places that a script can name.
LoadedMap loadGuard(const std::string& name, const std::string& value,
                    const std::string& scripts = "{}", const std::string& mapKeys = namesScripts) {
    const std::string objects = R"(
        {"id": 1, "name": "plate", "type": "trigger", "x": 32, "y": 0, "width": 16, "height": 16},
        {"id": 2, "name": "post", "x": 16, "y": 16, "width": 16, "height": 16},
        {"id": 3, "name": "round", "type": "waypoint", "x": 8, "y": 8,
         "polyline": [{"x": 0, "y": 0}, {"x": 32, "y": 16}]},
        {"id": 4, "name": "guard", "type": "ghoul", "x": 8, "y": 40, "point": true,
         "properties": [{"name": ")" +
                                name + R"(", "value": )" + value + "}]}";

    const ScratchFolder folder;
    folder.write("acts.json", scripts);
    return loadTestMap(
        folder.write("map.tmj", mapText(objectLayerText("things", objects), "", mapKeys)));
}

std::string errorOfScript(const std::string& actions) {
    return inputErrorOf([&] { loadGuard("tag", R"("a")", R"({"a": [)" + actions + "]}"); });
}

TEST(PawnDetails, ATagFindsItsScriptAndTheScriptItsPlaces) {
    const LoadedMap map = loadGuard("tag", R"("a")", R"({"a": [
        {"wait_for": "plate"}, {"go_to": "post"}, {"patrol": ["round", [1, 2]], "pause": 0.5}]})");

    EXPECT_THAT(map.level.placements.at(0).script,
                ElementsAre(ScriptAction{.verb = Verb::WaitFor, .text = "plate"},
                            ScriptAction{.verb = Verb::GoTo, .points = {{1.5, 1.5}}},
                            ScriptAction{.verb = Verb::Patrol,
                                         .points = {{0.5, 0.5}, {2.5, 1.5}, {1, 2}},
                                         .duration = 30}));
    EXPECT_EQ(boundsOf(map.level.triggerAreas.at(0).outline), (Box{{2, 0}, {3, 1}}));
}

TEST(PawnDetails, AFaultInAScriptIsToldWithItsFileAndPlace) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {R"({"go_ot": "post"})", "go_to"},
        {R"({})", "empty"},
        {R"({"go_to": "psot"})", "'post'"},
        {R"({"go_to": "round"})", "only 'patrol'"},
        {R"({"go_to": "post", "pause": 1})", "unknown key 'pause'"},
        {R"({"patrol": "post"})", "at least two"},
        {R"({"wait_for": "plat"})", "'plate'"},
        {R"({"use": "nobody"})", "unknown name"},
        {R"({"go_to": [24, 24]})", "not pixels"},
        {R"({"patrol": ["post", [24, 24]]})", "not pixels"},
        {R"({"say": ""})", "empty"},
        {R"({"wait": 1, "say": "So."})", "two actions"},
        {R"({"repeat": true})", "nothing before"},
        {R"({"wait": 1}, {"repeat": true}, {"wait": 1})", "nothing after"},
        {R"({"patrol": "round"}, {"wait": 1})", "nothing after"}};

    for (const auto& [actions, cause] : faults) {
        EXPECT_THAT(errorOfScript(actions),
                    AllOf(HasSubstr("acts.json: line 1"), HasSubstr(cause)));
    }
}

TEST(PawnDetails, AnUnknownTagOrSignalIsAnError) {
    EXPECT_THAT(inputErrorOf([] { loadGuard("tag", R"("b")", R"({"a": []})"); }),
                AllOf(HasSubstr("map.tmj"), HasSubstr("unknown tag 'b'")));
    EXPECT_THAT(inputErrorOf([] { loadGuard("dormant_until", R"("plait")"); }),
                HasSubstr("'plate'"));
    EXPECT_EQ(loadGuard("dormant_until", R"("plate")").level.placements.at(0).dormantUntil,
              "plate");
}

TEST(PawnDetails, WhatAnotherGameMayMeanOtherwiseOnlyWarns) {
    EXPECT_THAT(loadGuard("tag", R"("boss")", "{}", "").warnings,
                ElementsAre(HasSubstr("'scripts'")));
    EXPECT_THAT(loadGuard("facing", R"("left")").warnings, ElementsAre(HasSubstr("facing 'left'")));
    EXPECT_EQ(loadGuard("facing", R"("west")").level.placements.at(0).facing, (Vec2{-1, 0}));
}

TEST(PawnDetails, AnotherGamesLadderOrPortalIsOnlyAPicture) {
    const auto placementsWith = [](const std::string& className, const std::string& properties) {
        const ScratchFolder folder;
        const std::string object = R"({"id": 1, "x": 8, "y": 8, "type": ")" + className +
                                   R"(", "properties": {)" + properties + "}}";
        return loadMap(folder.write("map.tmj", mapText(objectLayerText("things", object))),
                       shippedData().catalog, shippedData().conventions)
            .level.placements.size();
    };

    EXPECT_EQ(placementsWith("Ladder", ""), 0);
    EXPECT_EQ(placementsWith("portal", R"("map": "house")"), 0);
    EXPECT_EQ(placementsWith("portal", R"("map": "house.tmj")"), 1);
    EXPECT_THAT(inputErrorOf([&] { placementsWith("ladder", R"("leads_to": "top")"); }),
                HasSubstr("unknown ladder 'top'"));
}

}  // namespace
}  // namespace cinderpath
