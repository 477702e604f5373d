#include "ui/hud/objective.h"

#include <algorithm>

#include "content/foes.h"
#include "world/captions.h"

namespace cinderpath {
namespace {

/// Time for the last enemy to fall, or a lid to open.
constexpr Ticks afterLastBlow = 80;

const Kind& kindOf(Entity entity, const Simulation& simulation) {
    return simulation.catalog()[simulation.world().kindOf(entity)];
}

bool isGoal(const Kind& kind) {
    return kind.item && kind.item->isGoal;
}

bool isFoe(const Kind& kind, const Simulation& simulation) {
    return isFoeOf(kind, kindOf(simulation.state().focus, simulation).pawn.value().team);
}

bool isAnythingLeftToDo(const Simulation& simulation) {
    const State& state = simulation.state();
    const auto counts = [&](KindId kind) {
        return isFoe(simulation.catalog()[kind], simulation) || isGoal(simulation.catalog()[kind]);
    };
    const auto isThere = [&](const Table<Identity>::Row& row) {
        return state.world.isPresent(row.entity) && counts(row.component.kind);
    };
    const auto isToAppear = [&](const Reserve& reserve) {
        return !reserve.entity && counts(reserve.placement.kind);
    };
    const auto isToGive = [&](const TriggerRun& run) {
        return run.isArmed() && std::ranges::any_of(run.trigger.gives, counts);
    };
    return std::ranges::any_of(state.world.identities, isThere) ||
           std::ranges::any_of(state.scripts.reserves, isToAppear) ||
           std::ranges::any_of(state.scripts.triggerRuns, isToGive);
}

bool hasLastFoeDied(const Simulation& simulation) {
    const auto isFoeDying = [&](const Died& death) {
        return isFoe(kindOf(death.entity, simulation), simulation);
    };
    return std::ranges::any_of(simulation.bus().messages<Died>(), isFoeDying) &&
           !isAnythingLeftToDo(simulation);
}

}  // namespace

bool Objective::observe(const Simulation& simulation) {
    const Ticks now = simulation.world().now;
    if (simulation.career() != nullptr || simulation.state().horde ||
        !simulation.world().isPresent(simulation.state().focus)) {
        return false;
    }

    for (const PickedUp& pickUp : simulation.bus().messages<PickedUp>()) {
        if (!isDone() && pickUp.entity == simulation.state().focus &&
            isGoal(kindOf(pickUp.target, simulation))) {
            prize_ = kindOf(pickUp.target, simulation);
            prize_->name = labelOf(pickUp.target, simulation.catalog(), simulation.world());
            prize_->says = lineOf(pickUp.target, simulation.catalog(), simulation.world());
            celebratesAt_ = now;
        }
    }

    // One that falls at the hero's feet has still to be picked up.
    for (const Given& gift : simulation.bus().messages<Given>()) {
        if (!isDone() && !gift.isDropped && isGoal(simulation.catalog()[gift.item])) {
            prize_ = simulation.catalog()[gift.item];
            celebratesAt_ = now + afterLastBlow;
        }
    }

    if (!isDone() && isStated_ && hasLastFoeDied(simulation)) {
        celebratesAt_ = now + afterLastBlow;
    }
    return celebratesAt_ == now;
}

}  // namespace cinderpath
