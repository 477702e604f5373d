#include "io/settings/settings_file.h"

#include <gmock/gmock.h>

#include "io/text_file.h"
#include "support/files.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

/// As the first release wrote it. It is never edited: a new format gets a file of its own.
const std::filesystem::path firstFormat = sourceFolder() / "tests/io/settings/format_1.json";

std::string errorOfReading(const std::string& text) {
    const ScratchFolder folder;
    return inputErrorOf([&] { readSettings(folder.write("settings.json", text)); });
}

std::ptrdiff_t countOfFilesIn(const ScratchFolder& folder) {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

TEST(SettingsFile, OfTheFirstFormatStillOpens) {
    const Settings settings = readSettings(firstFormat);

    EXPECT_EQ(settings.masterVolume, 55);
    EXPECT_EQ(settings.musicVolume, 0);
    EXPECT_EQ(settings.effectsVolume, 90);
    EXPECT_TRUE(settings.isFullScreen);
    EXPECT_EQ(settings.quality, Quality::Medium);
    EXPECT_EQ(settings.interfaceScale, 130);
    EXPECT_EQ(settings.shake, 25);
    EXPECT_EQ(settings.keys.keyOf(Action::Stand), "Space");
    EXPECT_EQ(settings.keys.keyOf(Action::Walk), "Shift");
    EXPECT_EQ(settings.keys.keyOf(Action::Stop), "\\");
    EXPECT_EQ(settings.keys.keyOf(actionOfSlot(0)), "Right click");
}

TEST(SettingsFile, ANewerActionWhoseKeyIsTakenGetsOneThatWasGivenUp) {
    const KeyBindings keys = readSettings(firstFormat).keys;

    EXPECT_EQ(keys.keyOf(Action::SecondAttack), "Q");
    EXPECT_EQ(keys.keyOf(Action::Crouch), "1");
    EXPECT_EQ(keys.keyOf(Action::Dodge), "F");
    EXPECT_EQ(keys.keyOf(Action::SlowWalk), "Z");
}

TEST(SettingsFile, GivesBackWhatWasWrittenWhateverTheKey) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "new" / "folders" / "settings.json";
    EXPECT_EQ(readSettings(file), Settings{});

    Settings settings = readSettings(firstFormat);
    settings.kickStyle = KickStyle::Normal;
    settings.lootFilter.toggle(Rarity::Common);
    settings.lootFilter.toggle(Rarity::Rare);
    for (const std::string_view key : {"\\", "'", "Page up", "Shift"}) {
        settings.keys.bind(Action::Map, key);
        EXPECT_EQ(writeSettings(file, settings, readSettings(file)), std::nullopt);
        EXPECT_EQ(readSettings(file), settings);
    }

    writeSettings(file, {}, settings);
    EXPECT_EQ(readSettings(file), Settings{});
}

TEST(SettingsFile, AChangeKeepsWhatWasEditedByHandMeanwhile) {
    const ScratchFolder folder;
    const std::filesystem::path file =
        folder.write("settings.json", R"({"format": 1, "music_volume": 0, "keys": {"map": "M"}})");
    writeSettings(file, {.shake = 5}, {});

    Settings expected{.musicVolume = 0, .shake = 5};
    expected.keys.bind(Action::Map, "M");
    EXPECT_EQ(readSettings(file), expected);
}

TEST(SettingsFile, MayLeaveOutAnythingButItsFormat) {
    const ScratchFolder folder;
    Settings expected;
    expected.keys.bind(Action::Stop, "Space");

    EXPECT_EQ(readSettings(folder.write("s", R"({"format": 1, "keys": {"stop": "Space"}})")),
              expected);
    EXPECT_EQ(expected.keys.keyOf(Action::Dodge), "X");
    EXPECT_THAT(errorOfReading(R"({"shake": 5})"), HasSubstr("format"));
}

TEST(SettingsFile, AnOldOneGivesUpItsFormerDefaultsUnlessThePlayerChoseThem) {
    const ScratchFolder folder;
    std::string keys = R"("second_attack": "Right click", "stand": "Shift", "follow": "Ctrl",
        "walk": "Space", "stop": "S", "map": "Tab", "help": "F1", "debug": "F3",
        "full_screen": "F11")";
    for (char slot = '1'; slot <= '9'; ++slot) {
        keys += std::string(R"(, "bag_)") + slot + R"(": ")" + slot + '"';
    }

    EXPECT_EQ(readSettings(folder.write("all", R"({"format": 1, "keys": {)" + keys + "}}")).keys,
              KeyBindings{});
    EXPECT_EQ(readSettings(folder.write("one", R"({"format": 1, "keys": {"stop": "S"}})"))
                  .keys.keyOf(Action::Stop),
              "S");
}

TEST(SettingsFile, AFaultIsNamedWithItsPlace) {
    EXPECT_THAT(errorOfReading(""), HasSubstr("settings.json"));
    EXPECT_THAT(errorOfReading("{\"format\": 1,\n \"shake\": 101}"),
                HasSubstr("line 2, column 11 (shake)"));
    EXPECT_THAT(errorOfReading(R"({"format": 1, "kick": "wide"})"), HasSubstr("mirror"));
    EXPECT_THAT(errorOfReading(R"({"format": 1, "hidden_loot": ["junk"]})"), HasSubstr("common"));
    EXPECT_THAT(errorOfReading(R"({"format": 1, "shaek": 1})"), HasSubstr("'shaek'"));
    EXPECT_THAT(errorOfReading(R"({"format": 1, "keys": {"stop": "Esc"}})"),
                HasSubstr("unknown key 'Esc'"));
    EXPECT_THAT(errorOfReading(R"({"format": 1, "keys": {"stop": "X", "map": "X"}})"),
                HasSubstr("(keys.map): 'X' is already the key of 'stop'"));
}

TEST(SettingsFile, EachDamagedOneIsKeptUnderANameOfItsOwn) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("settings.json", "first {");
    const std::filesystem::path first = writeSettings(file, {}).value();
    folder.write("settings.json", "second {");
    const std::filesystem::path second = writeSettings(file, {}).value();

    EXPECT_EQ(readTextFile(first), "first {");
    EXPECT_EQ(readTextFile(second), "second {");
    EXPECT_EQ(readSettings(file), Settings{});
    EXPECT_EQ(countOfFilesIn(folder), 3);
}

TEST(SettingsFile, ANewerOneIsNeitherReadNorTouched) {
    const ScratchFolder folder;
    const std::string newer = R"({"format": 2, "gamepad": true})";
    const std::filesystem::path file = folder.write("settings.json", newer);

    EXPECT_THAT(inputErrorOf([&] { readSettings(file); }), HasSubstr("from a newer Cinderpath"));
    EXPECT_THAT(inputErrorOf([&] { writeSettings(file, {}); }), HasSubstr("newer"));
    EXPECT_EQ(readTextFile(file), newer);
    EXPECT_EQ(countOfFilesIn(folder), 1);
}

TEST(SettingsFile, IsReplacedWholeAndThroughALink) {
    const ScratchFolder folder;
    const std::filesystem::path real = folder.write("dotfiles/game.json", R"({"format": 1})");
    create_symlink(real, folder.path() / "settings.json");
    create_hard_link(real, folder.path() / "old");
    writeSettings(folder.path() / "settings.json", {.shake = 5});

    EXPECT_TRUE(is_symlink(folder.path() / "settings.json"));
    EXPECT_EQ(readSettings(real).shake, 5);
    EXPECT_EQ(readTextFile(folder.path() / "old"), R"({"format": 1})");
}

TEST(SettingsFile, SaysWhyItCannotBeWritten) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("not a folder", "text") / "settings.json";

    EXPECT_THAT(inputErrorOf([&] { writeSettings(file, {}); }),
                HasSubstr("settings.json: cannot write it: Not a directory"));
}

}  // namespace
}  // namespace cinderpath
