/// Keeps the might of the hero and its companions in step with the career.
#pragma once

#include "sim/career/career_stage.h"

namespace cinderpath {

/// Makes the pawn's full health and mana what its kind and its might give. What it has of each
/// never rises, so that no change of gear heals.
void fitHealthAndMana(Entity pawn, const Catalog& catalog, World& world);

/// Its health and mana, unless it is dead.
void refill(Entity pawn, World& world);

/// Whether its kind is on the hero's team. It may be dead or gone.
bool isOnHerosSide(Entity pawn, const CareerStage& stage);

/// Its might, its full health and mana, and its skill bar, from its character and its gear.
void refreshHero(const CareerStage& stage);

/// Brings them to the hero's level. One that was unhurt still is.
void refreshCompanions(const CareerStage& stage);

}  // namespace cinderpath
