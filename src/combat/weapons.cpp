#include "combat/weapons.h"

#include "combat/hitscan.h"
#include "combat/melee.h"
#include "combat/projectiles.h"

namespace cinderpath {
namespace {

/// Where to aim so that a shot meets a target that keeps its course, if that line is clear.
Vec2 leadTarget(Entity shooter, const Blow& blow, const FireMode& mode, const Battlefield& field) {
    const Vec2 from = field.world.positionOf(shooter);
    const Vec2 velocity = field.world.pawns.at(blow.target).velocity;
    if (length(velocity) >= mode.speed) {
        return blow.aim;
    }

    constexpr int refinements = 4;
    Vec2 meeting = blow.aim;
    for (int round = 0; round < refinements; ++round) {
        meeting = blow.aim + velocity * (distance(from, meeting) / mode.speed);
    }
    return field.space.sweepWalls(from, meeting, mode.radius) ? blow.aim : meeting;
}

void release(Entity entity, const Blow& blow, const Battlefield& field, CombatState& combat,
             Writer<Fired> fired) {
    const FireMode& mode = fireModeOf(field.catalog, blow.mode);
    const Footprint& attacker = field.world.footprints.at(entity);
    const bool leads = mode.delivery == Delivery::Projectile && field.world.isPresent(blow.target);
    const Vec2 aim = leads ? leadTarget(entity, blow, mode, field) : blow.aim;

    const Vec2 direction = directionOf(aim - attacker.at, field.world.pawns.at(entity).facing);
    const Fired shot{.entity = entity,
                     .mode = blow.mode,
                     .muzzle = attacker.at + direction * muzzleOffsetOf(attacker.radius),
                     .direction = direction};
    fired.publish(shot);

    switch (mode.delivery) {
        case Delivery::Melee:
            landSwing(shot, blow.target, field);
            break;
        case Delivery::Hitscan:
            traceHitscan(shot, blow.target, field);
            break;
        case Delivery::Projectile:
            combat.projectiles.push_back(launchProjectile(shot, mode, field.world));
            break;
    }
}

}  // namespace

void beginBlows(Reader<AttackRequested> requests, const Catalog& catalog, World& world,
                CombatState& combat, Writer<ActionFailed> failures) {
    for (const AttackRequested& request : requests) {
        if (!combat.isReady(request.entity, world.now)) {
            continue;
        }

        const ModeId id{world.pawns.at(request.entity).weapon.value(), request.mode};
        const FireMode& mode = fireModeOf(catalog, id);
        if (!world.canPay(request.entity, mode.mana)) {
            failures.publish({request.entity, OrderResult::Refused, Reason::NoMana});
            continue;
        }
        if (Mana* mana = world.manas.find(request.entity)) {
            mana->current = std::max(0.0, mana->current - mode.mana);
        }

        const Blow blow{.mode = id,
                        .target = request.target,
                        .aim = request.aim,
                        .releaseAt = world.now + mode.windup};
        combat.attackers.set(request.entity, {.blow = blow, .readyAt = world.now + mode.interval});
    }
}

void regenerateMana(const Catalog& catalog, World& world) {
    for (auto& [entity, mana] : world.manas) {
        if (world.isPresent(entity)) {
            const double gain = catalog[world.kindOf(entity)].pawn->manaRegeneration;
            mana.current = std::min(mana.full, mana.current + gain * secondsPerTick);
        }
    }
}

void trackTargets(World& world, CombatState& combat) {
    for (auto& [entity, attacker] : combat.attackers) {
        if (std::optional<Blow>& blow = attacker.blow) {
            if (world.isPresent(blow->target)) {
                blow->aim = world.positionOf(blow->target);
            }

            Vec2& facing = world.pawns.at(entity).facing;
            facing = directionOf(blow->aim - world.positionOf(entity), facing);
        }
    }
}

void releaseBlows(const Battlefield& field, CombatState& combat, Writer<Fired> fired) {
    for (auto& [entity, attacker] : combat.attackers) {
        const bool isDue = attacker.blow && field.world.now >= attacker.blow->releaseAt;
        if (isDue && field.world.isPresent(entity)) {
            release(entity, *attacker.blow, field, combat, fired);
            attacker.blow.reset();
        }
    }
}

}  // namespace cinderpath
