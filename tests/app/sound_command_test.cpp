#include <gmock/gmock.h>

#include "app/headless.h"
#include "support/hearing.h"
#include "support/program.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

Outcome writeSound(const std::string& name, const std::string& file, const std::string& seconds) {
    return runHeadless({"sound", name, "-o", file, "--seconds", seconds});
}

TEST(SoundCommand, WritesAWaveFileOfTheLengthAskedFor) {
    const ScratchFolder folder;
    const std::string file = folder.path() / "a door.wav";
    const Outcome outcome = writeSound("door_open", file, "2");
    const std::string bytes = readBytes(file);

    // Two channels of 16 bits, 44,100 times a second.
    const std::string header(
        "RIFF\x44\x62\x05\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x44\xAC\0\0\x10\xB1\x02\0\x04\0\x10\0"
        "data\x20\x62\x05\0",
        44);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.output + outcome.errors, "");
    EXPECT_EQ(bytes.substr(0, header.size()), header);
    EXPECT_EQ(bytes.size(), 352'844);
    EXPECT_NE(bytes.find_first_not_of('\0', header.size()), std::string::npos);
}

TEST(SoundCommand, BadInputLeavesTheOutputAsItWas) {
    const ScratchFolder folder;
    const std::string file = folder.write("old.wav", "old");
    const Outcome misspelt = writeSound("door_opne", file, "1");
    const Outcome endless = writeSound("door_open", file, "1e9");

    EXPECT_EQ(misspelt.status, 2);
    EXPECT_THAT(misspelt.errors, HasSubstr("'door_open'"));
    EXPECT_EQ(endless.status, 2);
    EXPECT_THAT(endless.errors, HasSubstr("--seconds"));
    EXPECT_EQ(readBytes(file), "old");
}

}  // namespace
}  // namespace cinderpath
