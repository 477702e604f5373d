#include "movement/mobile_body.h"

#include <algorithm>

namespace cinderpath {

void MobileBody::run(const Walkers& walkers) const {
    for (auto& [entity, pawn] : world.pawns) {
        space.drive(entity, driveOf(pawn, walkers.find(entity)));
    }

    space.step(secondsPerTick);

    for (auto& [entity, pawn] : world.pawns) {
        Vec2& at = world.footprints.at(entity).at;
        const Moved move{.entity = entity, .from = at, .to = space.positionOf(entity)};
        pawn.velocity = (move.to - move.from) / secondsPerTick;
        if (move.to != move.from) {
            at = move.to;
            moves.publish(move);
        }
    }
}

Drive MobileBody::driveOf(Pawn& pawn, const Walker* walker) const {
    if (const Vec2 push = pawn.push; push != Vec2{}) {
        const double speedLeft = std::max(0.0, length(push) - rules.pushFriction * secondsPerTick);
        pawn.push = directionOf(push) * speedLeft;
        return {.velocity = push};
    }

    if (walker == nullptr || pawn.isHeld) {
        return {.yields = true, .isPassable = pawn.jammedFor >= rules.jamTime};
    }

    pawn.facing = directionOf(walker->velocity, pawn.facing);
    return {.velocity = walker->velocity,
            .yields = walker->yields(),
            .squeezes = walker->progress.isHeldUp(rules.stallTime),
            .waits = walker->yields() || walker->wait != Wait::None};
}

}  // namespace cinderpath
