/// The part of `Simulation` that makes the bodies and the doors agree with a saved game.
#include "movement/leaps/leaping.h"
#include "sim/simulation.h"

namespace cinderpath {
namespace {

bool isOpenNow(Entity doorway, const State& state) {
    const Door* door = state.fixtures.doors.find(doorway);
    return !state.world.isPresent(doorway) || (door != nullptr && door->isOpen);
}

void setDoorways(State& state) {
    Navigation& navigation = state.navigation;
    const std::uint32_t revision = navigation.revision();
    for (const Doorway& doorway : navigation.doorways()) {
        // A doorway forgets its key when it first moves.
        const Door* door = state.fixtures.doors.find(doorway.door);
        if (doorway.key && door != nullptr && !door->key) {
            navigation.setDoorOpen(doorway.door, true);
        }
        navigation.setDoorOpen(doorway.door, isOpenNow(doorway.door, state));
    }
    navigation.setRevision(revision);
}

/// What it meets until it is next driven.
Drive driveAtRest(const Pawn& pawn, WaysOfMoving ways) {
    if (pawn.posture == Posture::Falling) {
        return {.crossings = {.water = true, .crawlways = true, .lowCover = ways.climbs},
                .isSunken = true};
    }
    return {.crossings =
                pawn.posture == Posture::Airborne ? crossingsInAir(ways) : ways.crossings()};
}

void restoreBody(Entity entity, const Pawn& pawn, const Kind& body, State& state) {
    // It is put down as one that crosses anything, so that nothing eases it from where it was.
    constexpr Crossings anything{.water = true, .pits = true, .crawlways = true, .lowCover = true};
    state.space.addBody(entity,
                        {state.world.positionOf(entity), body.radius, body.pawn->mass,
                         static_cast<std::uint32_t>(pawn.team), body.isFixedProp(), anything});
    state.space.drive(entity, driveAtRest(pawn, body.pawn->ways));
    state.space.setResting(entity, pawn.isInStasis);
}

}  // namespace

void Simulation::restore(const std::function<void(State&)>& fill) {
    fill(state_);
    bus_.clear();
    setDoorways(state_);

    const World& world = state_.world;
    state_.space.clear();
    for (const auto& [entity, door] : state_.fixtures.doors) {
        if (!isOpenNow(entity, state_)) {
            state_.space.addBarrier(entity, world.footprints.at(entity).box());
        }
    }

    // The dead too, since they may rise.
    for (const auto& [entity, health] : world.healths) {
        if (const Kind& kind = (*catalog_)[world.kindOf(entity)]; !kind.prop) {
            state_.navigation.prepareFor(kind.radius, kind.pawn->ways);
        }
    }
    for (const auto& [entity, pawn] : world.pawns) {
        if (!world.riders.contains(entity)) {
            restoreBody(entity, pawn, (*catalog_)[world.bodyKindOf(entity)], state_);
        }
    }
}

}  // namespace cinderpath
