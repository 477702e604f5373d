#include <gmock/gmock.h>

#include "io/text_file.h"
#include "scenario/read_scenario.h"
#include "scenario/run_scenario.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

std::vector<std::string> jsonBlocksOf(const std::string& page) {
    const std::string opening = "```json\n";
    std::vector<std::string> blocks;
    for (std::size_t at = page.find(opening); at != std::string::npos;
         at = page.find(opening, at)) {
        at += opening.size();
        blocks.push_back(page.substr(at, page.find("```", at) - at));
    }
    return blocks;
}

/// Puts `block` in place of the list whose first line it shares.
void replaceList(std::string& text, const std::string& block) {
    const std::size_t start = text.find(block.substr(0, block.find('\n')));
    const std::size_t end = text.find('\n', text.find("\n  ]", start) + 1) + 1;
    text.replace(start, end - start, block);
}

TEST(FirstScenario, FailsAndThenPassesAsThePageSays) {
    const std::string page = readTextFile(sourceFolder() / "docs" / "first-scenario.md");
    const std::vector<std::string> blocks = jsonBlocksOf(page);
    ASSERT_EQ(blocks.size(), 4);

    std::string text = blocks[0];
    const std::vector<Failure> failures = runScenario(scenarioFrom(text));
    ASSERT_EQ(failures.size(), 1);
    EXPECT_THAT(page, testing::HasSubstr(describe(failures[0])));

    replaceList(text, blocks[1]);
    EXPECT_THAT(runScenario(scenarioFrom(text)), testing::IsEmpty());

    replaceList(text, blocks[2]);
    const std::string speed = R"("speed": 4)";
    text.replace(text.find(speed), speed.size(), R"("speed": "$speed")");
    text.insert(text.find(R"(  "entities")"), blocks[3]);

    const ScratchFolder folder;
    const std::vector<Scenario> cases = readCases(folder.write("fetch.json", text), shippedData());
    EXPECT_EQ(cases.size(), 16);
    for (const Scenario& each : cases) {
        EXPECT_THAT(runScenario(each), testing::IsEmpty()) << each.caseName;
    }
}

}  // namespace
}  // namespace cinderpath
