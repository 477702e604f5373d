/// Which files are read, and which an output may replace.
#include "io/text_file.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "support/files.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

std::string errorOnReplacing(std::string_view content) {
    const ScratchFolder folder;
    return inputErrorOf([&] { refuseToReplaceHandiwork(folder.write("output", content)); });
}

TEST(TextFiles, WhatIsTooLargeOrMightNeverEndIsNotRead) {
    const ScratchFolder folder;
    const auto errorOf = [](const std::filesystem::path& file) {
        return inputErrorOf([&] { readTextFile(file); });
    };
    std::filesystem::resize_file(folder.write("large", ""), fileSizeLimit + 1);
    mkfifo((folder.path() / "pipe").c_str(), S_IRWXU);

    EXPECT_THAT(errorOf(folder.path() / "large"), HasSubstr("over the limit of 128 MB"));
    EXPECT_THAT(errorOf(folder.path() / "pipe"), HasSubstr("it is a pipe"));
    EXPECT_THAT(errorOf("/dev/zero"), HasSubstr("it is a device"));
}

TEST(Overwriting, AMapInXmlIsSpared) {
    EXPECT_THAT(errorOnReplacing(R"(<?xml version="1.0"?><map width="2"/>)"),
                HasSubstr("would be overwritten"));
}

TEST(Overwriting, AnEarlierReportOrScreenshotIsReplaced) {
    using namespace std::string_view_literals;
    EXPECT_EQ(errorOnReplacing(R"(<?xml version="1.0"?><failure>"expect"</failure>)"), "no error");
    EXPECT_EQ(errorOnReplacing("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"sv), "no error");
}

}  // namespace
}  // namespace cinderpath
