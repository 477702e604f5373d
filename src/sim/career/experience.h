/// The one way by which the hero gains experience.
#pragma once

#include "sim/career/career_stage.h"

namespace cinderpath {

/// Publishes `ExperienceGained`, and `LevelGained` for each level that comes of it. A new level
/// fills a living hero's health and mana. An amount of 0 or less does nothing.
void grantExperience(int amount, const CareerStage& stage);

}  // namespace cinderpath
