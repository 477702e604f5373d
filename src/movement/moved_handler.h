/// The link of the movement chain that hears the bodies, and judges how each walk is going.
#pragma once

#include "core/channel.h"
#include "movement/ground.h"
#include "movement/walker.h"
#include "world/messages.h"

namespace cinderpath {

/// Advances each walker along its path, and announces those that have come within reach.
void handleMoved(Reader<Moved> moves, const Ground& ground, Walkers& walkers,
                 Writer<Arrived> arrivals);

}  // namespace cinderpath
