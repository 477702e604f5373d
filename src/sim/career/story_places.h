/// Checkpoints, and where a hero who has died may safely stand again.
#pragma once

#include "sim/career/career_stage.h"

namespace cinderpath {

/// The nearest of that sort within `range` to which the hero could walk in a straight line, so
/// none that is behind bars or over a gulf. `Entity{}` if there is none, or the hero is dead.
Entity fixtureAtHand(Fixture fixture, double range, const CareerStage& stage);

/// Lights the one that the hero is passing. True if that is not the one that it passed last.
bool passCheckpoint(const CareerStage& stage);

/// It fights the hero's side. For one that has a brain.
bool isFoeOfHero(Entity pawn, const CareerStage& stage);

/// The last checkpoint, or else the entrance. If an enemy is posted there, the nearest other of
/// those that the hero has passed.
Footprint risingPlace(const CareerStage& stage);

}  // namespace cinderpath
