#include "io/saves/career_mending.h"

#include <algorithm>
#include <functional>
#include <set>

namespace cinderpath {
namespace {

/// The first of each stays.
template <typename Part, typename Key>
void dropRepeats(std::vector<Part>& parts, Key keyOf) {
    std::set<std::decay_t<std::invoke_result_t<Key, const Part&>>> seen;
    std::erase_if(parts,
                  [&](const Part& part) { return !seen.insert(std::invoke(keyOf, part)).second; });
}

void mendCharacter(Character& character, std::int64_t savedRanks, const Growth& growth) {
    character.level = std::clamp(character.level, 1, growth.topLevel());
    character.experience = std::max(0, character.experience);
    character.attributePoints = std::max(0, character.attributePoints);
    for (int& points : character.attributes) {
        points = std::max(0, points);
    }

    dropRepeats(character.skills, &KnownSkill::skill);
    for (KnownSkill& known : character.skills) {
        known.rank = std::clamp(known.rank, 1, growth[known.skill].ranks);
        savedRanks -= known.rank;
    }
    character.skillPoints = std::max(0, character.skillPoints) + static_cast<int>(savedRanks);

    for (std::optional<SkillId>& slot : character.bar) {
        if (slot && rankOf(*slot, character) == 0) {
            slot.reset();
        }
    }
}

/// The stash never shrinks, so that nothing in it is lost.
void mendPossessions(Possessions& possessions, const Treasure& treasure) {
    possessions.gold = std::max(0, possessions.gold);
    possessions.stash.resize(std::max(possessions.stash.size(), treasure.stashSlots));

    // A shop of another shape is stocked anew.
    const ShopRules& rules = treasure.shop;
    const std::size_t slots = rules.staples.size() + rules.wares.size() + rules.buyBackSlots;
    if (!possessions.shop.empty() && possessions.shop.size() != slots) {
        possessions.shop.assign(slots, std::nullopt);
        possessions.stockedAt = 0;
    }
}

void mendChronicle(Chronicle& chronicle, const Story& story) {
    dropRepeats(chronicle.quests, &QuestProgress::quest);
    for (QuestProgress& progress : chronicle.quests) {
        const std::size_t stages = story[progress.quest].stages.size();
        progress.stage = progress.isDone ? stages : std::min(progress.stage, stages - 1);
    }
    std::ranges::sort(chronicle.facts);
}

}  // namespace

void mendStart(CareerStart& start, const JsonNode& node, const Catalog& catalog) {
    if (!catalog.campaign) {
        node.fail("this is of a career, and the game's data has no campaign");
    }
    start.level = std::clamp(start.level, 1, catalog.campaign->growth.topLevel());
}

void mendCareer(Career& career, std::int64_t savedRanks, const Catalog& catalog) {
    mendCharacter(career.character, savedRanks, catalog.campaign->growth);
    mendPossessions(career.possessions, catalog.campaign->treasure);
    mendChronicle(career.chronicle, catalog.campaign->story);
}

}  // namespace cinderpath
