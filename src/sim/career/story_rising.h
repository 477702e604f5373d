/// Death in a career: the hero, its companions and the act's people all stand again.
#pragma once

#include "sim/career/career_stage.h"

namespace cinderpath {

/// After the tick's deaths.
void noteFalls(const CareerStage& stage);

/// Before the tick's commands: raises those whose time has come.
void raiseTheDue(const CareerStage& stage);

/// All but the hero, at once. It does nothing while the hero is dead.
void raiseFriends(const CareerStage& stage);

/// In the tick in which the hero has risen, after the commands that minds gave before it did.
void callOffHunt(const CareerStage& stage);

/// If the hero departs in this tick, nobody is left lying, and its companions go with it.
void raiseForJourney(const CareerStage& stage);

}  // namespace cinderpath
