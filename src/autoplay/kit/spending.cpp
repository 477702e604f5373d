#include "autoplay/kit/spending.h"

#include <algorithm>
#include <numeric>

namespace cinderpath {
namespace {

/// The one with the lowest rank, and of those the latest, so that a new skill comes first.
std::optional<SkillId> skillToLearn(const Character& character, std::size_t line,
                                    const Growth& growth) {
    std::optional<SkillId> best;
    for (std::size_t index = 0; index < growth.skills.size(); ++index) {
        const auto skill = static_cast<SkillId>(index);
        if (growth[skill].line == line &&
            objectionToLearning(skill, character, growth) == Reason::None &&
            (!best || rankOf(skill, character) <= rankOf(*best, character))) {
            best = skill;
        }
    }
    return best;
}

std::optional<PlaceSkill> skillToPlace(const Character& character) {
    const auto* const empty = std::ranges::find(character.bar, std::optional<SkillId>{});
    for (const KnownSkill& known : character.skills) {
        if (empty != character.bar.end() &&
            std::ranges::count(character.bar, std::optional(known.skill)) == 0) {
            return PlaceSkill{known.skill, static_cast<std::size_t>(empty - character.bar.begin())};
        }
    }
    return std::nullopt;
}

}  // namespace

bool spendPoint(const Outlook& view, std::size_t line, const LinePlan& plan, BotHands& hands) {
    const Character& character = view.career.character;
    if (character.attributePoints > 0) {
        const auto spent = static_cast<std::size_t>(
            std::accumulate(character.attributes.begin(), character.attributes.end(), 0));
        hands.decide(RaiseAttribute{plan.attributes.at(spent % plan.attributes.size())});
        return true;
    }
    if (const std::optional<SkillId> skill = skillToLearn(character, line, view.campaign.growth)) {
        hands.decide(LearnSkill{*skill});
        return true;
    }
    if (const std::optional<PlaceSkill> placing = skillToPlace(character)) {
        hands.decide(*placing);
        return true;
    }
    return false;
}

}  // namespace cinderpath
