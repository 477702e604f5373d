/// The hero's totals, attributes and skills, in words. It must have a career.
#pragma once

#include <string>
#include <vector>

#include "content/options/key_bindings.h"
#include "ui/panels/card.h"

namespace cinderpath {

/// Translated already.
struct HeroTotal {
    std::string name;
    std::string value;
};

/// The four that gear changes most come first: damage, armour, health and mana.
std::vector<HeroTotal> totalsOfHero(const Scene& scene);

/// "120 / 420": what it has gathered in this level, and what the level takes.
std::string experienceInWords(const Scene& scene);

Card cardOfExperience(const Scene& scene);
Card cardOfAttribute(Stat attribute, const Scene& scene);

/// Every stat that the hero has, those that the totals have no room for among them.
Card cardOfTotals(const Scene& scene);

/// With its figures at its present rank and at the next. `isInTree` unless it is on the bar.
Card cardOfSkill(SkillId skill, bool isInTree, const KeyBindings& bindings, bool usesPad,
                 const Scene& scene);

}  // namespace cinderpath
