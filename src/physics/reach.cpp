#include "physics/reach.h"

#include "physics/space.h"

namespace cinderpath {
namespace {

/// The line stops this far short, so that a thing that lies against a wall is not hidden by it.
constexpr double grazeDistance = 1e-3;

}  // namespace

bool isInReach(const Space& space, const Footprint& actor, const Footprint& target, Reach reach,
               Entity targetEntity) {
    if (gapBetween(actor, target) > reach.range) {
        return false;
    }

    // Whoever is on top of low cover is open to hands, swings and blasts. Flat shots stop at it.
    if (reach.width == 0 && (space.isOnLowCover(actor.at) || space.isOnLowCover(target.at))) {
        reach.isOverLowCover = true;
    }

    const Vec2 aim = target.box().nearestPointTo(actor.at) - actor.at;
    const auto isClear = [&](double width, double shortBy) {
        const double travel = length(aim) - shortBy;
        if (travel <= 0) {
            return true;
        }

        const Vec2 end = actor.at + directionOf(aim) * travel;
        return reach.isOverLowCover ? !space.sweepTallWalls(actor.at, end, width, targetEntity)
                                    : !space.sweepWalls(actor.at, end, width, targetEntity);
    };

    const double toEdge = length(aim) - target.radius - reach.width;
    if (targetEntity && toEdge > 0 &&
        space.meetsFixedBody(actor.at, actor.at + directionOf(aim) * toEdge, reach.width,
                             targetEntity)) {
        return false;
    }

    // A wide shot has to get only as far as the target's edge.
    return isClear(0, grazeDistance) &&
           (reach.width == 0 || isClear(reach.width, target.radius + reach.width));
}

}  // namespace cinderpath
