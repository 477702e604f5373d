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

}  // namespace cinderpath
