#include "io/json/json_document.h"

#include <gmock/gmock.h>

#include "io/json/json_forms.h"
#include "io/json/json_survey.h"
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
    EXPECT_THAT(parseErrorOf(R"({"c": 1, "b": 1, "a": 1, "b": 2, "a": 2, "c": 2})"),
                HasSubstr("column 31: the key 'b' is given twice"));
    EXPECT_THAT(parseErrorOf("```json\n{}\n```"), HasSubstr("column 1: this is a Markdown fence"));
    EXPECT_THAT(parseErrorOf("[1, NaN]"), HasSubstr("column 5: JSON has no NaN"));
    EXPECT_THAT(parseErrorOf(R"({"a": [1)"), HasSubstr("unexpected end of input"));
    EXPECT_THAT(parseErrorOf("[1e999]"), HasSubstr("number overflow"));
    EXPECT_THAT(parseErrorOf(std::string(100'000, '[')), HasSubstr("nested more than 200 deep"));
}

TEST(JsonDocument, SlipsOfHandEditingAreNamedWhereTheyAre) {
    EXPECT_EQ(parseErrorOf("{\"a\": 1\n \"b\": 2}"),
              "a.json: line 2, column 2: a comma is missing before this");
    EXPECT_THAT(parseErrorOf("[1,, 2]"), HasSubstr("column 4: there is a comma too many"));
    EXPECT_THAT(parseErrorOf("[,]"), HasSubstr("column 2: there is a comma too many"));
    EXPECT_THAT(parseErrorOf("{'a': 1}"), HasSubstr("column 2: text needs double quotes"));
    EXPECT_THAT(parseErrorOf("{“a”: 1}"), HasSubstr("column 2: this is a curly quote"));
    EXPECT_THAT(parseErrorOf("{speed: 1}"), HasSubstr("'speed' needs double quotes"));
    EXPECT_THAT(parseErrorOf(R"(["art\walls.png"])"), HasSubstr("a backslash in text"));
    EXPECT_THAT(parseErrorOf("[\"a,\n1]"), HasSubstr("line 1, column 5: this text has no closing"));
    EXPECT_THAT(parseErrorOf("[\n<<<<<<< HEAD"), HasSubstr("line 2, column 1: this is a merge"));
}

TEST(JsonDocument, TrailingCommasAndCommentsChangeNothing) {
    EXPECT_EQ(printJson(parseJson("{\"a\": [1, 2, /* 3, */ ], // ]\r\"b\": \",]\",\n}", "")),
              R"({"a": [1, 2], "b": ",]"})");
}

TEST(JsonDocument, LongTextsAndBlanksAreReadLikeShortOnes) {
    const std::string word(300, 'a');
    const std::string gap = " /*" + word + "*/ ";
    const JsonDocument document(
        "a.json", R"({"plain": ")" + word + R"(\/",)" + gap + R"("odd": ")" + word +
                      R"(\\\n", "none": "", "list": [)" + gap + "1" + gap + ",]," + gap + "}");
    const JsonNode root = document.root();

    EXPECT_EQ(root["plain"].text(), word + "/");
    EXPECT_EQ(root["odd"].text(), word + "\\\n");
    EXPECT_EQ(root["none"].text(), "");
    EXPECT_EQ(printJson(root["list"].value()), "[1]");
    EXPECT_EQ(root["odd"].position().column, 629);
    EXPECT_THAT(parseErrorOf("[1" + gap + "2]"), HasSubstr("column 309: a comma is missing"));
}

TEST(JsonDocument, LongTextsInListsSkipTheParserButLongKeysDoNot) {
    const std::string word(300, 'a');
    const std::string quoted = '"' + word + '"';
    const std::string text = "{" + quoted + " /**/ : [" + quoted + ", " + quoted + "]}";

    EXPECT_EQ(surveyJson(text, "a.json", "").skipped.size(), 2);
    EXPECT_EQ(printJson(parseJson(text, "a.json")),
              "{" + quoted + ": [" + quoted + ", " + quoted + "]}");
}

TEST(JsonDocument, NumbersAndTruthMayBeInQuotes) {
    const JsonDocument document("a.json", R"([" -2.5", "+3", "TRUE", "false", "1,5", "nan", ""])");
    const std::vector<JsonNode> nodes = document.root().elements();

    EXPECT_EQ(nodes[0].number(), -2.5);
    EXPECT_EQ(nodes[1].integer(0, 9), 3);
    EXPECT_TRUE(nodes[2].boolean());
    EXPECT_FALSE(nodes[3].boolean());
    EXPECT_FALSE(nodes[1].isNumber());
    for (const JsonNode& node : std::span(nodes).subspan(3)) {
        EXPECT_THAT(inputErrorOf([&] { node.number(); }), HasSubstr("expected a number"));
    }
}

TEST(JsonDocument, KeysAndChoicesMatchInAnyLetterCase) {
    const JsonDocument document("a.json", R"({"$schema": "x", "SPEED": 2, "Gait": "Run"})");
    const JsonNode root = document.root();
    const std::array<std::string_view, 2> keys{"speed", "gait"};

    root.allowOnly(keys);
    EXPECT_EQ(root["speed"].number(), 2);
    EXPECT_EQ(root["gait"].oneOf("gait", std::array<std::string_view, 2>{"walk", "run"}), "run");
    EXPECT_EQ(root.members(keys).front().first, "speed");
    EXPECT_THAT(inputErrorOf([&] {
                    root["gait"].choice("gait", std::array<std::string_view, 2>{"run", "RUN"});
                }),
                HasSubstr("unknown gait 'Run'"));
}

TEST(JsonDocument, AListThatIsLeftOutIsEmptyAndOneValueMayStandForAList) {
    const JsonDocument document("a.json", R"({"list": [1, 2], "one": 3})");
    const JsonNode root = document.root();

    EXPECT_EQ(root.elementsUnder("list").size(), 2);
    EXPECT_TRUE(root.elementsUnder("other").empty());
    EXPECT_TRUE(root.membersUnder("other").empty());
    EXPECT_THAT(inputErrorOf([&] { root.elementsUnder("one"); }), HasSubstr("expected a list"));
    EXPECT_EQ(root["list"].asList().size(), 2);
    EXPECT_EQ(root["one"].asList().at(0).number(), 3);
}

TEST(JsonDocument, TwoSpellingsOfAKeyMustAgree) {
    const JsonDocument document("a.json", R"({"a": 1, "A": 1, "b": 1, "B": 2})");

    EXPECT_EQ(document.root()["a"].number(), 1);
    EXPECT_THAT(inputErrorOf([&] { document.root()["b"]; }),
                HasSubstr("column 31 (B): the key 'b' is given twice, as 'b' and as 'B'"));
}

TEST(JsonDocument, EveryValueOfALongFileKnowsItsPlace) {
    constexpr std::array lineEnds{"\n", "\r\n", "\r"};
    std::string text = "[";
    for (int line = 0; line < 900; ++line) {
        text.append(lineEnds.at(line % 3)).append(R"({"é": 1},)");
    }
    const JsonDocument document("a.json", text + "]");

    for (std::size_t index = 0; index < 900; ++index) {
        ASSERT_EQ(
            document.root().element(index)["é"].place(),
            "line " + std::to_string(index + 2) + ", column 7 ([" + std::to_string(index) + "].é)");
    }
}

TEST(JsonLimits, ValuesAreCountedBeforeAnyIsMade) {
    std::string text = "[0";
    for (std::size_t count = 2; count < jsonValueLimit; ++count) {
        text += ",0";
    }

    EXPECT_EQ(surveyJson(text + ",]", "a.json", "").valueCount, jsonValueLimit);
    EXPECT_THAT(parseErrorOf(text + ",0 not even JSON"), HasSubstr("more than 2000000 values"));
}

TEST(JsonLimits, NestingStopsAtTwoHundred) {
    const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };

    EXPECT_EQ(parseErrorOf(nested(200)), "no error");
    EXPECT_THAT(parseErrorOf(nested(201)), HasSubstr("column 201: nested more than 200 deep"));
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
