#include "movement/ground.h"

namespace cinderpath {
namespace {

double paceOfPosture(const Pawn& pawn, const MovingRules& rules) {
    if (pawn.posture == Posture::Riding) {
        return 1;
    }
    if (isInWater(pawn.posture)) {
        return rules.swimPace;
    }
    if (pawn.posture == Posture::Crouching) {
        return rules.crouchPace;
    }
    return pawn.stance == Stance::Walk ? rules.walkPace : 1;
}

}  // namespace

double Ground::strideOf(Entity pawn) const {
    const Pawn& row = world.pawns.at(pawn);
    return bodyOf(pawn).pawn->speed * row.pace * paceOfPosture(row, catalog.rules.moving) *
           secondsPerTick;
}

std::optional<Hit> Ground::firstObstacle(Entity pawn, Vec2 from, Vec2 to, double radius,
                                         Entity ignored) const {
    return firstHitExcept(space.sweepObstacles(from, to, radius, waysOf(pawn).crossings()),
                          ignored);
}

bool Ground::isClearWalk(Entity pawn, Vec2 from, Vec2 to) const {
    return !firstObstacle(pawn, from, to, world.footprints.at(pawn).radius * brushingWidth);
}

bool Ground::isEvenWalk(Entity pawn, Vec2 from, Vec2 to) const {
    const Crossings atFullSpeed = waysOf(pawn).atFullSpeed().crossings();
    const double radius = world.footprints.at(pawn).radius * brushingWidth;
    return space.sweepObstacles(from, to, radius, atFullSpeed).empty();
}

}  // namespace cinderpath
