#include "combat/harm/damage.h"

#include <algorithm>
#include <utility>

#include "combat/harm/corpses.h"
#include "combat/harm/mighty_hits.h"
#include "combat/harm/redirection.h"
#include "combat/harm/shields.h"
#include "combat/harm/sneak_attack.h"
#include "combat/harm/statuses.h"
#include "combat/harm/wounds.h"
#include "combat/might_in_combat.h"

namespace cinderpath {
namespace {

/// Burning would soon crowd the blows out of the record.
bool leavesWound(const Damaged& blow) {
    return blow.amount > 0 && blow.cause != DamageCause::Burning && blow.cause != DamageCause::Fall;
}

}  // namespace

void DamageResolver::run(Reader<DamageRequested> requests) const {
    for (const DamageRequested& request : requests) {
        if (isWhole(request.entity, catalog, world)) {
            batterCorpse(request);
        } else if (canBeHurtBy(request)) {
            strike(request);
        }
    }
}

/// Nothing but the fall itself reaches what is down a pit.
bool DamageResolver::canBeHurtBy(const DamageRequested& hit) const {
    if (!world.isPresent(hit.entity)) {
        return false;
    }

    const Pawn& victim = world.pawns.at(hit.entity);
    return !victim.isDormant &&
           (victim.posture != Posture::Falling || hit.cause == DamageCause::Fall);
}

void DamageResolver::strike(DamageRequested hit) const {
    const bool isCritical = strengthenHit(hit, catalog, world, rng);
    hit = redirectedToVehicle(hit, world);
    hurt(hit, isCritical);

    const std::optional<DamageRequested> answer = thornsFor(hit, catalog, world);
    if (answer && canBeHurtBy(*answer)) {
        hurt(redirectedToVehicle(*answer, world), false);
    }
}

void DamageResolver::hurt(const DamageRequested& hit, bool isCritical) const {
    const Entity victim = hit.entity;
    const Kind& kind = catalog[world.kindOf(victim)];
    const bool isTurret = kind.isMount() && kind.pawn->speed == 0;
    if (!kind.isFixedProp() && !isTurret) {
        world.pawns.at(victim).push += hit.momentum / kind.pawn->mass;
    }

    Damaged blow = reckon(hit);
    blow.isCritical = isCritical;
    Health& health = world.healths.at(victim);
    const double healthTaken = std::min(health.current, blow.amount);
    health.current -= !kind.prop || kind.prop->isBreakable ? blow.amount : 0;
    health.lastAttacker = hit.source;
    health.lastHurt = world.now;
    damaged.publish(blow);

    if (blow.absorbed > 0 && !world.shields.contains(victim)) {
        shieldBreaks.publish({victim});
    }
    if (leavesWound(blow)) {
        recordWound(victim, {blow.part, blow.direction, blow.type, blow.amount, world.now}, world);
    }

    if (health.current < leastHealth) {
        kill(blow);
    } else {
        inflictStatuses(hit, catalog, world, afflictions);
    }
    rewardAttacker(blow, healthTaken, catalog, world);
}

/// Nothing softens a fall.
Damaged DamageResolver::reckon(const DamageRequested& hit) const {
    Damaged blow{.entity = hit.entity,
                 .source = hit.source,
                 .amount = hit.amount,
                 .type = hit.type,
                 .cause = hit.cause,
                 .part = partStruck(hit, world),
                 .direction = hit.direction};
    reckonSneakAttack(blow, catalog.rules, world);
    if (hit.cause != DamageCause::Fall) {
        blow.amount *= 1 - catalog[world.kindOf(hit.entity)].pawn->resistances.to(hit.type);
        blow.amount *= 1 - shareKeptOff(hit.type, statsOfPawn(hit.entity, world), catalog);
        blow.absorbed = absorb(hit.entity, blow.amount, world);
        blow.amount -= blow.absorbed;
    }
    return blow;
}

void DamageResolver::kill(const Damaged& blow) const {
    const Entity victim = blow.entity;
    const Kind& kind = catalog[world.kindOf(victim)];
    const DyingRules& rules = catalog.rules.dying;
    Health& health = world.healths.at(victim);
    const double excess = -std::exchange(health.current, 0);

    const bool hasFallen = world.pawns.at(victim).posture == Posture::Falling;
    world.corpses.set(victim,
                      {.since = world.now,
                       .push = kind.prop || hasFallen ? Vec2{} : world.pawns.at(victim).push,
                       .toughness = health.full * rules.burstShare,
                       .hasLeftNothing = hasFallen});
    deaths.publish({.entity = victim, .source = blow.source});
    if (!isWhole(victim, catalog, world)) {
        return;
    }

    wearDown(victim, blow.source, excess, blow.direction);
    const bool hasLimbs = !kind.pawn->isVehicle && !kind.pawn->mount;
    if (isWhole(victim, catalog, world) && hasLimbs && leavesWound(blow) &&
        blow.part != BodyPart::Torso && blow.type == DamageType::Physical &&
        blow.amount >= health.full * rules.severShare) {
        world.wounds.at(victim).back().hasSevered = true;
        severings.publish({victim, blow.part, blow.direction});
    }
}

void DamageResolver::batterCorpse(const DamageRequested& hit) const {
    const PawnPart& pawn = catalog[world.kindOf(hit.entity)].pawn.value();
    world.corpses.at(hit.entity).push += hit.momentum / pawn.mass;
    wearDown(hit.entity, hit.source, hit.amount * (1 - pawn.resistances.to(hit.type)),
             hit.direction);
}

void DamageResolver::wearDown(Entity corpse, Entity source, double amount, Vec2 direction) const {
    Corpse& row = world.corpses.at(corpse);
    row.toughness -= amount;
    if (row.toughness < leastHealth) {
        row = {.since = row.since, .hasLeftNothing = true};
        bursts.publish({.entity = corpse, .source = source, .direction = direction});
    }
}

}  // namespace cinderpath
