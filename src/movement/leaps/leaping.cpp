#include "movement/leaps/leaping.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "movement/leaps/wall_kick.h"

namespace cinderpath {

int kicksInALeap(Entity pawn, const Catalog& catalog, const World& world) {
    const auto more = static_cast<int>(std::lround(world.statOf(pawn, Stat::Kicks)));
    return std::max(0, catalog.rules.moving.kicks + more);
}

void Leaping::run(Reader<LeapRequested> requests) const {
    const World& world = postures.world;
    for (const LeapRequested& request : requests) {
        if (world.leaps.contains(request.entity)) {
            kick(request);
        } else {
            takeOff(request);
        }
    }

    std::vector<Entity> due;
    for (const auto& [entity, leap] : world.leaps) {
        if (world.now >= leap.landsAt) {
            due.push_back(entity);
        }
    }
    for (const Entity entity : due) {
        land(entity);
    }
}

void Leaping::takeOff(const LeapRequested& request) const {
    // A point this near its centre shows no direction, in tiles.
    constexpr double onThePawn = 0.01;

    const Entity entity = request.entity;
    const Vec2 at = postures.world.positionOf(entity);
    const Vec2 direction = distance(at, request.toward) > onThePawn
                               ? directionOf(request.toward - at)
                               : postures.world.pawns.at(entity).facing;

    leaps.publish({.entity = entity, .at = at, .direction = direction});
    launch(entity, direction, kicksInALeap(entity, postures.catalog, postures.world));
    postures.set(entity, Posture::Airborne);
}

void Leaping::kick(const LeapRequested& request) const {
    const World& world = postures.world;
    const Entity entity = request.entity;
    const std::optional<KickChance> chance =
        kickAhead(entity, postures.catalog, world, postures.space);
    if (!chance) {
        return;
    }

    const Leap leap = world.leaps.at(entity);
    const Vec2 direction = directionOf(chance->directionFor(request.style, leap.direction));
    kicks.publish({.entity = entity,
                   .at = world.positionOf(entity),
                   .foothold = chance->foothold,
                   .normal = chance->normal,
                   .direction = direction,
                   .kicksLeft = leap.kicksLeft - 1});
    launch(entity, direction, leap.kicksLeft - 1);
}

void Leaping::launch(Entity entity, Vec2 direction, int kicksLeft) const {
    World& world = postures.world;
    const DodgePart& dodge = postures.catalog[world.kindOf(entity)].pawn->dodge.value();
    world.leaps.set(entity, {.direction = direction,
                             .beganAt = world.now,
                             .landsAt = world.now + dodge.airTime,
                             .kicksLeft = kicksLeft});

    Pawn& pawn = world.pawns.at(entity);
    pawn.facing = direction;
    pawn.leaptAt = world.now;
}

void Leaping::land(Entity entity) const {
    World& world = postures.world;
    const PawnPart& kind = postures.catalog[world.kindOf(entity)].pawn.value();
    world.leaps.erase(entity);
    world.pawns.at(entity).dodgesAt = world.now + kind.dodge.value().cooldown;

    const Vec2 at = world.positionOf(entity);
    const GroundClass ground = postures.space.groundAt(at);
    if (ground != GroundClass::Pit || kind.ways.flies) {
        landings.publish({.entity = entity, .at = at});
    }

    if (ground == GroundClass::Water && !kind.ways.crossings().water) {
        falling.putBack(entity);
    } else {
        postures.settle(entity);
    }
}

}  // namespace cinderpath
