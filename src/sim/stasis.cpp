#include "sim/stasis.h"

#include "movement/postures.h"

namespace cinderpath {
namespace {

/// A pawn wakes this much nearer than it came to rest, so that one on the border does not flicker.
constexpr double borderWidth = 2;

Vec2 placeOfFocus(const State& state) {
    const Projectile* guided = state.combat.shotGuidedBy(state.focus);
    return guided != nullptr ? guided->at : state.world.positionOf(state.focus);
}

bool isIdle(Entity entity, const Brain& brain, const State& state) {
    const World& world = state.world;
    const Pawn& pawn = world.pawns.at(entity);
    const bool isAtEase = brain.activity == Activity::Idle || brain.activity == Activity::Sleeping;
    const Afflictions* afflictions = world.afflictions.find(entity);
    const bool isWell = afflictions == nullptr || afflictions->until == Afflictions{}.until;
    const bool sharesBody = world.rides.contains(entity) || world.riders.contains(entity);
    return isAtEase && isWell && !brain.enemy && !brain.leader && !brain.lastSensedAt &&
           !sharesBody && !world.isOffItsFeet(entity) && pawn.velocity == Vec2{} &&
           pawn.push == Vec2{} && !state.orders.contains(entity);
}

void setStasis(Entity entity, bool isInStasis, State& state) {
    state.world.pawns.at(entity).isInStasis = isInStasis;
    state.space.setResting(entity, isInStasis);
}

}  // namespace

void endStasis(Entity entity, State& state) {
    if (const Pawn* pawn = state.world.pawns.find(entity); pawn != nullptr && pawn->isInStasis) {
        setStasis(entity, false, state);
    }
}

void followFocusWithStasis(const Rules& rules, State& state) {
    if (state.world.now % rules.thinkInterval != 0 || !state.world.entities.exists(state.focus)) {
        return;
    }

    // The hero stays in the fight while it guides a shot.
    const Vec2 camera = placeOfFocus(state);
    const Vec2 hero = state.world.positionOf(state.focus);
    for (const auto& [entity, brain] : state.brains) {
        const Vec2 at = state.world.positionOf(entity);
        const double away = std::min(distance(at, camera), distance(at, hero));
        if (away <= rules.stasisDistance - borderWidth || brain.enemy) {
            endStasis(entity, state);
        } else if (away > rules.stasisDistance && !state.world.pawns.at(entity).isInStasis &&
                   isIdle(entity, brain, state)) {
            setStasis(entity, true, state);
        }
    }
}

}  // namespace cinderpath
