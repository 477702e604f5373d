#include "combat/weapons.h"

#include <algorithm>
#include <cmath>

#include "combat/aim.h"
#include "combat/mana.h"
#include "combat/melee.h"
#include "combat/might_in_combat.h"
#include "combat/shots/launch.h"
#include "combat/skills.h"
#include "content/campaign/growth.h"

namespace cinderpath {
namespace {

/// A time that should be a whole tick is one, whatever the rounding of its sum.
double snappedToTick(double ticks) {
    constexpr double rounding = 1e-6;
    return std::abs(ticks - std::round(ticks)) < rounding ? std::round(ticks) : ticks;
}

void beginWeaponBlow(const AttackRequested& request, ModeId id, const Catalog& catalog,
                     World& world, CombatState& combat) {
    const FireMode& mode = fireModeOf(catalog, id);
    const Stats& stats = statsOfPawn(request.entity, world);
    payMana(mode.mana, request.entity, world);

    Attacker& attacker = combat.attackers.findOrAdd(request.entity);
    const auto now = static_cast<double>(world.now);
    const double start = std::max(attacker.readyAt, now);
    const double pause = catalog[world.kindOf(request.entity)].pawn->attackPause;
    const double seconds = intervalOf(mode, stats) + pause / attackRateOf(stats);
    attacker.readyAt = snappedToTick(start + seconds * ticksPerSecond);

    const Blow blow{.mode = id,
                    .target = request.target,
                    .aim = request.aim,
                    .releaseAt = world.now + windupOf(mode, stats),
                    .delay = (start - now) * secondsPerTick};
    if (attacker.blow) {
        attacker.laterBlows.push_back(blow);
    } else {
        attacker.blow = blow;
    }
}

/// Blows that never fall cost neither mana nor time.
void callOffBlows(Entity entity, Attacker& attacker, const Catalog& catalog, World& world) {
    if (attacker.blow) {
        const auto blows = static_cast<double>(1 + attacker.laterBlows.size());
        payMana(-fireModeOf(catalog, attacker.blow->mode).mana * blows, entity, world);
        attacker = {};
    }
}

/// Its interval holds up the weapon, but no other skill. An echo is free.
void beginSkill(const AttackRequested& request, const Catalog& catalog, World& world,
                CombatState& combat, Rng& rng) {
    ReadySkill& skill =
        world.skillBars.at(request.entity).at(request.mode - firstSkillMode).value();
    const FireMode& mode = fireModeOf(catalog, {skill.weapon});
    const Stats& stats = statsOfPawn(request.entity, world);
    Attacker& attacker = combat.attackers.findOrAdd(request.entity);
    callOffBlows(request.entity, attacker, catalog, world);

    payMana(mode.mana, request.entity, world);
    skill.readyAt = world.now + cooldownOf(skill.cooldown, stats, catalog);
    const auto now = static_cast<double>(world.now);
    attacker.readyAt =
        std::max(attacker.readyAt, snappedToTick(now + mode.interval * ticksPerSecond));

    Blow blow{.mode = {skill.weapon},
              .target = request.target,
              .aim = request.aim,
              .releaseAt = world.now + mode.windup};
    attacker.blow = blow;
    if (stats[Stat::Echo] > 0 && rng.chance(stats[Stat::Echo])) {
        blow.releaseAt += mightRulesOf(catalog).echoDelay;
        attacker.laterBlows.push_back(blow);
    }
}

/// Only blows of one mode overlap, so that they are released in the order that they began.
bool canBegin(Entity entity, ModeId id, const World& world, const CombatState& combat) {
    const Attacker* attacker = combat.attackers.find(entity);
    return combat.hasCooled(entity, world.now) &&
           (attacker == nullptr || !attacker->blow || attacker->blow->mode == id);
}

void track(Blow& blow, const World& world) {
    if (world.isPresent(blow.target)) {
        blow.aim = world.positionOf(blow.target);
    }
}

void release(Entity entity, const Blow& blow, const Battlefield& field, Rng& rng,
             Writer<Fired> fired) {
    const Aim aim = withError(takeAim(entity, blow, field), entity, blow, field, rng);
    const Fired shot{
        .entity = entity, .mode = blow.mode, .muzzle = aim.muzzle, .direction = aim.direction};
    fired.publish(shot);

    if (fireModeOf(field.catalog, blow.mode).delivery == Delivery::Melee) {
        landSwing(shot, blow.target, field);
    } else {
        launchShots(entity, blow, aim, field, rng);
    }
}

}  // namespace

void beginBlows(Reader<AttackRequested> requests, const Catalog& catalog, World& world,
                CombatState& combat, Rng& rng, Writer<ActionFailed> failures) {
    for (const AttackRequested& request : requests) {
        if (isSkillMode(request.mode)) {
            const Reason objection = objectionToSkill(request.mode, request.entity, catalog, world);
            if (objection != Reason::None) {
                failures.publish({request.entity, OrderResult::Refused, objection});
            } else if (isFreeForSkill(request.entity, world, combat)) {
                beginSkill(request, catalog, world, combat, rng);
            }
            continue;
        }

        const ModeId id{world.pawns.at(request.entity).weapon.value(), request.mode};
        for (bool wantsOne = true; wantsOne && canBegin(request.entity, id, world, combat);
             wantsOne = request.repeats) {
            if (!world.canPay(request.entity, fireModeOf(catalog, id).mana)) {
                failures.publish({request.entity, OrderResult::Refused, Reason::NoMana});
                break;
            }
            beginWeaponBlow(request, id, catalog, world, combat);
        }
    }
}

void trackTargets(World& world, CombatState& combat) {
    for (auto& [entity, attacker] : combat.attackers) {
        for (Blow& later : attacker.laterBlows) {
            track(later, world);
        }
        if (std::optional<Blow>& blow = attacker.blow) {
            track(*blow, world);
            Vec2& facing = world.pawns.at(entity).facing;
            facing = directionOf(blow->aim - world.positionOf(entity), facing);
        }
    }
}

void releaseBlows(const Battlefield& field, Rng& rng, Writer<Fired> fired) {
    for (auto& [entity, attacker] : field.combat.attackers) {
        if (attacker.blow && field.world.pawns.at(entity).isUnderSurface()) {
            attacker.loseBlows();
        }

        while (attacker.blow && field.world.now >= attacker.blow->releaseAt &&
               field.world.isPresent(entity)) {
            release(entity, *attacker.blow, field, rng, fired);

            attacker.blow.reset();
            if (std::vector<Blow>& later = attacker.laterBlows; !later.empty()) {
                attacker.blow = later.front();
                later.erase(later.begin());
            }
        }
    }
}

}  // namespace cinderpath
