#include "progress/growth/character.h"

#include <algorithm>

namespace cinderpath {

int rankOf(SkillId skill, const Character& character) {
    const auto known = std::ranges::find(character.skills, skill, &KnownSkill::skill);
    return known == character.skills.end() ? 0 : known->rank;
}

}  // namespace cinderpath
