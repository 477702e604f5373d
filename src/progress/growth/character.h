/// The hero's level, and what its points have been spent on.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "content/campaign/growth.h"
#include "world/messages/orders.h"
#include "world/might.h"

namespace cinderpath {

struct KnownSkill {
    SkillId skill{};
    int rank = 1;

    /// Its cooldown, which it keeps while it is off the bar and from map to map.
    Ticks readyAt = 0;
};

struct Character {
    /// An index into the campaign's.
    std::size_t difficulty = 0;

    int level = 1;
    int experience = 0;

    /// Still to spend.
    int attributePoints = 0;
    int skillPoints = 0;

    /// The points that each has had.
    std::array<int, attributeCount> attributes{};

    std::vector<KnownSkill> skills;
    std::array<std::optional<SkillId>, skillSlotCount> bar;
};

/// 0 for a skill that it does not know.
int rankOf(SkillId skill, const Character& character);

/// Why a point cannot be spent on the skill now, or `Reason::None`.
Reason objectionToLearning(SkillId skill, const Character& character, const Growth& growth);

/// How far it is from its level to the next, from 0 to 1. At the last level it is 1.
double shareOfLevel(const Character& character, const Growth& growth);

/// The experience in all that the level needs. The level must be one that there is.
int experienceFor(int level, const Growth& growth);

/// What that rank multiplies the skill's damage by.
double powerOf(const Skill& skill, int rank);

/// All that it has from its level, its points and `gear`, and what its attributes then give.
Stats statsOfCharacter(const Character& character, const Stats& gear, const Growth& growth);

/// At that level or the nearest that there is, with every point still to spend.
Character characterAt(int level, std::size_t difficulty, const Growth& growth);

/// With any levels and points that come of it.
void addExperience(int amount, Character& character, const Growth& growth);

/// Spends a point. There must be no objection. A new skill takes a free slot of the bar.
void learn(SkillId skill, Character& character);

/// One that is in another slot changes places with whatever is in this one.
void placeOnBar(SkillId skill, std::size_t slot, Character& character);

}  // namespace cinderpath
