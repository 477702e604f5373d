#include <algorithm>

#include "io/campaign/id_form.h"
#include "io/campaign/read_campaign.h"
#include "io/campaign/read_conversation.h"
#include "io/data/read_dialogue.h"
#include "io/json/json_forms.h"
#include "io/overlay/merged_file.h"
#include "io/overlay/overlay_files.h"

namespace cinderpath {
namespace {

/// In tiles.
constexpr double storyRangeLimit = 64;

/// Only the readers need to know which flags there are.
struct StoryFile {
    Story story;
    std::vector<std::string> flags;
};

StoryRules readStoryRules(const JsonNode& node) {
    node.allowOnly({"waystone_range", "checkpoint_range", "meeting_range", "hero_rises_after",
                    "companion_rises_after", "gold_lost", "clearance"});
    return {.waystoneRange = node["waystone_range"].number(0, storyRangeLimit),
            .checkpointRange = node["checkpoint_range"].number(0, storyRangeLimit),
            .meetingRange = node["meeting_range"].number(1, storyRangeLimit),
            .heroRisesAfter = readTicks(node["hero_rises_after"]),
            .companionRisesAfter = readTicks(node["companion_rises_after"]),
            .goldLost = node["gold_lost"].number(0, 1),
            .clearance = node["clearance"].number(0, storyRangeLimit)};
}

void readArea(const JsonNode& node, const StoryTermsReader& terms, StoryArea& area) {
    node.allowOnly({"name", "on_chart", "exits", "on_start"});
    area.name = readStoryLine(node["name"]);
    area.onChart = readPoint(node["on_chart"]);
    if (std::min(area.onChart.x, area.onChart.y) < 0 ||
        std::max(area.onChart.x, area.onChart.y) > 1) {
        node["on_chart"].fail("each part must be from 0 to 1");
    }

    for (const JsonNode& exit : node["exits"].elements()) {
        exit.allowOnly({"to", "by", "when"});
        area.exits.push_back({.area = readIndexOfId(exit["to"], "area", terms.story.areas),
                              .thing = exit["by"].text(),
                              .when = terms.condition(exit.find("when"))});
    }

    // Nothing else is granted to a career as it begins.
    if (const std::optional<JsonNode> start = node.find("on_start")) {
        start->allowOnly({"set", "begin", "finish", "give"});
        area.onStart = terms.outcome(start);
    }
}

QuestStage readQuestStage(const JsonNode& node, const StoryTermsReader& terms) {
    node.allowOnly({"task", "mark", "goal", "milestone"});
    const std::optional<JsonNode> goal = node.find("goal");

    // With no goal, it waits for an outcome to finish the quest.
    return {.task = readStoryLine(node["task"]),
            .mark = terms.mark(node["mark"]),
            .goal = goal ? terms.condition(goal) : StoryCondition{.test = StoryTest::Any},
            .isMilestone = node.booleanOr("milestone", false)};
}

void readQuest(const JsonNode& node, const StoryTermsReader& terms, Quest& quest) {
    node.allowOnly({"name", "description", "main", "begins_when", "stages", "reward"});
    quest.name = readStoryLine(node["name"]);
    quest.description = readStoryLine(node["description"]);
    quest.isMain = node.booleanOr("main", false);
    if (const std::optional<JsonNode> when = node.find("begins_when")) {
        quest.beginsWhen = terms.condition(when);
    }

    for (const JsonNode& stage : node["stages"].elements()) {
        quest.stages.push_back(readQuestStage(stage, terms));
    }
    if (quest.stages.empty()) {
        node["stages"].fail("a quest needs at least one stage");
    }
    quest.reward = terms.outcome(node.find("reward"));
}

StoryFile readStoryFile(const JsonNode& root, const Catalog& catalog) {
    root.allowOnly({"name", "rules", "flags", "areas", "quests", "ending"});
    StoryFile file{.story = {.name = readStoryLine(root["name"]),
                             .ending = readSpokenLines(root["ending"]),
                             .rules = readStoryRules(root["rules"])}};
    for (const JsonNode& flag : root["flags"].elements()) {
        file.flags.push_back(flag.text());
    }

    // Each may speak of any other, so the ids come first.
    Story& story = file.story;
    const auto areas = root["areas"].members();
    const auto quests = root["quests"].members();
    for (const auto& [id, node] : areas) {
        story.areas.push_back({.id = std::string(id)});
    }
    for (const auto& [id, node] : quests) {
        story.quests.push_back({.id = std::string(id)});
    }
    if (areas.empty()) {
        root["areas"].fail("a new game needs an area to begin in");
    }

    const StoryTermsReader terms{catalog, story, file.flags};
    for (std::size_t index = 0; index < areas.size(); ++index) {
        readArea(areas[index].second, terms, story.areas[index]);
    }
    for (std::size_t index = 0; index < quests.size(); ++index) {
        readQuest(quests[index].second, terms, story.quests[index]);
    }
    return file;
}

}  // namespace

Story readStory(const std::filesystem::path& folder, Overlays overlays, const Catalog& catalog) {
    StoryFile file =
        readMerged(folder / "story.json", "campaign/story.json", overlays,
                   [&catalog](const JsonNode& root) { return readStoryFile(root, catalog); });

    Story& story = file.story;
    const StoryTermsReader terms{catalog, story, file.flags};
    constexpr std::array<std::string_view, 1> part{"campaign/conversations"};
    for (const DefinitionFile& each : definitionFiles(folder.parent_path(), part, overlays)) {
        story.conversations.push_back(
            readConversation(JsonDocument(each.file).root(), each.id, terms));
    }

    std::ranges::sort(story.deeds);
    story.deeds.erase(std::ranges::unique(story.deeds).begin(), story.deeds.end());
    return std::move(story);
}

}  // namespace cinderpath
