#include "scenario/read/read_career.h"

#include <algorithm>

#include "content/campaign/campaign.h"
#include "io/campaign/id_form.h"
#include "playthrough/playthrough.h"

namespace cinderpath {
namespace {

const Campaign& campaignOfData(const JsonNode& node, const Catalog& catalog) {
    if (!catalog.campaign) {
        node.fail("the game's data has no campaign");
    }
    return *catalog.campaign;
}

}  // namespace

void readCareer(const JsonNode& node, Scenario& scenario) {
    node.allowOnly({"level", "area_level", "difficulty", "new_game"});
    const Growth& growth = campaignOfData(node, scenario.catalog).growth;
    if (!placesHero(scenario.level)) {
        node.fail("a career is the hero's, and nothing here is named 'hero'");
    }

    const int topLevel = static_cast<int>(growth.experienceForLevels.size()) + 1;
    int& areaLevel = scenario.level.areaLevel;
    areaLevel = node.integerOr("area_level", std::max(areaLevel, 1), 1, topLevel);

    const std::optional<JsonNode> difficulty = node.find("difficulty");
    scenario.career = {
        .difficulty = difficulty ? readIndexOfId(*difficulty, "difficulty", growth.difficulties)
                                 : growth.usualDifficulty,
        .level = node.integerOr("level", 1, 1, topLevel),
        .isNewGame = node.booleanOr("new_game", false)};
}

const Campaign& campaignFor(const JsonNode& node, const Scenario& scenario) {
    if (!scenario.career) {
        node.fail(R"(only a hero with a career has this: add "career": {} to the scenario)");
    }
    return *scenario.catalog.campaign;
}

std::string readSkillId(const JsonNode& node, const Scenario& scenario) {
    const std::vector<Skill>& skills = campaignOfData(node, scenario.catalog).growth.skills;
    return skills.at(readIndexOfId(node, "skill", skills)).id;
}

std::string readQuestId(const JsonNode& node, const Scenario& scenario) {
    const std::vector<Quest>& quests = campaignOfData(node, scenario.catalog).story.quests;
    return quests.at(readIndexOfId(node, "quest", quests)).id;
}

}  // namespace cinderpath
