/// Shots that turn: seekers toward what they have locked on, and guided shots as they are steered.
#pragma once

#include "combat/battlefield.h"

namespace cinderpath {

/// The blow's target, or for a seeker with none, the enemy nearest to the aim of those that are in
/// range, in the clear and not behind the shooter. `Entity{}` for a shot that does not turn.
Entity quarryFor(Entity shooter, const Blow& blow, const Battlefield& field);

/// A request from a pawn that guides nothing is ignored.
void steerShots(Reader<SteeringRequested> requests, const Battlefield& field);

/// Turns each shot by one tick's worth. A seeker whose lock is broken flies straight on.
void turnShots(const Battlefield& field, Writer<LockWarned> warnings, Writer<LockBroken> breaks);

}  // namespace cinderpath
