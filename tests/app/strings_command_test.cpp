/// The strings file: gathering its texts, reading it, and what a translator does with it.
#include <gmock/gmock.h>

#include "core/utf8.h"
#include "io/strings/pseudo_language.h"
#include "io/strings/source_texts.h"
#include "io/strings/strings_file.h"
#include "io/text_file.h"
#include "support/program.h"
#include "ui/text/text_wrap.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Outcome runStrings(std::vector<std::string> words) {
    words.insert(words.begin(), {CINDERPATH_PROGRAM, "strings"});
    return Program(words).wait();
}

std::string faultOf(const std::string& text) {
    return inputErrorOf([&] { readStrings(JsonDocument("own.json", text).root()); });
}

TEST(StringsFile, TheGamesIsUpToDate) {
    const Outcome outcome = runStrings({});
    EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
}

TEST(StringsFile, FaultsHaveTheirPlace) {
    EXPECT_THAT(faultOf("{\"a\": {\n\"Hits {count}\": \"Trifft {zahl}\"}}"),
                AllOf(HasSubstr("own.json"), HasSubstr("line 2"),
                      HasSubstr("has {count}; this has {zahl}")));
    EXPECT_THAT(faultOf("{\"a\": {\n\"Key\": \"Cl\xE9\"}}"),
                AllOf(HasSubstr("line 2"), HasSubstr("not UTF-8")));
    EXPECT_THAT(faultOf(R"({"a": {"Key": "A"}, "b": {"Key": "B"}})"),
                HasSubstr("another translation at line 1"));
    EXPECT_THAT(faultOf(R"({"Key": "A"})"), HasSubstr("texts go in a group"));
    EXPECT_EQ(faultOf(R"({"a": {"{x} {y}": "{y}, {x}, {y}", "{z}": "", "up": "a", "Up": "b"}})"),
              "no error");
}

TEST(StringsFile, AnOverlayReplacesOnlyWhatItHas) {
    const ScratchFolder folder;
    folder.write("game/strings.json", R"({"a": {"One": "1", "Two": "2", "Three": "3"}})");
    folder.write("own/data/Strings.json", R"({"b": {"One": "Один", "Two": ""}})");
    const std::filesystem::path own = folder.path() / "own";
    EXPECT_EQ(readTranslations(folder.path() / "game", {&own, 1}),
              (Translations{{"One", "Один"}, {"Two", "2"}, {"Three", "3"}}));
}

TEST(SourceTexts, AreFoundAsTheCompilerReadsThem) {
    EXPECT_THAT(textsInSource(R"code(
        // translated("comment")
        /* translated("comment") */ char quote = '"'; int many = 1'000;
        translated("One, " /* and */
                   "two {n}", {{"n", translated(R"(a "raw" one)")}});
        translatable("\"\u00e9\xC3\xA9\101\n");
        translated(id == "id" ? "Yes" : "No");
        translated(nameOf("id")); untranslated("No"); print("translated(\"no\")");)code"),
                ElementsAre("One, two {n}", "a \"raw\" one", "\"ééA\n", "Yes", "No"));
}

TEST(PseudoLanguage, IsAccentedAndLongerAndKeepsBlanks) {
    EXPECT_EQ(inPseudoLanguage("Costs {amount} mana"), "[Çöštš {amount} máñáжλ]");
}

TEST(Letters, AreMeasuredAndWrappedOneByOne) {
    EXPECT_EQ(charactersOf("aж€𝄞\xC3"), U"aж€𝄞\uFFFD");
    EXPECT_EQ(bytesOfCharacter(U'€') + bytesOfCharacter(U'𝄞'), "€𝄞");

    GlyphWidths glyphs;
    glyphs.ascii.fill(1);
    glyphs.beyondAscii = [](char32_t letter) { return letter == U'ж' ? 3.0 : 1.0; };
    EXPECT_EQ(glyphs.widthOf("aжλ", 2), 10);
    EXPECT_THAT(wrapText("λλ λ жжж", glyphs, 1, 6), ElementsAre("λλ λ", "жж", "ж"));
    EXPECT_EQ(secondsToRead("жжж"), secondsToRead("aaa"));
}

TEST(StringsCommand, TellsATranslatorWhatIsLeftAndKeepsTheWork) {
    const ScratchFolder folder;
    const auto file =
        folder.write("strings.json", R"({"a": {"Knocks back": "Отбрасывает", "Gone": "Нет"}})");
    folder.write("dialogue/own.json", R"({"lines": ["A line of my own."]})");

    const Outcome before = runStrings({folder.path()});
    EXPECT_EQ(before.status, 1);
    EXPECT_THAT(before.output,
                AllOf(HasSubstr("in excess: a: \"Gone\""), Not(HasSubstr("\"Knocks back\"")),
                      HasSubstr("dialogue/own.json: \"A line of my own.\""),
                      HasSubstr("lacking: maps/"), HasSubstr("cinderpath strings --write")));

    ASSERT_EQ(runStrings({folder.path(), "--write"}).status, 0);
    EXPECT_THAT(
        readStrings(JsonDocument(file).root()),
        AllOf(Contains(StringEntry{"src/ui/hud/mode_facts.cpp", "Knocks back", "Отбрасывает"}),
              Contains(StringEntry{"src/ui/hud/mode_facts.cpp", "Gathers speed", ""}),
              Contains(StringEntry{"unused", "Gone", "Нет"})));

    const std::string work = readTextFile(file);
    EXPECT_EQ(runStrings({folder.path(), "--pseudo"}).status, 2);
    EXPECT_EQ(readTextFile(file), work);
}

TEST(StringsCommand, ThePseudoLanguageLacksNothing) {
    const ScratchFolder folder;
    ASSERT_EQ(runStrings({folder.path() / "new", "--pseudo"}).status, 0);
    EXPECT_EQ(runStrings({"--data", folder.path() / "new"}).status, 0);
}

}  // namespace
}  // namespace cinderpath
