/// How a trace writes those facts of a career that name nobody but their `entity`.
#pragma once

#include <string_view>

#include "content/catalog.h"
#include "io/json/json_value.h"
#include "world/messages/career.h"

namespace cinderpath {

struct CareerEvent {
    std::string_view name;
    JsonValue::Object fields;
};

CareerEvent careerEventOf(const ExperienceGained& fact, const Catalog& catalog);
CareerEvent careerEventOf(const LevelGained& fact, const Catalog& catalog);
CareerEvent careerEventOf(const SkillLearned& fact, const Catalog& catalog);
CareerEvent careerEventOf(const PhaseBegan& fact, const Catalog& catalog);
CareerEvent careerEventOf(const GoldGained& fact, const Catalog& catalog);
CareerEvent careerEventOf(const ItemMoved& fact, const Catalog& catalog);
CareerEvent careerEventOf(const DecisionRefused& fact, const Catalog& catalog);
CareerEvent careerEventOf(const QuestAdvanced& fact, const Catalog& catalog);
CareerEvent careerEventOf(const Revived& fact, const Catalog& catalog);
CareerEvent careerEventOf(const ActEnded& fact, const Catalog& catalog);

}  // namespace cinderpath
