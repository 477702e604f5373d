#include "autoplay/route/wayfinding.h"

namespace cinderpath {
namespace {

/// A floor that comes this near to a goal leads to it, in tiles.
constexpr double nearEnough = 1;

/// How far off it looks for what has stopped a walk, and then keeps working at that, in tiles.
constexpr double obstacleSearchRange = 3;
constexpr double obstacleWorkRange = 4;

/// How near it must come to where a crossing begins, and to where that lands, in tiles.
constexpr double takeOffSlack = 0.1;
constexpr double landingSlack = 0.5;

/// Only one that a hand opens, or a prop that breaks and does not explode.
bool canBeCleared(Entity entity, const Outlook& view) {
    if (!view.world.isPresent(entity)) {
        return false;
    }
    const Kind& kind = view.kindOf(entity);
    return kind.fixture == Fixture::Door
               ? !view.state.fixtures.doors.at(entity).isOpen
               : kind.prop && kind.prop->isBreakable && !kind.prop->explosion;
}

Entity nearestObstacle(const Outlook& view) {
    Entity nearest;
    double least = obstacleSearchRange;
    for (const auto& [entity, footprint] : view.world.footprints) {
        if (const double gap = view.gapTo(entity); gap < least && canBeCleared(entity, view)) {
            nearest = entity;
            least = gap;
        }
    }
    return nearest;
}

/// Of those that lead from this floor to another, the one that lands nearest to the goal.
const PitCrossing* crossingToward(Vec2 goal, std::span<const PitCrossing> crossings,
                                  const Outlook& view) {
    if (crossings.empty() || view.walkBetween(view.at, goal, nearEnough)) {
        return nullptr;
    }

    const PitCrossing* best = nullptr;
    for (const PitCrossing& crossing : crossings) {
        if ((best == nullptr || distance(crossing.lands, goal) < distance(best->lands, goal)) &&
            view.walkBetween(view.at, crossing.from, takeOffSlack) &&
            !view.walkBetween(view.at, crossing.lands, landingSlack)) {
            best = &crossing;
        }
    }
    return best;
}

}  // namespace

void Wayfinder::observe(const Outlook& view) {
    const std::optional<OrderEnded> ending = view.lastEnding();
    if (!ending || ending->result == OrderResult::Done) {
        return;
    }

    const bool isBarred =
        ending->result == OrderResult::Unreachable || ending->result == OrderResult::Blocked;
    obstacle_ = isBarred && ending->order != OrderKind::Attack ? nearestObstacle(view) : Entity{};
}

bool Wayfinder::openWayTo(Vec2 goal, std::span<const PitCrossing> crossings, const Outlook& view,
                          BotHands& hands) {
    if (canBeCleared(obstacle_, view) && view.gapTo(obstacle_) < obstacleWorkRange &&
        !view.isRiding()) {
        if (view.kindOf(obstacle_).prop) {
            hands.attack(obstacle_);
        } else {
            hands.interact(obstacle_);
        }
        return true;
    }

    const PitCrossing* crossing = crossingToward(goal, crossings, view);
    if (crossing == nullptr) {
        return false;
    }

    if (distance(view.at, crossing->from) > takeOffSlack) {
        hands.goTo(crossing->from);
    } else if (view.pawn().dodgesAt <= view.now) {
        hands.dodge(crossing->toward);
        crossing_ = *crossing;
        leaptAt_ = view.now;
    }
    return true;
}

void Wayfinder::leap(const Outlook& view, BotHands& hands) {
    if (view.pawn().posture != Posture::Airborne) {
        leaptAt_.reset();
    } else if (view.now - *leaptAt_ == crossing_.kick) {
        hands.dodge(crossing_.lands);
    }
}

}  // namespace cinderpath
