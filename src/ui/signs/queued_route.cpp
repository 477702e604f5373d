#include "ui/signs/queued_route.h"

#include <algorithm>

#include "ui/signs/locks.h"

namespace cinderpath {
namespace {

// Each is in tiles.
constexpr double staleDistance = 0.3;
constexpr double trimStep = 0.1;

bool isFixedProp(Entity entity, const Simulation& simulation) {
    return simulation.catalog()[simulation.world().kindOf(entity)].isFixedProp();
}

const Kind& heroBodyOf(const Simulation& simulation) {
    return simulation.catalog()[simulation.world().bodyKindOf(simulation.state().focus)];
}

/// To a navmesh, a fixed prop is a shut door for as long as it stands.
DoorForecast doorsNow(const Simulation& simulation) {
    DoorForecast doors;
    for (const auto& [entity, door] : simulation.state().fixtures.doors) {
        doors[entity] = door.isOpen;
    }
    for (const auto& [entity, pawn] : simulation.world().pawns) {
        if (isFixedProp(entity, simulation)) {
            doors[entity] = false;
        }
    }
    return doors;
}

/// Whether a hand will open it, once the hero has picked up `fetched` as well.
bool willYield(Entity door, std::span<const KindId> fetched, const Simulation& simulation) {
    const std::optional<KindId> key = simulation.state().fixtures.doors.at(door).key;
    return !key || canUnlock(door, simulation) || std::ranges::count(fetched, *key) > 0;
}

void openByTriggers(DoorForecast& doors, Entity used, const Simulation& simulation) {
    for (const TriggerRun& run : simulation.state().scripts.triggerRuns) {
        if (run.isArmed() && run.trigger.cause == TriggerCause::Interact &&
            std::ranges::count(run.watched, used) > 0) {
            for (auto& [door, isOpen] : doors) {
                isOpen =
                    isOpen || std::ranges::count(run.trigger.opens,
                                                 simulation.world().identities.at(door).name) > 0;
            }
        }
    }
}

/// As the doors will be once the order is done, and what the hero will have picked up.
void forecast(DoorForecast& doors, std::vector<KindId>& fetched, const Order& order,
              const Simulation& simulation) {
    if (order.kind == OrderKind::PickUp && simulation.world().isPresent(order.target)) {
        fetched.push_back(simulation.world().kindOf(order.target));
    }
    if (order.kind == OrderKind::PickUp || order.kind == OrderKind::Interact) {
        openByTriggers(doors, order.target, simulation);
    }
    if (order.kind == OrderKind::Attack && doors.contains(order.target)) {
        const std::optional<PropPart>& prop =
            simulation.catalog()[simulation.world().kindOf(order.target)].prop;
        doors.at(order.target) = prop && prop->isBreakable;
    }
    if (order.kind != OrderKind::Interact) {
        return;
    }

    if (const Lever* lever = simulation.state().fixtures.levers.find(order.target)) {
        const bool opens = std::ranges::any_of(
            lever->doors, [&](Entity door) { return doors.contains(door) && !doors.at(door); });
        for (auto& [door, isOpen] : doors) {
            isOpen = std::ranges::count(lever->doors, door) > 0 ? opens : isOpen;
        }
    } else if (simulation.catalog()[simulation.world().kindOf(order.target)].fixture ==
                   Fixture::Door &&
               willYield(order.target, fetched, simulation)) {
        doors.at(order.target) = !doors.at(order.target);
    }
}

/// Cuts the leg's route short where the hero comes within reach, and notes whether it does.
void trim(QueuedLeg& leg, const Order& order, const Simulation& simulation) {
    const State& state = simulation.state();
    const Destination destination =
        destinationOf(order, state.focus, simulation.catalog(), state.world);
    const auto reachesFrom = [&, radius = state.world.footprints.at(state.focus).radius](Vec2 at) {
        return destination.isInReachOf({at, radius}, state.world, state.space);
    };

    Route& route = leg.route;
    for (std::size_t corner = 1; order.target && corner < route.size(); ++corner) {
        const int steps =
            1 + static_cast<int>(distance(route[corner - 1], route[corner]) / trimStep);
        for (int step = 0; step < steps; ++step) {
            if (const Vec2 at = lerp(route[corner - 1], route[corner], 1.0 * step / steps);
                reachesFrom(at)) {
                route.resize(corner);
                route.push_back(at);
                return;
            }
        }
    }
    leg.reaches = reachesFrom(route.back());
}

/// A walk with no end cannot be drawn, and an attack with no weapon has no reach.
bool hasRoute(const Order& order, const State& state) {
    const bool isArmed = state.world.pawns.at(state.focus).weapon.has_value();
    return !takesDirection(order.kind) && (isArmed || order.kind != OrderKind::Attack);
}

QueuedLeg standingLeg(const Order& order, Vec2 from, const World& world) {
    const Vec2 place = takesPoint(order.kind) ? order.point : from;
    return {.kind = order.kind,
            .target = order.target,
            .goal = order.target ? world.positionOf(order.target) : place,
            .route = {from}};
}

/// The hero's own path, which needs no search. Nothing until it has been planned.
std::optional<QueuedLeg> legUnderWay(const Order& order, const Simulation& simulation) {
    const State& state = simulation.state();
    const Walker* walker = state.walkers.find(state.focus);
    if (walker == nullptr || walker->path.waypoints.empty()) {
        return std::nullopt;
    }

    QueuedLeg leg = standingLeg(order, state.world.positionOf(state.focus), state.world);
    std::ranges::copy(walker->path.waypoints, std::back_inserter(leg.route));
    trim(leg, order, simulation);
    return leg;
}

}  // namespace

void QueuedRoute::observe(const Simulation& simulation) {
    const State& state = simulation.state();
    for (const Died& death : simulation.bus().messages<Died>()) {
        if (sketch_) {
            sketch_->setDoorOpen(death.entity, true);
        }
    }

    const Order* present = state.orders.find(state.focus);
    const std::vector<GiveOrder>* waiting = state.queues.find(state.focus);
    if (present == nullptr || (waiting == nullptr && !present->wasQueued)) {
        legs_.clear();
        return;
    }

    DoorForecast doors = doorsNow(simulation);
    const std::optional<QueuedLeg> underWay = legUnderWay(*present, simulation);
    std::vector<QueuedLeg> legs{
        underWay ? *underWay
                 : legOf(*present, state.world.positionOf(state.focus), doors, simulation)};

    Order last = *present;
    std::vector<KindId> fetched;
    for (std::size_t index = 0; waiting != nullptr && index < waiting->size(); ++index) {
        if (legs.back().reaches) {
            forecast(doors, fetched, last, simulation);
        }
        last = orderOf((*waiting)[index]);
        legs.push_back(legOf(last, legs.back().route.back(), doors, simulation));
    }
    legs_ = std::move(legs);
}

QueuedLeg QueuedRoute::legOf(const Order& order, Vec2 from, const DoorForecast& doors,
                             const Simulation& simulation) {
    QueuedLeg leg = standingLeg(order, from, simulation.world());
    if (!hasRoute(order, simulation.state())) {
        return leg;
    }

    // As for a walker, a door that is the target counts as open, so that its nearer side is met.
    leg.doors = doors;
    if (doors.contains(order.target)) {
        leg.doors.at(order.target) = true;
    }

    const auto known = std::ranges::find_if(legs_, [&](const QueuedLeg& old) {
        const bool hasSameGoal =
            leg.target ? distance(old.goal, leg.goal) < staleDistance : old.goal == leg.goal;
        return old.kind == leg.kind && old.target == leg.target && hasSameGoal &&
               distance(old.route.front(), from) < staleDistance && old.doors == leg.doors;
    });
    if (known != legs_.end()) {
        return *known;
    }

    ++searches_;
    const Kind& body = heroBodyOf(simulation);
    leg.route = navigationWith(leg.doors, simulation)
                    .quickestRoute({from, body.radius}, body.pawn->ways, leg.goal);
    trim(leg, order, simulation);
    return leg;
}

const Navigation& QueuedRoute::navigationWith(const DoorForecast& doors,
                                              const Simulation& simulation) {
    const Navigation& navigation = simulation.state().navigation;
    if (doors == doorsNow(simulation)) {
        return navigation;
    }

    if (!sketch_) {
        sketch_ = std::make_unique<Navigation>(navigation.withoutMeshes());
    }

    const Kind& body = heroBodyOf(simulation);
    sketch_->prepareFor(body.radius, body.pawn->ways);
    for (const auto& [door, isOpen] : doors) {
        sketch_->setDoorOpen(door, isOpen);
    }
    return *sketch_;
}

}  // namespace cinderpath
