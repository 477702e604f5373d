/// The commands that part a rider from its vehicle.
#pragma once

#include <span>

#include "control/user_control.h"
#include "movement/vehicles/riding.h"

namespace cinderpath {

/// It comes before the tick's other commands, so that each order begins with the size and the
/// weapon that its actor will have.
void takeRideCommands(std::span<const Command> commands, const Riding& riding,
                      const UserControl& control, Writer<DismountRefused> refusals);

}  // namespace cinderpath
