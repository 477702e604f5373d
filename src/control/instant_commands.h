/// The commands that are for a pawn's guided shot or its shield, and leave its order alone.
#pragma once

#include <span>

#include "control/command.h"
#include "core/channel.h"

namespace cinderpath {

void takeShotCommands(std::span<const Command> commands, Writer<SteeringRequested> steering);
void takeShieldCommands(std::span<const Command> commands, Writer<ShieldRequested> shields);

}  // namespace cinderpath
