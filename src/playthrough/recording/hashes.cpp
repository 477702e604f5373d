#include "playthrough/recording/hashes.h"

#include "playthrough/recording/hasher.h"

namespace cinderpath {
namespace {

class StateHasher : public Hasher<StateHasher> {
public:
    explicit StateHasher(const Catalog& definitions) : Hasher(definitions) {}
    using Hasher::mix;

    // A team never changes, and its number depends on the order of files.

    void mix(const State& state) {
        // The bodies in `space` are the footprints, and the navmeshes follow from the doors.
        const auto& [bounds, rng, navigation, space, world, orders, queues, walkers, combat,
                     fixtures, brains, senses, scripts, focus, area, career] = state;
        const auto& [layout, strides] = senses;
        const auto& [attackers, projectiles, blasts, shotsFired] = combat;
        const auto& [doors, levers] = fixtures;
        add(bounds, rng, navigation.revision(), world, orders, queues, walkers, attackers,
            projectiles, blasts, shotsFired, doors, levers, brains, strides, scripts, focus);
    }

    void mix(const World& world) {
        const auto& [now, enteredAt, entities, identities, footprints, pawns, healths, manas, bags,
                     corpses, afflictions, leaps, breaths, alertness, shields, speeches, wounds,
                     rides, riders, passages, captions, items, mights, skillBars] = world;
        add(now, enteredAt, entities.removed(), identities, footprints, pawns, healths, manas, bags,
            corpses, afflictions, leaps, breaths, alertness, shields, speeches, wounds, rides,
            riders, passages);

        // The words are the level's, and change nothing.
        for (const auto& [entity, caption] : captions) {
            if (caption.timesHeard > 0) {
                add(entity, caption.timesHeard);
            }
        }
    }

    void mix(const Identity& identity) {
        const auto& [name, kind] = identity;
        add(name, kind);
    }

    void mix(const Footprint& footprint) {
        const auto& [at, radius, halfSize] = footprint;
        add(at, radius, halfSize);
    }

    void mix(const Pawn& pawn) {
        const auto& [team, facing, velocity, push, weapon, lastWeapon, pace, isHeld, jammedFor,
                     stance, posture, postureSince, dodgesAt, leaptAt, footing, isDormant,
                     isInStasis] = pawn;
        add(facing, velocity, push, weapon, lastWeapon, pace, isHeld, jammedFor, stance, posture,
            postureSince, dodgesAt, leaptAt, footing, isDormant, isInStasis);
    }

    void mix(const Afflictions& afflictions) {
        const auto& [until, burner, burnsAt, stunnableAt] = afflictions;
        add(until, burner, burnsAt, stunnableAt);
    }

    void mix(const Health& health) {
        const auto& [current, full, lastAttacker, lastHurt] = health;
        add(current, full, lastAttacker, lastHurt);
    }

    void mix(const Mana& mana) {
        const auto& [current, full] = mana;
        add(current, full);
    }

    void mix(const Bag& bag) {
        const auto& [slots, beltSlots, inHand] = bag;
        add(slots);
    }

    void mix(const Item& item) { add(item.kind); }

    void mix(const Corpse& corpse) {
        const auto& [since, push, toughness, hasLeftNothing] = corpse;
        add(since, push, toughness, hasLeftNothing);
    }

    void mix(const Leap& leap) {
        const auto& [direction, beganAt, landsAt, kicksLeft] = leap;
        add(direction, beganAt, landsAt, kicksLeft);
    }

    void mix(const Breath& breath) {
        const auto& [current, full, isSpent] = breath;
        add(current, full, isSpent);
    }

    void mix(const Alertness& alertness) {
        const auto& [level, wariness] = alertness;
        add(level, wariness);
    }

    void mix(const Shield& shield) {
        const auto& [current, full, isRaised] = shield;
        add(current, full, isRaised);
    }

    void mix(const Ride& ride) {
        const auto& [vehicle, heading, speed, ownWeapon, touching, chargesAt] = ride;
        add(vehicle, heading, speed, ownWeapon, touching, chargesAt);
    }

    void mix(const Passage& passage) {
        const auto& [otherEnd] = passage;
        add(otherEnd);
    }

    void mix(const Speech& speech) {
        const auto& [text, until] = speech;
        add(text, until);
    }

    void mix(const Wound& wound) {
        const auto& [part, direction, type, amount, at, hasSevered] = wound;
        add(part, direction, type, amount, at, hasSevered);
    }

    void mix(const Order& order) {
        const auto& [kind, target, point, mode, direction, wasQueued, kick, isEngaged, hasBegunBlow,
                     hasLeapt] = order;
        add(kind, target, point, mode, direction, wasQueued, kick, isEngaged, hasBegunBlow,
            hasLeapt);
    }

    void mix(const GiveOrder& waiting) {
        const auto& [actor, kind, target, point, mode, direction, isQueued, kick] = waiting;
        add(actor, kind, target, point, mode, direction, isQueued, kick);
    }

    void mix(const Walker& walker) {
        const auto& [destination, path, progress, hasArrived, isPacing, wait, velocity, avoided,
                     side] = walker;
        add(destination, path, progress, hasArrived, isPacing, wait, velocity, avoided, side);
    }

    void mix(const Destination& destination) {
        const auto& [target, point, reach, leash, isLasting, direction, isPassedInStride] =
            destination;
        const auto& [range, width, isOverLowCover] = reach;
        add(target, point, range, width, isOverLowCover, leash, isLasting, direction,
            isPassedInStride);
    }

    void mix(const Path& path) {
        const auto& [kind, waypoints, plannedGoal, mendedGoal, doorRevision, plannedAt, ladder] =
            path;
        add(kind, waypoints, plannedGoal, mendedGoal, doorRevision, plannedAt, ladder);
    }

    void mix(const Progress& progress) {
        const auto& [lastTick, gained, stalledFor, queuedFor, waysRound, nearestYet, waitedFor] =
            progress;
        add(lastTick, gained, stalledFor, queuedFor, waysRound, nearestYet, waitedFor);
    }

    void mix(const Attacker& attacker) {
        const auto& [blow, laterBlows, readyAt] = attacker;
        add(blow, laterBlows, readyAt);
    }

    void mix(const Blow& blow) {
        const auto& [mode, target, aim, releaseAt, delay] = blow;
        add(mode, target, aim, releaseAt, delay);
    }

    void mix(const Projectile& projectile) {
        const auto& [id, shooter, team, mode, at, direction, height, previous, previousHeight,
                     runStart, delay, age, secondsLeft, climb, bouncesLeft, pierceLeft, pierced,
                     piercedShots, quarry, warnsAt, isGuided, steeredTo, health, lodging,
                     hasEnded] = projectile;
        add(id, shooter, mode, at, direction, height, previous, previousHeight, runStart, delay,
            age, secondsLeft, climb, bouncesLeft, pierceLeft, pierced, piercedShots, quarry,
            warnsAt, isGuided, steeredTo, health, lodging, hasEnded);
    }

    void mix(const Lodging& lodging) {
        const auto& [carrier, offset, normal, detonatesAt] = lodging;
        add(carrier, offset, normal, detonatesAt);
    }

    void mix(const PendingBlast& blast) {
        const auto& [instigator, team, mode, at, scale, rings, ringsDone, dueAt, spared,
                     sparedShots] = blast;
        add(instigator, mode, at, scale, rings, ringsDone, dueAt, spared, sparedShots);
    }

    void mix(const Door& door) {
        const auto& [isOpen, key] = door;
        add(isOpen, key);
    }

    void mix(const Lever& lever) {
        const auto& [isPulled, doors, restsUntil] = lever;
        add(isPulled, doors, restsUntil);
    }

    void mix(const Brain& brain) {
        const auto& [home, homeFacing, sleepsAtHome, isScripted, isLyingInWait, leader, activity,
                     activitySince, enemy, lastSensedAt, lastSensed, sensesEnemy, enemyHeading,
                     isLeadFresh, reactsAt, owesCall, restsUntil, errand, failure, shunned,
                     retriesAt, fightsUntil] = brain;
        add(home, homeFacing, sleepsAtHome, isScripted, isLyingInWait, leader, activity,
            activitySince, enemy, lastSensedAt, lastSensed, sensesEnemy, enemyHeading, isLeadFresh,
            reactsAt, owesCall, restsUntil, errand, failure, shunned, retriesAt, fightsUntil);
    }

    void mix(const ScriptState& scripts) {
        const auto& [runs, dormancies, triggers, triggerRuns, reserves, signals] = scripts;
        add(runs, dormancies, triggers.size(), triggerRuns, reserves, signals);
    }

    /// The trigger is the level's.
    void mix(const TriggerRun& run) {
        const auto& [trigger, watched, occupants, wereAllDead, signaller, hasGoneOff, owesTravel] =
            run;
        add(watched, occupants, wereAllDead, signaller, hasGoneOff, owesTravel);
    }

    /// So is the placement.
    void mix(const Reserve& reserve) {
        const auto& [placement, entity] = reserve;
        add(entity);
    }

    /// The actions are the level's.
    void mix(const ScriptRun& run) {
        const auto& [actions, action, point, isUnderWay, restsUntil, signalsAnswered] = run;
        add(action, point, isUnderWay, restsUntil, signalsAnswered);
    }

    void mix(const SignalCount& signal) {
        const auto& [name, times] = signal;
        add(name, times);
    }
};

}  // namespace

std::uint64_t hashOf(const Simulation& simulation) {
    StateHasher hasher(simulation.catalog());

    // A result leaves no mark on the state, and nor does the lack of a message.
    const MessageBus& bus = simulation.bus();
    bus.forEach([&](const auto& message) {
        if constexpr (requires { message.entity; }) {
            // A recording does not keep which stale id a command had.
            const bool isKnown = simulation.world().identities.contains(message.entity);
            hasher.of(isKnown ? message.entity : Entity{});
        }
    });
    for (const OrderEnded& ending : bus.messages<OrderEnded>()) {
        hasher.of(ending.order, ending.result, ending.reason);
    }
    return hasher.of(simulation.state());
}

}  // namespace cinderpath
