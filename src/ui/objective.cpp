#include "ui/objective.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// Time for the last enemy to fall.
constexpr Ticks afterLastBlow = 80;

const Kind& kindOf(Entity entity, const Simulation& simulation) {
    return simulation.catalog()[simulation.world().kindOf(entity)];
}

bool isFoe(Entity entity, const Simulation& simulation) {
    const std::optional<PawnPart>& pawn = kindOf(entity, simulation).pawn;
    const std::optional<TeamId> heroTeam = kindOf(simulation.state().focus, simulation).pawn->team;
    return pawn && pawn->mind && pawn->mind->startsFights() &&
           (!pawn->team || pawn->team != heroTeam);
}

bool isGoal(Entity entity, const Simulation& simulation) {
    const std::optional<ItemPart>& item = kindOf(entity, simulation).item;
    return item && item->isGoal;
}

bool hasLastFoeDied(const Simulation& simulation) {
    const World& world = simulation.world();
    const auto isFoeDying = [&](const Died& death) { return isFoe(death.entity, simulation); };
    const auto isLeftToDo = [&](const Table<Identity>::Row& row) {
        return world.isPresent(row.entity) &&
               (isFoe(row.entity, simulation) || isGoal(row.entity, simulation));
    };
    return std::ranges::any_of(simulation.bus().messages<Died>(), isFoeDying) &&
           std::ranges::none_of(world.identities, isLeftToDo);
}

}  // namespace

bool Objective::observe(const Simulation& simulation) {
    const Ticks now = simulation.world().now;
    if (!simulation.world().isPresent(simulation.state().focus)) {
        return false;
    }

    for (const PickedUp& pickUp : simulation.bus().messages<PickedUp>()) {
        if (!isDone() && pickUp.entity == simulation.state().focus &&
            isGoal(pickUp.target, simulation)) {
            prize_ = &kindOf(pickUp.target, simulation);
            celebratesAt_ = now;
        }
    }

    if (!isDone() && isStated_ && hasLastFoeDied(simulation)) {
        celebratesAt_ = now + afterLastBlow;
    }
    return celebratesAt_ == now;
}

}  // namespace cinderpath
