/// Carries out the two commands that need no order: making a noise, and turning on the spot.
#pragma once

#include <span>

#include "ai/brain.h"
#include "control/order.h"
#include "core/channel.h"

namespace cinderpath {

/// The noise of a hunter is a call to its allies.
void takeNoiseCommands(std::span<const Command> commands, const World& world, const Brains& brains,
                       Writer<NoiseMade> noises);

void takeTurnCommands(std::span<const Command> commands, const Orders& orders, World& world);

}  // namespace cinderpath
