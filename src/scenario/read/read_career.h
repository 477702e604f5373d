/// A scenario's `career`, and the names that only a career gives a meaning.
#pragma once

#include "io/json/json_document.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// After the stage has been read.
void readCareer(const JsonNode& node, Scenario& scenario);

/// Fails at `node` unless the scenario has a career.
const Campaign& campaignFor(const JsonNode& node, const Scenario& scenario);

/// The id of a skill or a quest, as the data spells it.
std::string readSkillId(const JsonNode& node, const Scenario& scenario);
std::string readQuestId(const JsonNode& node, const Scenario& scenario);

}  // namespace cinderpath
