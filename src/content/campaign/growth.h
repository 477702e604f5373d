/// How a hero grows stronger, and how monsters keep up.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "content/harm.h"
#include "content/ids.h"
#include "content/stats.h"
#include "core/ticks.h"

namespace cinderpath {

struct SkillLine {
    std::string id;
    std::string name;
    std::string description;

    /// The one that its skills gain from.
    Stat attribute{};
};

struct Skill {
    std::string id;
    std::string name;
    std::string description;

    /// An index into the lines.
    std::size_t line = 0;

    /// Its first fire mode is the skill, with its cost in mana and its icon.
    WeaponId weapon{};

    /// The hero's, at which it can be learned.
    int level = 1;

    int ranks = 1;
    Ticks cooldown = 0;

    /// The share of its damage that each rank after the first adds.
    double powerPerRank = 0;
};

/// What sets some monsters above the rest. The factors of all that apply to one are multiplied.
struct Toughening {
    double health = 1;
    double damage = 1;
    double experience = 1;

    /// These add up.
    Stats stats;
};

struct Difficulty {
    std::string id;
    std::string name;
    std::string description;

    Toughening monsters;

    /// What it gives the hero, such as better finds.
    Stats hero;

    /// That a monster which its map does not name is an elite, and how many traits an elite has in
    /// the first area.
    double eliteChance = 0;
    int traits = 1;
};

/// What an elite may have.
struct Trait {
    std::string id;
    std::string name;
    std::string description;
    Stats stats;

    /// The least level of an area in which it is found.
    int level = 1;
};

/// The share of what its kind has that each level after the first adds to a monster or a companion.
struct LevelShares {
    double health = 0;
    double damage = 0;
    double experience = 0;
};

struct HeroGrowth {
    /// At level 1, and more for each level after it.
    Stats stats;
    Stats statsPerLevel;

    /// Gained with each level after the first. The first comes with one skill point.
    int attributePoints = 0;
    int skillPoints = 0;
};

struct EliteRules {
    Toughening toughening;

    /// The least level of an area in which chance makes any.
    int level = 1;

    /// How many levels of the area give each one more trait.
    int levelsPerTrait = 1;
};

/// How stats work in a fight.
struct MightRules {
    /// The most that each of these stats counts for.
    double resistanceCap = 1;
    double cooldownReductionCap = 1;

    /// How long a status lasts that a hit gives by chance.
    StatusTimes chanceStatuses{};

    /// From a skill's release to that of its echo.
    Ticks echoDelay = 0;

    /// How long after a stun a boss cannot be stunned again.
    Ticks bossStunImmunity = 0;

    /// How long a boss's line is shown.
    Ticks speechTime = 0;
};

struct Growth {
    /// The experience in all that each level after the first needs.
    std::vector<int> experienceForLevels;

    /// What one point of each attribute gives.
    std::array<Stats, attributeCount> attributes;

    std::vector<SkillLine> lines;
    std::vector<Skill> skills;
    std::vector<Trait> traits;

    /// Easiest first, and the one that is offered.
    std::vector<Difficulty> difficulties;
    std::size_t usualDifficulty = 0;

    HeroGrowth hero;
    LevelShares companions;
    LevelShares monsters;
    EliteRules elites;
    Toughening bosses;
    MightRules rules;

    int topLevel() const { return static_cast<int>(experienceForLevels.size()) + 1; }

    const Skill& operator[](SkillId id) const { return skills.at(static_cast<std::size_t>(id)); }
    const Trait& operator[](TraitId id) const { return traits.at(static_cast<std::size_t>(id)); }
};

}  // namespace cinderpath
