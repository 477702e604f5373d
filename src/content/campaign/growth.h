/// How a hero grows stronger, and how monsters keep up.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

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

struct Difficulty {
    std::string id;
    std::string name;
    std::string description;
};

/// What an elite may have.
struct Trait {
    std::string id;
    std::string name;
    std::string description;
    Stats stats;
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

    const Skill& operator[](SkillId id) const { return skills.at(static_cast<std::size_t>(id)); }
    const Trait& operator[](TraitId id) const { return traits.at(static_cast<std::size_t>(id)); }
};

}  // namespace cinderpath
