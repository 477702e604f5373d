/// Shields, which take damage in place of health once they are raised.
#pragma once

#include "core/channel.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// A request from a pawn with no shield, or with one that is up already, does nothing.
void raiseShields(Reader<ShieldRequested> requests, World& world, Writer<ShieldRaised> raisings);

/// How much of the damage the victim's shield takes. One that is used up is gone.
double absorb(Entity victim, double amount, World& world);

}  // namespace cinderpath
