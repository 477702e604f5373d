#include "control/instant_commands.h"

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

void takeShieldCommands(std::span<const Command> commands, Writer<ShieldRequested> shields) {
    for (const Command& command : commands) {
        if (const auto* raise = std::get_if<RaiseShield>(&command)) {
            shields.publish({.entity = raise->actor});
        }
    }
}

void takeStanceCommands(std::span<const Command> commands, const Postures& postures) {
    for (const Command& command : commands) {
        if (const auto* choice = std::get_if<SetStance>(&command)) {
            postures.takeStance(choice->actor, choice->stance);
        }
    }
}

}  // namespace cinderpath
