#include "sim/retiring.h"

#include "progress/career.h"

namespace cinderpath {
namespace {

void retire(Entity entity, State& state) {
    state.space.remove(entity);
    state.navigation.setDoorOpen(entity, true);
    state.world.pawns.erase(entity);
    state.world.afflictions.erase(entity);
    state.world.leaps.erase(entity);
    state.world.breaths.erase(entity);
    state.walkers.erase(entity);
    state.combat.attackers.erase(entity);
    state.brains.erase(entity);
    state.world.alertness.erase(entity);
    state.senses.strides.erase(entity);
    state.world.shields.erase(entity);
    state.world.speeches.erase(entity);
    state.scripts.runs.erase(entity);
    state.scripts.dormancies.erase(entity);
}

}  // namespace

void retireDead(Reader<Died> deaths, State& state) {
    for (const Died& death : deaths) {
        const Pawn* pawn = state.world.pawns.find(death.entity);
        if (state.career && death.entity == state.focus && pawn != nullptr) {
            state.career->chronicle.fallen.push_back(
                {death.entity, pawn->weapon, pawn->lastWeapon, pawn->stance});
        }
        retire(death.entity, state);
    }
}

void retireRemoved(State& state) {
    for (const Entity entity : state.world.entities.removed()) {
        retire(entity, state);
    }
}

void forgetRemoved(State& state) {
    World& world = state.world;
    for (const Entity entity : world.entities.removed()) {
        world.identities.erase(entity);
        world.footprints.erase(entity);
        world.healths.erase(entity);
        world.manas.erase(entity);
        world.bags.erase(entity);
        world.corpses.erase(entity);
        world.wounds.erase(entity);
        world.passages.erase(entity);
        world.captions.erase(entity);
        world.items.erase(entity);
        world.mights.erase(entity);
        world.skillBars.erase(entity);
        world.hordeMembers.erase(entity);
        state.fixtures.doors.erase(entity);
        state.fixtures.levers.erase(entity);
    }
    world.entities.freeRemoved();
}

}  // namespace cinderpath
