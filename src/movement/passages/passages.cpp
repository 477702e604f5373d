#include "movement/passages/passages.h"

#include <algorithm>
#include <iterator>

#include "movement/free_ground.h"
#include "movement/passages/ladder_routes.h"

namespace cinderpath {

void Passages::climbOnTheWay() const {
    for (auto& [entity, walker] : walkers) {
        const Entity ladder = walker.path.ladder;
        if (!ladder || !world.pawns.at(entity).canWalk()) {
            continue;
        }

        if (!world.isPresent(ladder) || !world.isPresent(world.passages.at(ladder).otherEnd)) {
            walker.path = {};
        } else if (isAt(entity, ladder)) {
            passThrough(ladder, entity);
        }
    }
}

void Passages::enter(Reader<InteractionRequested> requests, Entity hero,
                     const CompanionsOf& companionsOf, Writer<Interacted> interactions,
                     Writer<Departed> departures, Writer<ActionFailed> failures) const {
    for (const auto& [actor, target] : requests) {
        if (!world.isPresent(target) || !world.passages.contains(target) || !isAt(actor, target)) {
            continue;
        }
        if (const std::optional<ActionFailed> objection =
                objectionToEntering(actor, target, hero)) {
            failures.publish(*objection);
            continue;
        }

        std::vector<Entity> party{actor};
        if (catalog[world.kindOf(target)].fixture == Fixture::Portal) {
            std::ranges::copy(companionsOf(actor), std::back_inserter(party));
        }

        interactions.publish({.entity = actor, .target = target});
        for (const Entity member : party) {
            if (world.passages.at(target).otherEnd) {
                passThrough(target, member);
            } else {
                departures.publish({.entity = member, .target = target});
            }
        }
    }
}

std::optional<ActionFailed> Passages::objectionToEntering(Entity actor, Entity passage,
                                                          Entity hero) const {
    const Entity otherEnd = world.passages.at(passage).otherEnd;
    if (otherEnd && !world.isPresent(otherEnd)) {
        return ActionFailed{actor, OrderResult::TargetGone};
    }

    Reason refusal = Reason::None;
    if (catalog[world.kindOf(passage)].fixture == Fixture::Ladder) {
        refusal = objectionToClimbing(actor, passage, catalog, world);
    } else if (world.rides.contains(actor)) {
        refusal = Reason::Riding;
    } else if (!otherEnd && actor != hero) {
        refusal = Reason::WrongTarget;
    }

    if (refusal == Reason::None && otherEnd && !landingAt(endOf(passage), actor)) {
        refusal = Reason::NoRoom;
    }
    return refusal == Reason::None
               ? std::nullopt
               : std::optional(ActionFailed{actor, OrderResult::Refused, refusal});
}

bool Passages::isAt(Entity pawn, Entity passage) const {
    return isInReach(space, world.footprints.at(pawn), world.footprints.at(passage),
                     {.range = catalog.rules.handReach}, passage);
}

const Footprint& Passages::endOf(Entity passage) const {
    return world.footprints.at(world.passages.at(passage).otherEnd);
}

void Passages::passThrough(Entity passage, Entity pawn) const {
    convey(pawn, endOf(passage), passage);
}

std::optional<Vec2> Passages::landingAt(const Footprint& end, Entity pawn) const {
    const Kind& kind = catalog[world.kindOf(pawn)];
    return GroundSearch{navigation.meshFor(kind), space, kind.radius, pawn}.landingAt(end);
}

void Passages::convey(Entity pawn, const Footprint& end, Entity passage) const {
    const std::optional<Vec2> landing = landingAt(end, pawn);
    if (!landing) {
        return;
    }

    Vec2& at = world.footprints.at(pawn).at;
    const Vec2 from = at;
    space.placeBody(pawn, *landing);
    at = space.positionOf(pawn);

    Pawn& row = world.pawns.at(pawn);
    row.footing = at;
    row.velocity = row.push = {};
    if (end.radius > 0) {
        row.facing = directionOf(at - end.at, row.facing);
    }
    if (Leap* leap = world.leaps.find(pawn)) {
        leap->landsAt = world.now;  // the rest of it could end anywhere
    }
    if (Walker* walker = walkers.find(pawn)) {
        *walker = {.destination = walker->destination};
    }
    relocations.publish(
        {.entity = pawn, .from = from, .to = at, .target = passage, .isByTrigger = !passage});
}

}  // namespace cinderpath
