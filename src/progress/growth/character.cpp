#include "progress/growth/character.h"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace cinderpath {

int rankOf(SkillId skill, const Character& character) {
    const auto known = std::ranges::find(character.skills, skill, &KnownSkill::skill);
    return known == character.skills.end() ? 0 : known->rank;
}

Reason objectionToLearning(SkillId skill, const Character& character, const Growth& growth) {
    if (static_cast<std::size_t>(skill) >= growth.skills.size()) {
        return Reason::NoSkill;
    }
    if (rankOf(skill, character) >= growth[skill].ranks) {
        return Reason::Mastered;
    }
    if (character.level < growth[skill].level) {
        return Reason::LevelTooLow;
    }
    return character.skillPoints > 0 ? Reason::None : Reason::NoPoints;
}

double shareOfLevel(const Character& character, const Growth& growth) {
    if (character.level >= growth.topLevel()) {
        return 1;
    }

    const double from = experienceFor(character.level, growth);
    const double to = experienceFor(character.level + 1, growth);
    return std::clamp((character.experience - from) / (to - from), 0.0, 1.0);
}

int experienceFor(int level, const Growth& growth) {
    return level <= 1 ? 0 : growth.experienceForLevels.at(level - 2);
}

double powerOf(const Skill& skill, int rank) {
    return 1 + skill.powerPerRank * std::max(0, rank - 1);
}

Stats statsOfCharacter(const Character& character, const Stats& gear, const Growth& growth) {
    Stats stats = growth.hero.stats;
    stats.add(growth.hero.statsPerLevel, character.level - 1);
    stats.add(growth.difficulties.at(character.difficulty).hero);
    stats.add(gear);
    for (std::size_t attribute = 0; attribute < attributeCount; ++attribute) {
        stats.values.at(attribute) += character.attributes.at(attribute);
        stats.add(growth.attributes.at(attribute), stats.values.at(attribute));
    }
    return stats;
}

Character characterAt(int level, std::size_t difficulty, const Growth& growth) {
    Character character{.difficulty = std::min(difficulty, growth.difficulties.size() - 1),
                        .skillPoints = 1};
    addExperience(experienceFor(std::min(level, growth.topLevel()), growth), character, growth);
    return character;
}

void addExperience(int amount, Character& character, const Growth& growth) {
    character.experience = static_cast<int>(std::min<std::int64_t>(
        std::int64_t{character.experience} + amount, std::numeric_limits<int>::max()));

    while (character.level < growth.topLevel() &&
           character.experience >= experienceFor(character.level + 1, growth)) {
        ++character.level;
        character.attributePoints += growth.hero.attributePoints;
        character.skillPoints += growth.hero.skillPoints;
    }
}

void learn(SkillId skill, Character& character) {
    --character.skillPoints;
    const auto known = std::ranges::find(character.skills, skill, &KnownSkill::skill);
    if (known != character.skills.end()) {
        ++known->rank;
        return;
    }

    character.skills.push_back({.skill = skill});
    for (std::optional<SkillId>& slot : character.bar) {
        if (!slot) {
            slot = skill;
            return;
        }
    }
}

void placeOnBar(SkillId skill, std::size_t slot, Character& character) {
    const std::optional<SkillId> displaced = character.bar.at(slot);
    std::ranges::replace(character.bar, std::optional(skill), displaced);
    character.bar.at(slot) = skill;
}

}  // namespace cinderpath
