#include "io/json/json_document.h"

#include <gmock/gmock.h>

#include "io/json/json_forms.h"
#include "support/files.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

std::string parseErrorOf(const std::string& text) {
    return inputErrorOf([&] { const JsonDocument document("a.json", text); });
}

TEST(JsonDocument, AWrongTypeIsReportedWithLineColumnAndPath) {
    const JsonDocument document("a.json", "{\"list\": [1/* one */,\n  // two\n  {\"é\": \"x\"}]}");
    const JsonNode value = document.root()["list"].elements()[1]["é"];

    EXPECT_EQ(inputErrorOf([&] { value.number(); }),
              "a.json: line 3, column 9 (list[1].é): expected a number, found the text \"x\"");
}

TEST(JsonDocument, AnUnknownKeyGetsASuggestion) {
    const JsonDocument document("a.json", R"({"sped": 1})");

    EXPECT_THAT(inputErrorOf([&] { document.root().allowOnly({"speed"}); }),
                HasSubstr("unknown key 'sped'; did you mean 'speed'?"));
}

TEST(JsonDocument, CommonSlipsAreNamed) {
    EXPECT_THAT(parseErrorOf(" \n"), HasSubstr("the file is empty"));
    EXPECT_THAT(parseErrorOf("<?xml?>"), HasSubstr("this is XML"));
    EXPECT_THAT(parseErrorOf("\"caf\xE9\""), HasSubstr("not UTF-8"));
    EXPECT_THAT(parseErrorOf(R"({"a": 1, "a": 2})"),
                HasSubstr("column 15: the key 'a' is given twice"));
    EXPECT_THAT(parseErrorOf(R"({"a": [1)"), HasSubstr("unexpected end of input"));
    EXPECT_THAT(parseErrorOf("[1e999]"), HasSubstr("number overflow"));
    EXPECT_THAT(parseErrorOf(std::string(100'000, '[')), HasSubstr("nested more than 200 deep"));
}

TEST(JsonDocument, ReadsFilesWithAByteOrderMark) {
    const ScratchFolder folder;
    const std::string utf16("\xFF\xFE\"\0\xE9\0\"\0", 8);

    EXPECT_EQ(JsonDocument(folder.write("8.json", "\xEF\xBB\xBF\"é\"\r\n")).root().text(), "é");
    EXPECT_EQ(JsonDocument(folder.write("16.json", utf16)).root().text(), "é");
}

TEST(JsonDocument, AFileThatCannotBeReadIsNamedWithTheCause) {
    const ScratchFolder folder;

    EXPECT_THAT(inputErrorOf([&] { const JsonDocument document(folder.path() / "no.json"); }),
                HasSubstr("no.json: cannot read it: No such file"));
    EXPECT_THAT(inputErrorOf([&] { const JsonDocument document(folder.path()); }),
                HasSubstr("Is a directory"));
}

TEST(JsonPrinting, TextStaysTextAndNumbersStayShort) {
    const JsonValue value{
        JsonValue::Object{{"a\"b", {std::string("line\n")}}, {"at", toJson(Vec2{2, -0.00001})}}};

    EXPECT_EQ(printJson(value), R"({"a\"b": "line\n", "at": [2, 0]})");
}

}  // namespace
}  // namespace cinderpath
