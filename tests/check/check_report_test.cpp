#include "check/check_report.h"

#include <gmock/gmock.h>

namespace cinderpath {
namespace {

CheckedMap mapWithKey() {
    const MapSite site{.file = "crypt.tmj",
                       .line = 12,
                       .column = 9,
                       .layer = "Things",
                       .objectId = 7,
                       .name = "cellar key",
                       .className = "iron_key",
                       .at = Vec2{10, 3.5}};
    return {"crypt.tmj", 32, {{Severity::Error, "in_wall", site, "it is inside a wall"}}};
}

std::string firstLineOf(const CheckedMap& map) {
    return findingText(map.findings.at(0), map);
}

TEST(CheckReport, ALineStartsWhereAnEditorCanJumpAndNamesTheObject) {
    EXPECT_EQ(firstLineOf(mapWithKey()),
              "crypt.tmj:12:9: error: object 7 'cellar key' (iron_key) in layer 'Things' at "
              "320,112: it is inside a wall [in_wall]");
}

TEST(CheckReport, AFindingInAnotherFileNamesItsMap) {
    CheckedMap map = mapWithKey();
    map.findings[0].site = {.file = "key.tx", .line = 2, .column = 3};
    EXPECT_EQ(firstLineOf(map), "key.tx:2:3: error: in crypt.tmj: it is inside a wall [in_wall]");
}

TEST(CheckReport, JsonHasTheSameFields) {
    EXPECT_EQ(
        printJson(findingsAsJson(std::vector{mapWithKey()})),
        R"({"maps": 1, "errors": 1, "warnings": 0, "findings": [{"severity": "error", )"
        R"("code": "in_wall", "map": "crypt.tmj", "file": "crypt.tmj", "line": 12, )"
        R"("column": 9, "layer": "Things", "id": 7, "name": "cellar key", )"
        R"("class": "iron_key", "position": [320, 112], "message": "it is inside a wall"}]})");
}

TEST(CheckReport, ANameCannotCommandATerminalOrBreakTheJson) {
    CheckedMap map = mapWithKey();
    map.findings[0].site.name = "é\x1b[2J\n\xff\"";
    EXPECT_THAT(firstLineOf(map), testing::HasSubstr("'é?[2J ?\"'"));

    const JsonValue again = parseJson(printJson(findingsAsJson(std::vector{map})), "report");
    const JsonValue& finding = std::get<JsonValue::Array>(again.find("findings")->content).at(0);
    EXPECT_EQ(std::get<std::string>(finding.find("name")->content), "é\x1b[2J\n\uFFFD\"");
}

TEST(CheckReport, AnUnreadableFileKeepsItsLineAndColumn) {
    const InputError error("a.tmj", "line 3, column 14 (layers[0])", "expected a list");
    EXPECT_EQ(firstLineOf(unreadableMap("a.tmj", error)),
              "a.tmj:3:14: error: expected a list (layers[0]) [unreadable]");
    EXPECT_EQ(firstLineOf(unreadableMap("a.tmj", InputError("a.tmj", "", "it is missing"))),
              "a.tmj: error: it is missing [unreadable]");
}

TEST(CheckReport, TheSummaryCountsOverAllMaps) {
    EXPECT_EQ(summaryText(std::vector{mapWithKey()}), "1 error and no warnings in 1 map");
    EXPECT_EQ(summaryText(std::vector{mapWithKey(), mapWithKey(), CheckedMap{}}),
              "2 errors and no warnings in 3 maps");
}

}  // namespace
}  // namespace cinderpath
