#include "io/trace/career_events.h"

#include "content/campaign/campaign.h"
#include "io/json/json_forms.h"
#include "io/trace/vocabulary.h"

namespace cinderpath {

CareerEvent careerEventOf(const ExperienceGained& fact, const Catalog& /*catalog*/) {
    return {"experience_gained", {{"amount", toJson(fact.amount)}}};
}

CareerEvent careerEventOf(const LevelGained& fact, const Catalog& /*catalog*/) {
    return {"level_gained", {{"level", toJson(fact.level)}}};
}

CareerEvent careerEventOf(const SkillLearned& fact, const Catalog& catalog) {
    return {"skill_learned",
            {{"skill", {catalog.campaign->growth[fact.skill].id}}, {"rank", toJson(fact.rank)}}};
}

CareerEvent careerEventOf(const PhaseBegan& fact, const Catalog& /*catalog*/) {
    return {"phase_began", {{"phase", toJson(static_cast<double>(fact.phase) + 1)}}};
}

CareerEvent careerEventOf(const GoldGained& fact, const Catalog& /*catalog*/) {
    return {"gold_gained", {{"amount", toJson(fact.amount)}}};
}

CareerEvent careerEventOf(const ItemMoved& fact, const Catalog& catalog) {
    return {"item_moved",
            {{"kind", {catalog[fact.item.kind].id}},
             {"rarity", wordFor(fact.item.rarity, rarityNames)},
             {"from", wordFor(fact.from.holder, itemHolderNames)},
             {"to", wordFor(fact.to.holder, itemHolderNames)},
             {"amount", toJson(fact.gold)}}};
}

CareerEvent careerEventOf(const DecisionRefused& fact, const Catalog& /*catalog*/) {
    return {"decision_refused", {{"reason", wordFor(fact.reason, reasonNames)}}};
}

CareerEvent careerEventOf(const QuestAdvanced& fact, const Catalog& catalog) {
    return {"quest_advanced",
            {{"quest", {catalog.campaign->story[fact.quest].id}},
             {"stage", toJson(static_cast<double>(fact.stage))}}};
}

CareerEvent careerEventOf(const Revived& fact, const Catalog& /*catalog*/) {
    return {"revived", {{"at", toJson(fact.at)}, {"amount", toJson(fact.goldLost)}}};
}

CareerEvent careerEventOf(const ActEnded& /*fact*/, const Catalog& /*catalog*/) {
    return {"act_ended", {}};
}

}  // namespace cinderpath
