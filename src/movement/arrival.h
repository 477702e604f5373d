/// The moment that a walker comes into reach, shared by the two steps that can notice it.
#pragma once

#include "core/channel.h"
#include "movement/ground.h"
#include "movement/walker.h"
#include "world/messages.h"

namespace cinderpath {

/// Stops the walker and publishes `Arrived`, if it is in reach. Says whether it did.
bool arriveIfInReach(Entity entity, Walker& walker, const Ground& ground, Writer<Arrived> arrivals);

}  // namespace cinderpath
