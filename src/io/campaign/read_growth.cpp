#include "io/campaign/read_growth.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/campaign/id_form.h"
#include "io/campaign/read_campaign.h"
#include "io/campaign/stats_form.h"
#include "io/data/kinds/read_career_keys.h"
#include "io/json/json_forms.h"
#include "io/overlay/merged_file.h"

namespace cinderpath {
namespace {

constexpr int levelLimit = 100;
constexpr int stepLimit = 10'000'000;
constexpr int growthCountLimit = 100;
constexpr double factorLimit = 1000;
constexpr double leastFactor = 0.01;

/// The file has what each level needs beyond the one before.
std::vector<int> readLevels(const JsonNode& node) {
    if (node.size() >= levelLimit) {
        node.fail(fmt::format("there are at most {} levels", levelLimit));
    }

    std::vector<int> totals;
    int total = 0;
    for (const JsonNode& step : node.elements()) {
        total += static_cast<int>(step.integer(1, stepLimit));
        totals.push_back(total);
    }
    return totals;
}

HeroGrowth readHeroGrowth(const JsonNode& node) {
    node.allowOnly({"stats", "stats_per_level", "attribute_points", "skill_points"});
    return {.stats = readStatsOrNone(node, "stats"),
            .statsPerLevel = readStatsOrNone(node, "stats_per_level"),
            .attributePoints = node.integerOr("attribute_points", 0, 0, growthCountLimit),
            .skillPoints = node.integerOr("skill_points", 0, 0, growthCountLimit)};
}

std::array<Stats, attributeCount> readAttributes(const JsonNode& node) {
    node.allowOnly(std::span(statNames).first(attributeCount));

    std::array<Stats, attributeCount> attributes;
    for (std::size_t index = 0; index < attributeCount; ++index) {
        attributes.at(index) = readStatsOrNone(node, statNames.at(index));
        if (std::ranges::any_of(std::span(attributes.at(index).values).first(attributeCount),
                                [](double value) { return value != 0; })) {
            node[statNames.at(index)].fail("an attribute cannot give attributes");
        }
    }
    return attributes;
}

SkillLine readSkillLine(std::string_view id, const JsonNode& node) {
    node.allowOnly({"name", "description", "attribute"});
    return {.id = std::string(id),
            .name = node["name"].text(),
            .description = node.textOr("description", ""),
            .attribute = static_cast<Stat>(
                node["attribute"].choice("attribute", std::span(statNames).first(attributeCount)))};
}

Skill readSkillEntry(std::string_view id, const JsonNode& node, const Growth& growth,
                     const Catalog& catalog) {
    node.allowOnly(
        {"description", "line", "weapon", "level", "ranks", "cooldown", "power_per_rank"});

    const WeaponId weapon = readSkillWeapon(node["weapon"], catalog);
    const auto twin = std::ranges::find(growth.skills, weapon, &Skill::weapon);
    if (twin != growth.skills.end()) {
        node["weapon"].fail(fmt::format("the skill '{}' has this weapon already", twin->id));
    }

    const int level = node.integerOr("level", 1, 1, levelLimit);
    if (level > growth.topLevel()) {
        node["level"].fail(fmt::format("no hero gets beyond level {}", growth.topLevel()));
    }
    return {.id = std::string(id),
            .name = catalog[weapon].name,
            .description = node.textOr("description", ""),
            .line = readIndexOfId(node["line"], "line", growth.lines),
            .weapon = weapon,
            .level = level,
            .ranks = node.integerOr("ranks", 1, 1, growthCountLimit),
            .cooldown = readTicks(node["cooldown"]),
            .powerPerRank = node.numberOr("power_per_rank", 0, 0, factorLimit)};
}

LevelShares readLevelShares(const JsonNode& node) {
    return {.health = node.numberOr("health", 0, 0, factorLimit),
            .damage = node.numberOr("damage", 0, 0, factorLimit),
            .experience = node.numberOr("experience", 0, 0, factorLimit)};
}

Toughening readToughening(const JsonNode& owner, std::string_view key) {
    const std::optional<JsonNode> node = owner.find(key);
    if (!node) {
        return {};
    }

    node->allowOnly({"health", "damage", "experience", "stats"});
    return {.health = node->numberOr("health", 1, leastFactor, factorLimit),
            .damage = node->numberOr("damage", 1, 0, factorLimit),
            .experience = node->numberOr("experience", 1, 0, factorLimit),
            .stats = readStatsOrNone(*node, "stats")};
}

EliteRules readEliteRules(const JsonNode& node) {
    node.allowOnly({"toughening", "level", "levels_per_trait"});
    return {.toughening = readToughening(node, "toughening"),
            .level = node.integerOr("level", 1, 1, levelLimit),
            .levelsPerTrait = node.integerOr("levels_per_trait", levelLimit, 1, levelLimit)};
}

Trait readTrait(std::string_view id, const JsonNode& node) {
    node.allowOnly({"name", "description", "stats", "level"});
    return {.id = std::string(id),
            .name = node["name"].text(),
            .description = node.textOr("description", ""),
            .stats = readStats(node["stats"]),
            .level = node.integerOr("level", 1, 1, levelLimit)};
}

Difficulty readDifficulty(std::string_view id, const JsonNode& node) {
    node.allowOnly({"name", "description", "monsters", "hero", "elite_chance", "traits"});
    return {.id = std::string(id),
            .name = node["name"].text(),
            .description = node.textOr("description", ""),
            .monsters = readToughening(node, "monsters"),
            .hero = readStatsOrNone(node, "hero"),
            .eliteChance = node.numberOr("elite_chance", 0, 0, 1),
            .traits = node.integerOr("traits", 1, 1, growthCountLimit)};
}

MightRules readMightRules(const JsonNode& node) {
    node.allowOnly({"resistance_cap", "cooldown_reduction_cap", "chance_statuses", "echo_delay",
                    "boss_stun_immunity", "speech_time"});

    MightRules rules{.resistanceCap = node["resistance_cap"].number(0, 1),
                     .cooldownReductionCap = node["cooldown_reduction_cap"].number(0, 1),
                     .echoDelay = readTicks(node["echo_delay"]),
                     .bossStunImmunity = readTicks(node["boss_stun_immunity"]),
                     .speechTime = readTicks(node["speech_time"])};
    const JsonNode statuses = node["chance_statuses"];
    statuses.allowOnly(statusNames);
    for (std::size_t status = 0; status < statusNames.size(); ++status) {
        rules.chanceStatuses.at(status) = readTicks(statuses[statusNames.at(status)]);
    }
    return rules;
}

void readOpposition(const JsonNode& root, Growth& growth) {
    root["monsters"].allowOnly({"health", "damage", "experience"});
    growth.monsters = readLevelShares(root["monsters"]);
    growth.elites = readEliteRules(root["elites"]);
    growth.bosses = readToughening(root, "bosses");

    for (const auto& [id, node] : root["traits"].members()) {
        growth.traits.push_back(readTrait(id, node));
    }
    if (std::ranges::count(growth.traits, 1, &Trait::level) == 0) {
        root["traits"].fail("an elite of the first area needs a trait whose 'level' is 1");
    }

    for (const auto& [id, node] : root["difficulties"].members()) {
        growth.difficulties.push_back(readDifficulty(id, node));
    }
    growth.usualDifficulty =
        readIndexOfId(root["usual_difficulty"], "difficulty", growth.difficulties);
}

}  // namespace

Growth readGrowthFile(const JsonNode& root, const Catalog& catalog) {
    root.allowOnly({"levels", "hero", "attributes", "lines", "skills", "companions", "monsters",
                    "elites", "bosses", "traits", "difficulties", "usual_difficulty", "rules"});
    root["companions"].allowOnly({"health", "damage"});

    Growth growth{.experienceForLevels = readLevels(root["levels"]),
                  .attributes = readAttributes(root["attributes"]),
                  .hero = readHeroGrowth(root["hero"]),
                  .companions = readLevelShares(root["companions"]),
                  .rules = readMightRules(root["rules"])};
    for (const auto& [id, node] : root["lines"].members()) {
        growth.lines.push_back(readSkillLine(id, node));
    }
    for (const auto& [id, node] : root["skills"].members()) {
        growth.skills.push_back(readSkillEntry(id, node, growth, catalog));
    }
    readOpposition(root, growth);
    return growth;
}

Growth readGrowth(const std::filesystem::path& folder, Overlays overlays, const Catalog& catalog) {
    return readMerged(folder / "growth.json", "campaign/growth.json", overlays,
                      [&catalog](const JsonNode& root) { return readGrowthFile(root, catalog); });
}

}  // namespace cinderpath
