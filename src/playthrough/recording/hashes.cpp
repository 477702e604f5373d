#include "playthrough/recording/hashes.h"

#include <bit>
#include <type_traits>

namespace cinderpath {
namespace {

/// Each struct is taken apart by a structured binding, so that a new member does not compile until
/// it is hashed here or knowingly left out.
class Hasher {
public:
    explicit Hasher(const Catalog& catalog) : catalog_(&catalog) {}

    template <typename... Parts>
    std::uint64_t of(const Parts&... parts) {
        add(parts...);
        return hash_;
    }

private:
    template <typename... Parts>
    void add(const Parts&... parts) {
        (mix(parts), ...);
    }

    template <typename Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void mix(Whole whole) {
        hash_ = Rng(hash_ ^ static_cast<std::uint64_t>(whole)).next();
    }

    /// Adding zero turns a negative zero positive, as writing it to a file does.
    void mix(double number) { add(std::bit_cast<std::uint64_t>(number + 0.0)); }

    void mix(const std::string& text) {
        add(text.size());
        for (const char letter : text) {
            add(static_cast<unsigned char>(letter));
        }
    }

    template <typename Part>
    void mix(const std::optional<Part>& part) {
        add(part.has_value());
        if (part) {
            add(*part);
        }
    }

    template <typename Part>
    void mix(const std::vector<Part>& parts) {
        add(parts.size());
        for (const Part& part : parts) {
            add(part);
        }
    }

    template <typename Part, std::size_t Count>
    void mix(const std::array<Part, Count>& parts) {
        for (const Part& part : parts) {
            add(part);
        }
    }

    template <typename Component>
    void mix(const Table<Component>& table) {
        add(table.size());
        for (const auto& [entity, component] : table) {
            add(entity, component);
        }
    }

    void mix(Vec2 point) { add(point.x, point.y); }
    void mix(const Box& box) { add(box.min, box.max); }
    void mix(Entity entity) { add(entity.index, entity.generation); }
    void mix(Rng rng) { add(rng.next()); }
    void mix(KindId kind) { add((*catalog_)[kind].id); }
    void mix(WeaponId weapon) { add((*catalog_)[weapon].id); }
    void mix(ModeId mode) { add(mode.weapon, mode.mode); }

    // The state. A team never changes, and its number depends on the order of files.

    void mix(const State& state) {
        // The bodies in `space` are the footprints, and the navmeshes follow from the doors.
        const auto& [bounds, rng, navigation, space, world, orders, queues, walkers, combat,
                     fixtures, brains, senses, scripts, focus] = state;
        const auto& [layout, strides] = senses;
        const auto& [attackers, projectiles, blasts, shotsFired] = combat;
        const auto& [doors, levers] = fixtures;
        add(bounds, rng, navigation.revision(), world, orders, queues, walkers, attackers,
            projectiles, blasts, shotsFired, doors, levers, brains, strides, scripts, focus);
    }

    void mix(const World& world) {
        const auto& [now, enteredAt, entities, identities, footprints, pawns, healths, manas, bags,
                     corpses, afflictions, leaps, breaths, alertness, shields, speeches, wounds,
                     rides, riders, passages] = world;
        add(now, enteredAt, entities.removed(), identities, footprints, pawns, healths, manas, bags,
            corpses, afflictions, leaps, breaths, alertness, shields, speeches, wounds, rides,
            riders, passages);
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
        const auto& [slots] = bag;
        add(slots);
    }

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
        const auto& [isOpen] = door;
        add(isOpen);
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
        const auto& [runs, dormancies, triggers, signals] = scripts;
        add(runs, dormancies, triggers.size(), signals);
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

    // The content.

    void mix(const Rules& rules) {
        const auto& [arrival, handReach, followNear, followFar, mend, stall, wayRound, queue,
                     surround, spacing, grace, friction, think, retry, wander, toss, corpse,
                     waitingOrders, cornerSlip, shotHeight, bodyHeight, lockWarning, switchRest,
                     jam, stasis, statuses, dying, moving, noise, alertness, skill] = rules;
        add(arrival, handReach, followNear, followFar, mend, stall, wayRound, queue, surround,
            spacing, grace, friction, think, retry, wander, toss, corpse, waitingOrders, cornerSlip,
            shotHeight, bodyHeight, lockWarning, switchRest, jam, stasis, statuses, dying, moving,
            noise, alertness, skill);
    }

    void mix(const StatusRules& rules) {
        const auto& [burnDamage, burnInterval, chilledPace, stunImmunity] = rules;
        add(burnDamage, burnInterval, chilledPace, stunImmunity);
    }

    void mix(const DyingRules& rules) {
        const auto& [dyingTime, burstShare, severShare] = rules;
        add(dyingTime, burstShare, severShare);
    }

    void mix(const MovingRules& rules) {
        const auto& [walkPace, crouchPace, swimPace, kicks, kickProbe, breathRecovery, fallTime] =
            rules;
        add(walkPace, crouchPace, swimPace, kicks, kickProbe, breathRecovery, fallTime);
    }

    void mix(const WaysOfMoving& ways) {
        const auto& [swims, crawls, flies, climbs] = ways;
        add(swims, crawls, flies, climbs);
    }

    void mix(const DodgePart& dodge) {
        const auto& [distance, airTime, cooldown] = dodge;
        add(distance, airTime, cooldown);
    }

    void mix(const MountPart& mount) {
        const auto& [turnRate, acceleration, braking, ramDamage, ramMomentum, ramSpeed, runUp] =
            mount;
        add(turnRate, acceleration, braking, ramDamage, ramMomentum, ramSpeed, runUp);
    }

    void mix(const Hearing& hearing) {
        const auto& [threshold, ways] = hearing;
        add(threshold, ways);
    }

    void mix(const Kind& kind) {
        const auto& [id, name, radius, model, says, pawn, item, fixture, prop] = kind;
        add(radius, pawn, item, fixture, prop);
    }

    void mix(const PropPart& prop) {
        const auto& [isLoose, isBreakable, explosion, fuse] = prop;
        add(isLoose, isBreakable, explosion, fuse);
        addIfInline(explosion);
    }

    /// A weapon that is written out in a kind's file has no id, and no fingerprint of its own.
    void addIfInline(std::optional<WeaponId> weapon) {
        if (weapon && (*catalog_)[*weapon].id.empty()) {
            add((*catalog_)[*weapon].modes);
        }
    }

    void mix(const PawnPart& pawn) {
        const auto& [speed, health, mass, slots, mana, regeneration, manaGiven, team, weapon, mind,
                     drops, resistances, isVehicle, muzzle, attackPause, ways, dodge, breath,
                     fallDamage, hearing, shield, mount, isSign] = pawn;
        add(speed, health, mass, slots, mana, regeneration, manaGiven, team, weapon, mind, drops,
            resistances.shares, isVehicle, muzzle, attackPause, ways, dodge, breath, fallDamage,
            hearing, shield, mount, isSign);
        addIfInline(weapon);
    }

    void mix(const Mind& mind) {
        const auto& [sight, peripheralLimit, memory, wander, skill, call, patience, huntsByEar,
                     leap, keepAway, surround, cover, healsBelow, fleesAt, steals, leash,
                     definition] = mind;
        add(sight, peripheralLimit, memory, wander, skill, call, patience, huntsByEar, leap,
            keepAway, surround, cover, healsBelow, fleesAt, steals, leash);
    }

    void mix(const NoiseRules& rules) {
        const auto& [stride, run, walk, crouch, splash, landing, kick, door, blast, impact,
                     breaking, wallThickness] = rules;
        add(stride, run, walk, crouch, splash, landing, kick, door, blast, impact, breaking,
            wallThickness);
    }

    void mix(const AlertnessRules& rules) {
        const auto& [asleep, suspicious, decay, noiseAlarm, noticeNear, noticeFar, crouchNotice,
                     touchRange, gropeRange, stareTime, lookTime, searchRadius, sneakAttack,
                     circleTime] = rules;
        add(asleep, suspicious, decay, noiseAlarm, noticeNear, noticeFar, crouchNotice, touchRange,
            gropeRange, stareTime, lookTime, searchRadius, sneakAttack, circleTime);
    }

    void mix(const SkillRules& rules) {
        const auto& [difficulty, worst, best] = rules;
        add(difficulty, worst, best);
    }

    void mix(const Prowess& prowess) {
        const auto& [reaction, aimError, lead] = prowess;
        add(reaction, aimError, lead);
    }

    void mix(const Drop& drop) {
        const auto& [item, chance] = drop;
        add(item, chance);
    }

    void mix(const ItemPart& item) {
        const auto& [heals, shield, weapon, icon, description, isGoal] = item;
        add(heals, shield, weapon);
        addIfInline(weapon);
    }

    void mix(const FireMode& mode) {
        const auto& [name, delivery, colour, icon, model, mana, range, windup, interval, arc,
                     loudness, scatter, damage, damageType, momentum, inflicts, blastRadius, rings,
                     heals, speed, acceleration, topSpeed, radius, lifespan, gravity, homing,
                     fragility, bounces, pierce, onTouch, onWall, fuse] = mode;
        add(delivery, mana, range, windup, interval, arc, loudness, scatter, damage, damageType,
            momentum, inflicts, blastRadius, rings, heals, speed, acceleration, topSpeed, radius,
            lifespan, gravity, homing, fragility, bounces, pierce, onTouch, onWall, fuse);
    }

    void mix(const Scatter& scatter) {
        const auto& [pellets, fan, spread] = scatter;
        add(pellets, fan, spread);
    }

    void mix(const Homing& homing) {
        const auto& [turnRate, vehicleTurnRate, isGuided] = homing;
        add(turnRate, vehicleTurnRate, isGuided);
    }

    void mix(const BlastRings& rings) {
        const auto& [count, interval] = rings;
        add(count, interval);
    }

    void mix(const BlastScale& scale) {
        const auto& [damage, radius] = scale;
        add(damage, radius);
    }

    void mix(const Fragility& fragility) {
        const auto& [health, shotDown, combo] = fragility;
        add(health, shotDown, combo);
    }

    void mix(const Level& level) {
        const auto& [terrain, start, placements, triggers] = level;
        const auto& [bounds, solids, lowCover, water, pits, crawlways, zones] = terrain;
        add(bounds, solids, lowCover, water, pits, crawlways, zones, placements, triggers);
    }

    void mix(const Placement& placement) {
        const auto& [name, kind, at, halfSize, opens, leadsTo, map, facing, isAsleep, dormantUntil,
                     script] = placement;
        add(name, kind, at, halfSize, opens, leadsTo, map, facing, isAsleep, dormantUntil, script);
    }

    void mix(const Zone& zone) {
        const auto& [name, outline] = zone;
        add(name, outline);
    }

    void mix(const TriggerArea& trigger) {
        const auto& [name, outline] = trigger;
        add(name, outline);
    }

    void mix(const ScriptAction& action) {
        const auto& [verb, points, text, duration, range] = action;
        add(verb, points, text, duration, range);
    }

    const Catalog* catalog_;
    std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t hashOf(const Simulation& simulation) {
    Hasher hasher(simulation.catalog());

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

ContentFingerprints fingerprintsOf(const Catalog& catalog) {
    ContentFingerprints fingerprints{{"rules", Hasher(catalog).of(catalog.rules)}};
    for (const std::string_view id : catalog.kindIds()) {
        fingerprints["kind " + std::string(id)] =
            Hasher(catalog).of(catalog[catalog.findKind(id).value()]);
    }
    for (const std::string_view id : catalog.weaponIds()) {
        fingerprints["weapon " + std::string(id)] =
            Hasher(catalog).of(catalog[catalog.findWeapon(id).value()].modes);
    }
    return fingerprints;
}

std::uint64_t fingerprintOf(const Level& level, const Catalog& catalog) {
    return Hasher(catalog).of(level);
}

}  // namespace cinderpath
