/// The commands that are for a pawn's guided shot, shield or stance, and leave its order alone.
#pragma once

#include <span>

#include "control/command.h"
#include "core/channel.h"
#include "movement/postures.h"

namespace cinderpath {

void takeShotCommands(std::span<const Command> commands, Writer<SteeringRequested> steering);
void takeShieldCommands(std::span<const Command> commands, Writer<ShieldRequested> shields);
void takeStanceCommands(std::span<const Command> commands, const Postures& postures);

}  // namespace cinderpath
