#include "control/shot_commands.h"

namespace cinderpath {

void takeShotCommands(std::span<const Command> commands, Writer<SteeringRequested> steering) {
    for (const Command& command : commands) {
        if (const auto* steer = std::get_if<SteerShot>(&command)) {
            steering.publish({.entity = steer->actor, .point = steer->point});
        } else if (const auto* burst = std::get_if<BurstShot>(&command)) {
            steering.publish({.entity = burst->actor});
        }
    }
}

}  // namespace cinderpath
