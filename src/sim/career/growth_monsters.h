/// Gives monsters the might of their area, and leads bosses through their phases.
#pragma once

#include "sim/career/career_stage.h"

namespace cinderpath {

/// It does nothing to what is no monster, or has its might already.
void empowerMonster(Entity entity, const CareerStage& stage);

/// Likewise for what the hero can ride.
void empowerVehicle(Entity entity, const CareerStage& stage);

/// Begins each phase whose time has come. The first waits for the fight to begin.
void advancePhases(const CareerStage& stage);

/// Every living monster has its health back, and every boss has its phases still to come.
void restoreMonsters(const CareerStage& stage);

/// For the deaths of this tick that the hero's side brought about.
void rewardKills(const CareerStage& stage);

}  // namespace cinderpath
