#include "movement/mobile_body.h"

#include <algorithm>

#include "movement/leaps/leaping.h"

namespace cinderpath {
namespace {

/// A push as fast as the walk takes it away wholly, and a small one only a little. Otherwise a
/// stream of taps would pin a walker.
Vec2 walkDespite(Vec2 push, Vec2 walk) {
    return directionOf(walk) * std::max(0.0, length(walk) - length(push));
}

/// This tick's push, of which a little less is then left.
Vec2 spendPush(Pawn& pawn, double friction) {
    const Vec2 push = pawn.push;
    pawn.push = directionOf(push) * std::max(0.0, length(push) - friction * secondsPerTick);
    return push;
}

}  // namespace

void MobileBody::run(const Walkers& walkers, const Table<Vec2>& lunges) const {
    for (auto& [entity, pawn] : world.pawns) {
        if (!pawn.isInStasis && space.hasBody(entity)) {
            space.drive(entity, driveOf(entity, pawn, walkers.find(entity), lunges.find(entity)));
        }
    }

    space.step(secondsPerTick);

    for (auto& [entity, pawn] : world.pawns) {
        if (pawn.isInStasis || !space.hasBody(entity)) {
            continue;
        }

        Vec2& at = world.footprints.at(entity).at;
        const Moved move{.entity = entity, .from = at, .to = space.positionOf(entity)};
        pawn.velocity = (move.to - move.from) / secondsPerTick;
        if (move.to != move.from) {
            at = move.to;
            moves.publish(move);
        }
    }
}

Drive MobileBody::driveOf(Entity entity, Pawn& pawn, const Walker* walker,
                          const Vec2* lunge) const {
    const PawnPart& body = catalog[world.bodyKindOf(entity)].pawn.value();
    const Vec2 push = spendPush(pawn, catalog.rules.pushFriction);
    if (pawn.posture == Posture::Falling) {
        return {.velocity = push,
                .crossings = {.water = true, .crawlways = true, .lowCover = body.ways.climbs},
                .isSunken = true};
    }
    if (pawn.posture == Posture::Airborne) {
        const double speed = body.dodge->distance / toSeconds(body.dodge->airTime);
        return {.velocity = world.leaps.at(entity).direction * speed + push,
                .crossings = crossingsInAir(body.ways)};
    }

    const Walker* steering = pawn.canWalk() ? walker : nullptr;
    Drive drive = push == Vec2{} ? ownDrive(pawn, steering)
                                 : pushedDrive(entity, push,
                                               steering != nullptr ? steering->velocity : Vec2{});
    if (lunge != nullptr && pawn.canWalk()) {
        drive = push == Vec2{} ? Drive{.velocity = *lunge} : pushedDrive(entity, push, *lunge);
    }

    const Ride* ride = world.rides.find(entity);
    if (ride != nullptr) {
        drive.velocity = push + ride->heading * ride->speed;
    }

    const bool goesOverBrink = drive.crossings.pits && ride == nullptr;
    drive.crossings = body.ways.crossings();
    drive.crossings.pits = drive.crossings.pits || goesOverBrink;
    drive.isPassable = drive.isPassable || pawn.posture == Posture::Diving;
    return drive;
}

/// Only the push itself may take it over a brink, and its walk must not help.
Drive MobileBody::pushedDrive(Entity entity, Vec2 push, Vec2 walk) const {
    const Footprint& body = world.footprints.at(entity);
    const auto meetsBrink = [&](Vec2 velocity) {
        return space.meetsBrink(body.at, body.at + velocity * secondsPerTick, body.radius);
    };

    const bool goesOver = meetsBrink(push);
    return {.velocity = push + (goesOver && meetsBrink(walk) ? Vec2{} : walkDespite(push, walk)),
            .crossings = {.pits = goesOver}};
}

Drive MobileBody::ownDrive(Pawn& pawn, const Walker* walker) const {
    if (walker == nullptr) {
        return {.yields = true, .isPassable = pawn.jammedFor >= catalog.rules.jamTime};
    }

    pawn.facing = directionOf(walker->velocity, pawn.facing);
    return {.velocity = walker->velocity,
            .yields = walker->yields(),
            .squeezes = walker->progress.isHeldUp(catalog.rules.stallTime),
            .waits = walker->yields() || walker->wait != Wait::None,
            .makesWay = walker->wait == Wait::InThrong};
}

}  // namespace cinderpath
