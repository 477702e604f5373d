/// The link of the movement chain for riders. A vehicle rolls only the way that it points, and
/// takes time to turn, to gather speed and to stop.
#pragma once

#include "core/channel.h"
#include "movement/ground.h"
#include "movement/walker.h"
#include "world/messages.h"

namespace cinderpath {

/// Turns the velocity that each rider wants into its vehicle's heading and speed.
void driveVehicles(const Catalog& catalog, World& world, Walkers& walkers,
                   Writer<ActionFailed> failures);

/// Turns the pawn's vehicle toward the point for one tick, and says whether it now points there.
/// A pawn on foot always does.
bool bringToBear(Entity pawn, Vec2 point, const Catalog& catalog, World& world);

/// Whether the pawn is on a vehicle that cannot move.
bool isRooted(Entity pawn, const Catalog& catalog, const World& world);

/// Whether the pawn is on a vehicle that has no weapon but itself.
bool attacksByRamming(Entity pawn, const Catalog& catalog, const World& world);

/// It never comes into reach, so the vehicle does not stop short.
Destination chargeAt(Entity target);

}  // namespace cinderpath
