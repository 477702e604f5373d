/// The part of `UserControl` that turns dodges into leaps and wall kicks.
#include "control/user_control.h"
#include "movement/leaps/wall_kick.h"

namespace cinderpath {

std::optional<Reason> UserControl::objectionToDodge(Entity actor) const {
    const Pawn& pawn = world.pawns.at(actor);
    if (!catalog[world.kindOf(actor)].pawn->dodge || pawn.isHeld) {
        return Reason::CannotDodge;
    }

    if (const Leap* leap = world.leaps.find(actor)) {
        if (leap->kicksLeft == 0) {
            return Reason::NoKicks;
        }
        return kickAhead(actor, catalog, world, space) ? std::nullopt
                                                       : std::optional(Reason::NoWall);
    }

    const bool isOnItsFeet =
        pawn.posture == Posture::Standing || pawn.posture == Posture::Crouching;
    const bool hasHeadroom = space.groundAt(world.positionOf(actor)) != GroundClass::Crawlway;
    return isOnItsFeet && hasHeadroom ? std::nullopt : std::optional(Reason::CannotDodge);
}

void UserControl::requestLeaps(Writer<LeapRequested> leaps, Writer<ActionFailed> failures) const {
    for (auto& [actor, order] : orders) {
        if (order.kind != OrderKind::Dodge || order.hasLeapt) {
            continue;
        }

        // A kick is a matter of timing, so a dodge that was queued is never one.
        const bool waits = world.leaps.contains(actor) ? order.wasQueued
                                                       : world.now < world.pawns.at(actor).dodgesAt;
        if (waits) {
            continue;
        }

        if (const std::optional<Reason> objection = objectionToDodge(actor)) {
            failures.publish({actor, OrderResult::Refused, *objection});
        } else {
            order.hasLeapt = true;
            leaps.publish({.entity = actor, .toward = order.point, .style = order.kick});
        }
    }
}

void UserControl::endDodges(Reader<Landed> landings) const {
    for (const Landed& landing : landings) {
        if (const Order* order = orders.find(landing.entity); order != nullptr && order->hasLeapt) {
            end(landing.entity, OrderResult::Done);
        }
    }
}

}  // namespace cinderpath
