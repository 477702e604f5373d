#include "combat/damage.h"

namespace cinderpath {
namespace {

/// Less health than this is what is left of rounding.
constexpr double leastHealth = 1e-9;

}  // namespace

void resolveDamage(Reader<DamageRequested> requests, const Catalog& catalog, World& world,
                   Writer<Damaged> damaged, Writer<Died> deaths) {
    for (const auto& [victim, source, amount, momentum] : requests) {
        if (!world.isPresent(victim)) {
            continue;
        }

        world.pawns.at(victim).push += momentum / catalog[world.kindOf(victim)].pawn->mass;

        Health& health = world.healths.at(victim);
        health.current -= amount;
        health.lastAttacker = source;
        health.lastHurt = world.now;
        damaged.publish({.entity = victim, .source = source, .amount = amount});

        if (health.current < leastHealth) {
            health.current = 0;
            world.corpses.set(victim, {.since = world.now});
            deaths.publish({.entity = victim, .source = source});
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
