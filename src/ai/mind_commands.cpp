#include "ai/mind_commands.h"

namespace cinderpath {

void takeNoiseCommands(std::span<const Command> commands, const World& world, const Brains& brains,
                       Writer<NoiseMade> noises) {
    for (const Command& command : commands) {
        const auto* noise = std::get_if<MakeNoise>(&command);
        if (noise == nullptr || !world.isPresent(noise->actor) || noise->loudness <= 0) {
            continue;
        }

        const Pawn* pawn = world.pawns.find(noise->actor);
        const Brain* brain = brains.find(noise->actor);
        if (pawn == nullptr || !pawn->isDormant) {
            noises.publish(
                {noise->actor, world.positionOf(noise->actor), noise->loudness,
                 brain != nullptr && brain->enemy ? NoiseCause::Call : NoiseCause::Other});
        }
    }
}

void takeTurnCommands(std::span<const Command> commands, const Orders& orders, World& world) {
    for (const Command& command : commands) {
        const auto* turn = std::get_if<TurnTo>(&command);
        if (turn == nullptr || orders.contains(turn->actor)) {
            continue;
        }

        Pawn* pawn = world.pawns.find(turn->actor);
        if (pawn != nullptr && !pawn->isDormant && !pawn->isHeld) {
            pawn->facing = directionOf(turn->point - world.positionOf(turn->actor), pawn->facing);
        }
    }
}

}  // namespace cinderpath
