#include "combat/harm/damage.h"

#include "combat/harm/statuses.h"

namespace cinderpath {

void resolveDamage(Reader<DamageRequested> requests, const Catalog& catalog, World& world,
                   Writer<Damaged> damaged, Writer<Afflicted> afflictions, Writer<Died> deaths) {
    for (const DamageRequested& request : requests) {
        const Entity victim = request.entity;
        if (!world.isPresent(victim)) {
            continue;
        }

        const Kind& kind = catalog[world.kindOf(victim)];
        if (!kind.isFixedProp()) {
            world.pawns.at(victim).push += request.momentum / kind.pawn->mass;
        }

        const double amount = request.amount * (1 - kind.pawn->resistances.to(request.type));
        Health& health = world.healths.at(victim);
        health.current -= !kind.prop || kind.prop->isBreakable ? amount : 0;
        health.lastAttacker = request.source;
        health.lastHurt = world.now;
        damaged.publish({victim, request.source, amount, request.type, request.cause});

        if (health.current < leastHealth) {
            health.current = 0;
            world.corpses.set(victim, {.since = world.now});
            deaths.publish({.entity = victim, .source = request.source});
        } else {
            inflictStatuses(request, catalog, world, afflictions);
        }
    }
}

void clearCorpses(const Rules& rules, World& world, Entity kept) {
    for (const auto& [entity, corpse] : world.corpses) {
        if (entity != kept && world.now - corpse.since >= rules.corpseTime) {
            world.entities.remove(entity);
        }
    }
}

}  // namespace cinderpath
