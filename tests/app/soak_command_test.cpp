#include <gmock/gmock.h>

#include "io/text_file.h"
#include "support/program.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

Outcome soak(const std::string& folder, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {CINDERPATH_PROGRAM, "soak", "--keep", folder});
    return Program(arguments).wait();
}

TEST(SoakCommand, GivesAsManyOrdersAsAskedAndLeavesNothingBehind) {
    const ScratchFolder folder;
    const Outcome outcome = soak(folder.path(), {"--orders", "250", "--seed", "3"});

    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, testing::StartsWith("250 orders on "));
    EXPECT_EQ(outcome.errors, "");
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(SoakCommand, KeepsAFailureAsAScenarioThatFailsAndReplacesNoFile) {
    const ScratchFolder folder;
    const std::filesystem::path earlier = folder.write("soak-0-1.json", "edited");
    const std::string kept = folder.path() / "soak-0-1.2.json";
    const Outcome outcome = soak(folder.path(), {"--orders", "50", "--patience", "1"});

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, HasSubstr("has no result after 1 s"));
    EXPECT_THAT(outcome.output, HasSubstr(kept));
    EXPECT_EQ(readTextFile(earlier), "edited");
    EXPECT_EQ(Program({"env", "-C", folder.path(), CINDERPATH_PROGRAM, "test", kept}).wait().status,
              1);
}

TEST(SoakCommand, RefusesBadOptionsBeforeItStarts) {
    const ScratchFolder folder;
    for (const Outcome& outcome :
         {soak(folder.path() / "missing", {}), soak(folder.path(), {"--orders", "0"}),
          soak(folder.path(), {"--seed", "-1"}), soak(folder.path(), {"--patience", "long"})}) {
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.output, "");
        EXPECT_NE(outcome.errors, "");
    }
}

}  // namespace
}  // namespace cinderpath
