#include "io/saves/state_check.h"

#include <algorithm>

#include <fmt/core.h>

#include "content/horde.h"

namespace cinderpath {
namespace {

/// In tiles a second. A move is made in short strides, so one much faster would take too long.
constexpr double savedSpeedLimit = 1e5;

/// How far outside its map a thing may be, in tiles. A shot may leave by a gap.
constexpr double strayLimit = 1e3;

bool isUnitOrLess(Vec2 direction) {
    return length(direction) < 1.001;
}

template <typename Part, typename Name>
std::vector<std::string> namesOfEach(const std::vector<Part>& parts, Name nameOf) {
    std::vector<std::string> names;
    std::ranges::transform(parts, std::back_inserter(names), nameOf);
    return names;
}

/// Each step may rely on those before it.
class StateCheck {
public:
    StateCheck(const State& state, const Catalog& catalog)
        : state_(&state), world_(&state.world), catalog_(&catalog) {}

    std::optional<std::string> run(const StateAtStart& start) {
        start_ = &start;
        for (const auto step :
             {&StateCheck::entities, &StateCheck::rowsOfKinds, &StateCheck::rowsOfPawns,
              &StateCheck::bodies, &StateCheck::rides, &StateCheck::orders, &StateCheck::shots,
              &StateCheck::fixtures, &StateCheck::scripts, &StateCheck::waves}) {
            if ((this->*step)(); fault_) {
                break;
            }
        }
        return fault_;
    }

private:
    void require(bool holds, std::string_view what) {
        if (!holds && !fault_) {
            fault_ = what;
        }
    }

    void require(bool holds, Entity entity, std::string_view what) {
        if (!holds) {
            require(false, fmt::format("entity {}/{} {}", entity.index, entity.generation, what));
        }
    }

    const Kind& kindOf(Entity entity) const { return (*catalog_)[world_->kindOf(entity)]; }
    bool isNearMap(Vec2 at) const { return state_->bounds.grown(strayLimit).contains(at); }

    bool isPassageOrGone(Entity entity) const {
        return world_->passages.contains(entity) || !world_->entities.exists(entity);
    }

    void entities() {
        const Entities& all = world_->entities;
        const std::size_t count = all.slots().size() - all.freeSlots().size();
        require(world_->identities.size() == count, "an entity has no identity");
        require(world_->footprints.size() == count, "an entity has no footprint");
        require(world_->now >= -1 && world_->enteredAt <= world_->now + 1, "its clock is wrong");

        for (const auto& [entity, footprint] : world_->footprints) {
            const bool hasSize = footprint.radius >= 0 && footprint.radius <= radiusLimit &&
                                 footprint.halfSize.x >= 0 && footprint.halfSize.y >= 0 &&
                                 isNearMap(footprint.at + footprint.halfSize);
            require(isNearMap(footprint.at) && hasSize, entity, "is far off the map");
        }
    }

    void rowsOfKinds() {
        for (const auto& [entity, identity] : world_->identities) {
            const Kind& kind = kindOf(entity);
            const bool isPawn = kind.pawn.has_value();
            const bool fits =
                world_->pawns.contains(entity) == (isPawn && world_->isPresent(entity)) &&
                world_->healths.contains(entity) == isPawn &&
                world_->bags.contains(entity) == isPawn &&
                (isPawn || !world_->corpses.contains(entity)) &&
                (kind.item || !world_->items.contains(entity)) &&
                state_->fixtures.doors.contains(entity) == kind.isDoor() &&
                (kind.fixture != Fixture::Lever || state_->fixtures.levers.contains(entity)) &&
                world_->passages.contains(entity) == kind.isPassage();
            require(fits, entity, "does not have the rows of its kind");
        }

        for (const auto& [entity, might] : world_->mights) {
            const std::optional<PawnPart>& pawn = kindOf(entity).pawn;
            require(pawn && might.phase <= pawn->phases.size(), entity, "has no such phase");
        }
        for (const auto& [entity, brain] : state_->brains) {
            const std::optional<PawnPart>& pawn = kindOf(entity).pawn;
            require(pawn && pawn->mind, entity, "has a brain and no mind");
        }
        require(!state_->focus || !world_->identities.contains(state_->focus) ||
                    kindOf(state_->focus).pawn,
                "the hero is no pawn");
    }

    template <typename... Tables>
    void requirePawns(const Tables&... tables) {
        const auto check = [this](const auto& table) {
            for (const auto& row : table) {
                require(world_->pawns.contains(row.entity), row.entity,
                        "has a row of a living pawn");
            }
        };
        (check(tables), ...);
    }

    void rowsOfPawns() {
        requirePawns(world_->afflictions, world_->leaps, world_->breaths, world_->alertness,
                     world_->shields, world_->rides, world_->riders, state_->orders, state_->queues,
                     state_->walkers, state_->combat.attackers, state_->brains,
                     state_->scripts.runs, state_->scripts.dormancies);
        for (const auto& [entity, alertness] : world_->alertness) {
            require(state_->brains.contains(entity), entity, "is alert with no brain");
        }
    }

    void bodies() {
        for (const auto& [entity, pawn] : world_->pawns) {
            require(length(pawn.push) < savedSpeedLimit &&
                        length(pawn.velocity) < savedSpeedLimit && pawn.pace >= 0 &&
                        pawn.pace < 100 && isUnitOrLess(pawn.facing) && isNearMap(pawn.footing),
                    entity, "moves as nothing can");
            require((pawn.posture == Posture::Airborne) == world_->leaps.contains(entity) &&
                        (pawn.posture == Posture::Riding) == world_->rides.contains(entity),
                    entity, "has the wrong posture");
            require(!pawn.isInStasis || !world_->riders.contains(entity), entity,
                    "is in stasis with no body");
        }
        for (const auto& [entity, leap] : world_->leaps) {
            require(kindOf(entity).pawn->dodge && isUnitOrLess(leap.direction), entity,
                    "cannot leap");
        }
        for (const auto& [entity, corpse] : world_->corpses) {
            require(length(corpse.push) < savedSpeedLimit, entity, "moves as nothing can");
        }
    }

    void rides() {
        require(world_->rides.size() == world_->riders.size(), "a vehicle has no rider");
        for (const auto& [rider, ride] : world_->rides) {
            const Entity* seated = world_->riders.find(ride.vehicle);
            require(seated != nullptr && *seated == rider && rider != ride.vehicle &&
                        kindOf(ride.vehicle).isMount() && isUnitOrLess(ride.heading) &&
                        std::abs(ride.speed) < savedSpeedLimit,
                    rider, "rides what it cannot");
        }
    }

    void orders() {
        for (const auto& [entity, order] : state_->orders) {
            require(!kindOf(entity).prop, entity, "is a prop with an order");
            require(!takesTarget(order.kind) || world_->isPresent(order.target), entity,
                    "has an order whose target is not there");
        }
        for (const auto& [entity, queue] : state_->queues) {
            const auto isOwn = [actor = entity](const GiveOrder& each) {
                return each.actor == actor;
            };
            require(!queue.empty() && state_->orders.contains(entity) &&
                        std::ranges::all_of(queue, isOwn),
                    entity, "has orders that wait for nothing");
        }

        for (const auto& [entity, walker] : state_->walkers) {
            const Destination& destination = walker.destination;
            require(state_->orders.contains(entity), entity, "walks with no order");
            require(!destination.target || world_->isPresent(destination.target), entity,
                    "walks to what is not there");
            require(walker.path.kind != PathKind::ToLadder || isPassageOrGone(walker.path.ladder),
                    entity, "climbs what is no ladder");
            require(
                length(walker.velocity) < savedSpeedLimit && isUnitOrLess(walker.flank) &&
                    length(destination.direction.value_or(Vec2{})) < strayLimit * coordinateLimit,
                entity, "moves as nothing can");
        }
    }

    void shots() {
        for (const Projectile& shot : state_->combat.projectiles) {
            require(isNearMap(shot.at) && isUnitOrLess(shot.direction) && shot.age >= 0 &&
                        shot.delay >= 0 && shot.delay <= 1,
                    "a shot moves as nothing can");
        }
        for (const PendingBlast& blast : state_->combat.blasts) {
            require(blast.rings >= 1 && blast.ringsDone >= 0 && blast.ringsDone <= blast.rings,
                    "a blast has no such ring");
        }
    }

    void fixtures() {
        for (const auto& [entity, identity] : world_->identities) {
            const auto cut = start_->doorways.find(entity);
            const bool isDoorway = kindOf(entity).isDoor() || kindOf(entity).isFixedProp();
            require(cut == start_->doorways.end()
                        ? !isDoorway
                        : cut->second.name == identity.name && cut->second.kind == identity.kind,
                    entity, "is not the door or the prop that the map has");
        }

        for (const auto& [entity, lever] : state_->fixtures.levers) {
            for (const Entity door : lever.doors) {
                require(!world_->identities.contains(door) || state_->fixtures.doors.contains(door),
                        entity, "moves what is no door");
            }
        }
        for (const auto& [entity, passage] : world_->passages) {
            require(isPassageOrGone(passage.otherEnd), entity, "leads to what is no passage");
        }
    }

    void scripts() {
        const ScriptState& all = state_->scripts;
        const StateAtStart now = stateAtStartOf(*state_);
        require(now.triggers == start_->triggers && now.reserves == start_->reserves,
                "its triggers are not the map's");
        for (const TriggerRun& run : all.triggerRuns) {
            require(run.watched.size() == run.trigger.watches.size(),
                    "a trigger watches the wrong number of things");
        }

        for (const auto& [entity, run] : all.runs) {
            const bool isOver = run.action == run.actions.size();
            const bool isAtAction = run.action < run.actions.size() &&
                                    (run.actions[run.action].verb != Verb::Patrol ||
                                     run.point < run.actions[run.action].points.size());
            require((isOver || isAtAction) && !run.actions.empty() &&
                        run.signalsAnswered.size() == run.actions.size(),
                    entity, "is at no place in its script");
        }
    }

    void waves() {
        const std::optional<HordeRun>& run = state_->horde;
        if (!run) {
            return;
        }

        constexpr int countLimit = 1'000'000'000;
        const auto isCount = [](int count) { return count >= 0 && count < countLimit; };
        require(findHorde(run->id, *catalog_) != nullptr, "there is no such horde");
        require(isCount(run->wave) && isCount(run->alive) && isCount(run->waiting) &&
                    isCount(run->firstGate) && run->allowance >= 0 && run->score >= 0,
                "its waves are at no such point");
        require(!run->gates.empty() &&
                    std::ranges::all_of(run->gates, [this](Vec2 at) { return isNearMap(at); }),
                "its waves have no way in");
        for (const ArenaKeg& keg : run->kegs) {
            const std::optional<PropPart>& prop = (*catalog_)[keg.kind].prop;
            require(prop && prop->isLoose && isNearMap(keg.at), "a keg cannot be put back");
        }
    }

    const State* state_;
    const World* world_;
    const Catalog* catalog_;
    const StateAtStart* start_ = nullptr;
    std::optional<std::string> fault_;
};

}  // namespace

StateAtStart stateAtStartOf(const State& fresh) {
    StateAtStart start{
        .triggers = namesOfEach(fresh.scripts.triggerRuns,
                                [](const TriggerRun& run) { return run.trigger.name; }),
        .reserves = namesOfEach(fresh.scripts.reserves,
                                [](const Reserve& reserve) { return reserve.placement.name; })};
    for (const Doorway& doorway : fresh.navigation.doorways()) {
        if (const Identity* identity = fresh.world.identities.find(doorway.door)) {
            start.doorways[doorway.door] = *identity;
        }
    }
    return start;
}

std::optional<std::string> findFaultIn(const State& state, const StateAtStart& start,
                                       const Catalog& catalog) {
    return StateCheck(state, catalog).run(start);
}

}  // namespace cinderpath
