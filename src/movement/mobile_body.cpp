#include "movement/mobile_body.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// A push as fast as the walk takes it away wholly, and a small one only a little. Otherwise a
/// stream of taps would pin a walker.
Vec2 walkDespite(Vec2 push, Vec2 walk) {
    return directionOf(walk) * std::max(0.0, length(walk) - length(push));
}

}  // namespace

void MobileBody::run(const Walkers& walkers) const {
    for (auto& [entity, pawn] : world.pawns) {
        Drive drive = driveOf(pawn, walkers.find(entity));
        drive.crossings = catalog[world.bodyKindOf(entity)].pawn->ways.crossings();
        space.drive(entity, drive);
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
    const Rules& rules = catalog.rules;
    const bool walks = walker != nullptr && !pawn.isHeld;
    if (const Vec2 push = pawn.push; push != Vec2{}) {
        const double speedLeft = std::max(0.0, length(push) - rules.pushFriction * secondsPerTick);
        pawn.push = directionOf(push) * speedLeft;
        return {.velocity = push + (walks ? walkDespite(push, walker->velocity) : Vec2{})};
    }

    if (!walks) {
        return {.yields = true, .isPassable = pawn.jammedFor >= rules.jamTime};
    }

    pawn.facing = directionOf(walker->velocity, pawn.facing);
    return {.velocity = walker->velocity,
            .yields = walker->yields(),
            .squeezes = walker->progress.isHeldUp(rules.stallTime),
            .waits = walker->yields() || walker->wait != Wait::None};
}

}  // namespace cinderpath
