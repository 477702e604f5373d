/// Monsters that are too wide for every way out of the room in which they start.
#pragma once

#include <vector>

#include "check/findings/naming.h"
#include "check/ground/level_survey.h"

namespace cinderpath {

void addWideMonsters(const LevelSurvey& survey, const MapNaming& naming,
                     std::vector<Finding>& findings);

}  // namespace cinderpath
