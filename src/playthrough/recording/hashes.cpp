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
                     fixtures, brains, focus] = state;
        const auto& [attackers, projectiles] = combat;
        const auto& [doors, levers] = fixtures;
        add(bounds, rng, navigation.revision(), world, orders, queues, walkers, attackers,
            projectiles, doors, levers, brains, focus);
    }

    void mix(const World& world) {
        const auto& [now, entities, identities, footprints, pawns, healths, manas, bags, corpses] =
            world;
        add(now, entities.removed(), identities, footprints, pawns, healths, manas, bags, corpses);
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
        const auto& [team, facing, velocity, push, weapon] = pawn;
        add(facing, velocity, push, weapon);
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
        const auto& [since] = corpse;
        add(since);
    }

    void mix(const Order& order) {
        const auto& [kind, target, point, mode, direction, wasQueued, isEngaged, hasBegunBlow] =
            order;
        add(kind, target, point, mode, direction, wasQueued, isEngaged, hasBegunBlow);
    }

    void mix(const GiveOrder& waiting) {
        const auto& [actor, kind, target, point, mode, direction, isQueued] = waiting;
        add(actor, kind, target, point, mode, direction, isQueued);
    }

    void mix(const Walker& walker) {
        const auto& [destination, path, progress, hasArrived, isPacing, wait, velocity, avoided,
                     side] = walker;
        add(destination, path, progress, hasArrived, isPacing, wait, velocity, avoided, side);
    }

    void mix(const Destination& destination) {
        const auto& [target, point, reach, leash, direction, isPassedInStride] = destination;
        const auto& [range, width] = reach;
        add(target, point, range, width, leash, direction, isPassedInStride);
    }

    void mix(const Path& path) {
        const auto& [kind, waypoints, plannedGoal, mendedGoal, doorRevision, plannedAt] = path;
        add(kind, waypoints, plannedGoal, mendedGoal, doorRevision, plannedAt);
    }

    void mix(const Progress& progress) {
        const auto& [lastTick, gained, stalledFor, queuedFor, waysRound, nearestYet] = progress;
        add(lastTick, gained, stalledFor, queuedFor, waysRound, nearestYet);
    }

    void mix(const Attacker& attacker) {
        const auto& [blow, readyAt] = attacker;
        add(blow, readyAt);
    }

    void mix(const Blow& blow) {
        const auto& [mode, target, aim, releaseAt] = blow;
        add(mode, target, aim, releaseAt);
    }

    void mix(const Projectile& projectile) {
        const auto& [shooter, team, mode, at, direction, previous, runStart, headStart, secondsLeft,
                     bouncesLeft, pierceLeft, pierced] = projectile;
        add(shooter, mode, at, direction, previous, runStart, headStart, secondsLeft, bouncesLeft,
            pierceLeft, pierced);
    }

    void mix(const Door& door) {
        const auto& [isOpen] = door;
        add(isOpen);
    }

    void mix(const Lever& lever) {
        const auto& [isPulled, doors] = lever;
        add(isPulled, doors);
    }

    void mix(const Brain& brain) {
        const auto& [home, enemy, enemyLastAt, enemyLastSensed, restsUntil] = brain;
        add(home, enemy, enemyLastAt, enemyLastSensed, restsUntil);
    }

    // The content.

    void mix(const Rules& rules) {
        const auto& [arrival, handReach, followNear, followFar, mend, stall, wayRound, queue,
                     surround, spacing, grace, friction, think, retry, wander, toss, corpse,
                     waitingOrders, cornerSlip] = rules;
        add(arrival, handReach, followNear, followFar, mend, stall, wayRound, queue, surround,
            spacing, grace, friction, think, retry, wander, toss, corpse, waitingOrders,
            cornerSlip);
    }

    void mix(const Kind& kind) {
        const auto& [id, name, radius, model, says, pawn, item, fixture] = kind;
        add(radius, pawn, item, fixture);
    }

    void mix(const PawnPart& pawn) {
        const auto& [speed, health, mass, slots, mana, regeneration, team, weapon, mind, drops] =
            pawn;
        add(speed, health, mass, slots, mana, regeneration, team, weapon, mind, drops);
    }

    void mix(const Mind& mind) {
        const auto& [sight, peripheralLimit, memory, wander] = mind;
        add(sight, peripheralLimit, memory, wander);
    }

    void mix(const Drop& drop) {
        const auto& [item, chance] = drop;
        add(item, chance);
    }

    void mix(const ItemPart& item) {
        const auto& [heals, weapon, icon, description, isGoal] = item;
        add(heals, weapon);
    }

    void mix(const FireMode& mode) {
        const auto& [name, delivery, colour, damage, icon, mana, range, windup, interval, momentum,
                     arc, speed, radius, lifespan, bounces, pierce, blastRadius] = mode;
        add(delivery, damage, mana, range, windup, interval, momentum, arc, speed, radius, lifespan,
            bounces, pierce, blastRadius);
    }

    void mix(const Level& level) {
        const auto& [terrain, start, placements] = level;
        const auto& [bounds, solids] = terrain;
        add(bounds, solids, placements);
    }

    void mix(const Placement& placement) {
        const auto& [name, kind, at, halfSize, opens] = placement;
        add(name, kind, at, halfSize, opens);
    }

    const Catalog* catalog_;
    std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t hashOf(const Simulation& simulation) {
    return Hasher(simulation.catalog()).of(simulation.state());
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
