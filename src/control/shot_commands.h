/// The commands that are for a pawn's guided shot rather than for the pawn.
#pragma once

#include <span>

#include "control/command.h"
#include "core/channel.h"

namespace cinderpath {

void takeShotCommands(std::span<const Command> commands, Writer<SteeringRequested> steering);

}  // namespace cinderpath
