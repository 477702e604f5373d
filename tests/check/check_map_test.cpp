#include "check/check_map.h"

#include <gmock/gmock.h>

#include "check/check_report.h"
#include "io/json/json_document.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

std::vector<std::string> linesFor(const std::filesystem::path& file) {
    const MapReview review = checkMap(file, shippedData());
    const CheckedMap map{file, review.map.art.tilePixels.x};

    std::vector<std::string> lines;
    lines.reserve(review.findings.size());
    for (const Finding& finding : review.findings) {
        lines.push_back(findingText(finding, map));
    }
    return lines;
}

TEST(CheckMap, EveryShippedMapHasNoErrorAndNoWarning) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "maps")) {
        if (entry.path().extension() == ".tmj") {
            EXPECT_THAT(linesFor(entry.path()), testing::IsEmpty());
            ++count;
        }
    }
    EXPECT_GE(count, 4);
}

TEST(CheckMap, TheTrialsCannotBeFinishedWithoutWallKicks) {
    GameData data = shippedData();
    data.catalog.rules.moving.kicks = 0;

    const std::vector<Finding> findings =
        checkMap(sourceFolder() / "maps/trials.tmj", data).findings;
    const auto maul = std::ranges::find(findings, "maul",
                                        [](const Finding& finding) { return finding.site.name; });
    ASSERT_NE(maul, findings.end());
    EXPECT_THAT(maul->cause, testing::EndsWith("beyond a pit too wide to leap"));
}

TEST(CheckMap, OtherPeoplesMapsAreNotDrownedInGaps) {
    if (!corpusFolder()) {
        GTEST_SKIP() << "CINDERPATH_CORPUS is not set";
    }

    const std::filesystem::path folder = *corpusFolder() / "tiled-maps";
    const JsonDocument manifest(folder / "manifest.json");
    ASSERT_FALSE(manifest.root()["maps"].elements().empty());
    for (const JsonNode& entry : manifest.root()["maps"].elements()) {
        const std::vector<Finding> findings =
            checkMap(folder / entry["path"].text(), shippedData()).findings;
        EXPECT_LE(std::ranges::count(findings, "narrow_gap", &Finding::code), 10)
            << entry["path"].text();
    }
}

}  // namespace
}  // namespace cinderpath
