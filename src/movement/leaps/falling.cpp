#include "movement/leaps/falling.h"

#include <algorithm>
#include <optional>

namespace cinderpath {
namespace {

/// Far enough from a pawn's footing to be clear of a door that has since shut on it, in tiles.
constexpr double searchRange = 3;

}  // namespace

void Falling::run() const {
    World& world = postures.world;
    const Ticks fallTime = postures.catalog.rules.moving.fallTime;
    for (const auto& [entity, pawn] : world.pawns) {
        if (pawn.posture == Posture::Falling && world.now - pawn.postureSince >= fallTime) {
            end(entity);
        }
    }

    for (auto& [entity, corpse] : world.corpses) {
        if (space.groundAt(world.positionOf(entity)) == GroundClass::Pit) {
            corpse.hasLeftNothing = true;
            corpse.push = {};
        }
    }
}

void Falling::end(Entity entity) const {
    const World& world = postures.world;
    const Kind& kind = postures.catalog[world.kindOf(entity)];
    const Health& health = world.healths.at(entity);

    // What cannot die would fall for ever.
    const bool isImmortal =
        (kind.prop && !kind.prop->isBreakable) || world.pawns.at(entity).isDormant;
    const double amount =
        isImmortal ? 0 : std::min(kind.pawn->fallDamage.value_or(health.current), health.current);
    if (amount < health.current) {
        putBack(entity);
    }
    if (amount > 0) {
        damage.publish({.entity = entity,
                        .source = health.lastAttacker,
                        .amount = amount,
                        .cause = DamageCause::Fall});
    }
}

void Falling::putBack(Entity entity) const {
    World& world = postures.world;
    const Kind& kind = postures.catalog[world.kindOf(entity)];
    Pawn& pawn = world.pawns.at(entity);

    const std::optional<Vec2> room =
        kind.prop ? std::nullopt : navigation.meshFor(kind).nearestPoint(pawn.footing, searchRange);
    space.placeBody(entity, room.value_or(pawn.footing));
    pawn.push = {};
    pawn.velocity = {};

    Vec2& at = world.footprints.at(entity).at;
    relocations.publish({.entity = entity, .from = at, .to = space.positionOf(entity)});
    at = space.positionOf(entity);
    postures.settle(entity);
}

}  // namespace cinderpath
