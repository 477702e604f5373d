/// docs/first-map.md, followed by hand: its own JSON goes into the starter, which is then played.
#include <gmock/gmock.h>

#include "app/designer_folder.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

/// What the page has the reader do, and what it says will come of that.
constexpr std::string_view walkthrough = R"({
  "map": "first.tmj", "hero": [13, 13.5], "seconds": 60,
  "steps": [
    {"time": 0, "actor": "hero", "order": "interact", "target": "keep_door"},
    {"time": 4, "actor": "hero", "order": "pick_up", "target": "key"},
    {"time": 8, "actor": "hero", "order": "interact", "target": "keep_door"},
    {"time": 12, "actor": "hero", "order": "move_to", "to": [13, 5.5]},
    {"time": 14, "actor": "hero", "order": "attack", "target": "ghoul#22"},
    {"time": 14, "actor": "hero", "order": "attack", "target": "ghoul#23", "queued": true},
    {"time": 14, "actor": "hero", "order": "pick_up", "target": "prize", "queued": true}
  ],
  "expect": [{"sequence": [
    {"event": "order_ended", "entity": "hero", "result": "refused", "reason": "locked"},
    {"event": "picked_up", "target": "key"},
    {"event": "unlocked", "target": "keep_door"},
    {"state_of": "ghoul#22", "present": false},
    {"event": "appeared", "entity": "ghoul#22"},
    {"event": "died", "entity": "ghoul#22"},
    {"event": "died", "entity": "ghoul#23"},
    {"event": "picked_up", "target": "prize"}]}]
})";

std::vector<std::string> blocksOf(const std::string& page, const std::string& language) {
    const std::string fence = "```" + language + "\n";
    std::vector<std::string> blocks;
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
        at += fence.size();
        blocks.push_back(page.substr(at, page.find("```", at) - at));
    }
    return blocks;
}

std::size_t afterLines(const std::string& text, std::size_t from, long count) {
    for (; count > 0; --count) {
        from = text.find('\n', from) + 1;
    }
    return from;
}

class FirstMap : public testing::Test {
protected:
    FirstMap() {
        for (const std::string& block : blocksOf(page, "json")) {
            if (block.starts_with("{")) {
                map.insert(afterLines(map, map.rfind(R"("objects": [)"), 1), block);
            } else {
                paint(block);
            }
        }
        folder.scratch.write(folder.map, map);
    }

    void paint(const std::string& rows) {
        const std::string words = "replace rows ";
        const int first = std::stoi(page.substr(page.find(words) + words.size()));
        const std::size_t start = afterLines(map, map.find(R"("data": [)"), first);
        map.replace(start, afterLines(map, start, std::ranges::count(rows, '\n')) - start, rows);
    }

    std::string page = readTextFile(sourceFolder() / "docs/first-map.md");
    DesignerFolder folder;
    std::string map = readTextFile(folder.map);
};

TEST_F(FirstMap, HasNoFindingAndPlaysAsThePageSays) {
    const Outcome checked = runHeadless({"check", folder.map, "--json"});
    EXPECT_EQ(checked.status, 0);
    EXPECT_THAT(checked.output, testing::Not(HasSubstr("severity")));

    const Outcome played =
        runHeadless({"test", folder.scratch.write(folder.path / "walk.json", walkthrough),
                     "--failures", folder.scratch.path()});
    EXPECT_EQ(played.status, 0) << played.output << played.errors;
}

TEST_F(FirstMap, WithTheKeyInsideGivesTheErrorThatThePageShows) {
    const std::string outside = R"("x": 1056, "y": 552)";
    ASSERT_THAT(map, HasSubstr(outside));
    folder.scratch.write(folder.map,
                         map.replace(map.find(outside), outside.size(), R"("x": 528, "y": 192)"));

    const Outcome checked = runHeadless({"check", folder.map});

    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.output, HasSubstr(blocksOf(page, "text").at(0)));
}

}  // namespace
}  // namespace cinderpath
