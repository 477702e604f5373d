/// Which files an output may replace.
#include <gmock/gmock.h>

#include "io/text_file.h"
#include "support/files.h"

namespace cinderpath {
namespace {

std::string errorOnReplacing(std::string_view content) {
    const ScratchFolder folder;
    return inputErrorOf([&] { refuseToReplaceHandiwork(folder.write("output", content)); });
}

TEST(Overwriting, AMapInXmlIsSpared) {
    EXPECT_THAT(errorOnReplacing(R"(<?xml version="1.0"?><map width="2"/>)"),
                testing::HasSubstr("would be overwritten"));
}

TEST(Overwriting, AnEarlierReportOrScreenshotIsReplaced) {
    using namespace std::string_view_literals;
    EXPECT_EQ(errorOnReplacing(R"(<?xml version="1.0"?><failure>"expect"</failure>)"), "no error");
    EXPECT_EQ(errorOnReplacing("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"sv), "no error");
}

}  // namespace
}  // namespace cinderpath
