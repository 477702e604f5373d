#include <gmock/gmock.h>

#include "app/headless.h"
#include "io/json/json_document.h"
#include "support/maps.h"
#include "support/program.h"

namespace cinderpath {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

Outcome check(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "check");
    return runHeadless(arguments);
}

/// A locked door from top to bottom, with the start on its left and its key at that pixel.
std::string mapWithKeyAt(int x) {
    return mapText(objectLayerText("Things", R"(
        {"id": 1, "name": "start", "x": 8, "y": 8, "point": true},
        {"id": 2, "name": "vault", "type": "door", "x": 32, "y": 0, "width": 16, "height": 48,
         "properties": [{"name": "key", "type": "string", "value": "iron_key"}]},
        {"id": 3, "name": "the key", "type": "iron_key", "y": 24, "point": true, "x": )" +
                                                 std::to_string(x) + "}"));
}

TEST(CheckCommand, ASoundMapGivesOnlyTheSummary) {
    const ScratchFolder folder;
    const Outcome outcome = check({folder.write("map.tmj", mapWithKeyAt(8))});

    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.output, "no errors and no warnings in 1 map\n");
    EXPECT_EQ(outcome.errors, "");
}

TEST(CheckCommand, AnErrorNamesItsFileLayerObjectAndPlace) {
    const ScratchFolder folder;
    const std::string file = folder.write("map.tmj", mapWithKeyAt(56));
    const Outcome outcome = check({file});

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, StartsWith(file + ":"));
    EXPECT_THAT(
        outcome.output,
        HasSubstr(": error: object 3 'the key' (iron_key) in layer 'Things' at 56,24: a key "
                  "is behind its own door: it is behind the door 'vault' (object 2)"));
    EXPECT_THAT(outcome.output, EndsWith("\n1 error and no warnings in 1 map\n"));
}

TEST(CheckCommand, FailsOnAFolderThatTheGameWouldNotStartWith) {
    const ScratchFolder folder;
    const std::string map = folder.write("map.tmj", mapWithKeyAt(8));
    const std::string kind = folder.write(
        "data/items/relic.json", R"({"name": "Relic", "radius": 0.2, "model": "no_such"})");
    const Outcome outcome = check({map, "--data", folder.path(), "--json"});

    EXPECT_EQ(outcome.status, 2);
    const JsonDocument report("report", outcome.output);
    const JsonNode finding = report.root()["findings"].element(0);
    EXPECT_EQ(finding["file"].text(), kind);
    EXPECT_THAT(finding["message"].text(), HasSubstr("unknown model 'no_such'"));
}

TEST(CheckCommand, WarningsAloneAreASuccess) {
    const ScratchFolder folder;
    const std::string objects = R"({"id": 1, "type": "helth_potion", "x": 8, "y": 8})";
    const Outcome outcome =
        check({folder.write("map.tmj", mapText(objectLayerText("Things", objects)))});

    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, HasSubstr("did you mean 'health_potion'?"));
}

TEST(CheckCommand, LikeWarningsAreOneLineOfTextButEachIsInTheJson) {
    std::string objects;
    for (int id = 1; id <= 5; ++id) {
        objects += (id == 1 ? "" : ", ") +
                   (R"({"type": "slime", "x": 8, "y": 8, "id": )" + std::to_string(id) + "}");
    }
    const ScratchFolder folder;
    const std::string file = folder.write("map.tmj", mapText(objectLayerText("Things", objects)));

    EXPECT_THAT(check({file}).output,
                EndsWith("(and 4 more like it: objects 2, 3, 4, 5) [unknown_class]\n"
                         "no errors and 5 warnings in 1 map\n"));
    EXPECT_THAT(check({"--json", file}).output, HasSubstr(R"("id": 5)"));
}

TEST(CheckCommand, APawnInAWallHasAnErrorInPlaceOfTheLoadersWarning) {
    const ScratchFolder folder;
    const std::string objects =
        R"({"id": 1, "type": "wall", "x": 0, "y": 0, "width": 16, "height": 48},
                                   {"id": 2, "type": "ghoul", "x": 8, "y": 24, "point": true})";
    const Outcome outcome =
        check({folder.write("map.tmj", mapText(objectLayerText("Things", objects)))});

    EXPECT_THAT(outcome.output, HasSubstr("at 8,24: it is inside a wall"));
    EXPECT_THAT(outcome.output, EndsWith("\n1 error and no warnings in 1 map\n"));
}

TEST(CheckCommand, AFileThatIsNoMapIsAFindingAndTheRestAreStillChecked) {
    const ScratchFolder folder;
    const Outcome outcome = check({"--json", folder.write("broken.tmj", "{\n  ]"),
                                   folder.write("map.tmj", mapWithKeyAt(56))});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.errors, "");

    const JsonValue report = parseJson(outcome.output, "output");
    const auto& findings = std::get<JsonValue::Array>(report.find("findings")->content);
    ASSERT_EQ(findings.size(), 2U);
    EXPECT_EQ(printJson(*findings[0].find("code")), R"("unreadable")");
    EXPECT_EQ(printJson(*findings[0].find("line")), "2");
    EXPECT_EQ(printJson(*findings[1].find("position")), "[56, 24]");
}

}  // namespace
}  // namespace cinderpath
