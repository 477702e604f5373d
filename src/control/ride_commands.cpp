#include "control/ride_commands.h"

namespace cinderpath {

void takeRideCommands(std::span<const Command> commands, const Riding& riding,
                      const UserControl& control, Writer<DismountRefused> refusals) {
    const World& world = riding.world;
    for (const Command& command : commands) {
        if (const auto* dismount = std::get_if<Dismount>(&command)) {
            riding.dismount(dismount->actor, refusals);
        }

        const auto* removal = std::get_if<Remove>(&command);
        if (removal == nullptr) {
            continue;
        }
        if (world.rides.contains(removal->entity)) {
            riding.part(removal->entity);
        } else if (world.riders.contains(removal->entity)) {
            const Entity rider = world.riders.at(removal->entity);
            riding.throwOff(rider);
            control.interrupt(rider);
        }
    }
}

}  // namespace cinderpath
