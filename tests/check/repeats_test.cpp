#include "check/repeats.h"

#include <gmock/gmock.h>

namespace cinderpath {
namespace {

std::vector<Finding> alike(int count, Severity severity, const std::string& code) {
    std::vector<Finding> findings;
    for (int id = 1; id <= count; ++id) {
        findings.push_back({severity, code, {.objectId = id}, "the same words"});
    }
    return findings;
}

TEST(Repeats, OfAWarningBecomeOneAndBuryNoError) {
    std::vector<Finding> findings = alike(500, Severity::Warning, "unknown_class");
    findings.push_back({Severity::Error, "missing_object", {.objectId = 501}, "no such thing"});

    const std::vector<Finding> grouped = withRepeatsGrouped(findings);
    ASSERT_EQ(grouped.size(), 2);
    EXPECT_EQ(grouped[0].site.objectId, 1);
    EXPECT_THAT(grouped[0].cause, testing::HasSubstr("499 more like it: objects 2, 3"));
    EXPECT_EQ(grouped[1].code, "missing_object");
}

TEST(Repeats, StayApartIfTheyAreFewOrErrorsOrAboutPlaces) {
    EXPECT_EQ(withRepeatsGrouped(alike(3, Severity::Warning, "unknown_class")).size(), 3);
    EXPECT_EQ(withRepeatsGrouped(alike(9, Severity::Error, "in_wall")).size(), 9);
    EXPECT_EQ(withRepeatsGrouped(alike(9, Severity::Warning, "narrow_gap")).size(), 9);
}

}  // namespace
}  // namespace cinderpath
