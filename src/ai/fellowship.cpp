#include "ai/fellowship.h"

namespace cinderpath {

void Fellowship::run(Entity hero, Reader<Interacted> greetings, Reader<Damaged> hits) const {
    for (auto& [self, brain] : brains) {
        if (world.alertness.contains(self)) {
            continue;
        }

        const Mind& mind = catalog[world.kindOf(self)].pawn->mind.value();
        if (!mind.isCompanion() || world.pawns.at(self).isDormant) {
            continue;
        }

        for (const Interacted& greeting : greetings) {
            if (greeting.target == self && canLead(self, greeting.entity)) {
                brain.leader = greeting.entity;
                brain.activity = Activity::Idle;
            }
        }
        joinFights(self, mind, brain, hits);

        if (thinksAt(world.now + 1, self, catalog.rules) || brain.activity == Activity::Reacting) {
            if (!brain.leader && canLead(self, hero) && lookout.sees(self, hero)) {
                brain.leader = hero;
            }
            look(self, mind, brain);
        }
    }
}

void Fellowship::joinFights(Entity self, const Mind& mind, Brain& brain,
                            Reader<Damaged> hits) const {
    for (const Damaged& hit : hits) {
        const Entity victim = victimOf(hit, world);
        Entity foe;
        if (victim == self || victim == brain.leader) {
            foe = hit.source;
        } else if (brain.leader && hit.source == brain.leader) {
            foe = victim;
        }
        if (!foe || hit.cause == DamageCause::Burning) {
            continue;
        }

        brain.fightsUntil = world.now + mind.memory;
        if (!world.isPresent(brain.enemy) && isPrey(self, foe, catalog, world) &&
            isWithinLeash(world.positionOf(foe), mind, brain)) {
            startHunt(brain, foe, world);
        }
    }
}

void Fellowship::look(Entity self, const Mind& mind, Brain& brain) const {
    const bool isStillPrey = isPrey(self, brain.enemy, catalog, world);
    brain.sensesEnemy = false;
    if (isStillPrey && lookout.senses(self, brain.enemy)) {
        fixOn(brain, brain.enemy, world);
        brain.fightsUntil = world.now + mind.memory;
    }
    if (isStillPrey && world.now - brain.lastSensed <= mind.memory &&
        isWithinLeash(brain.lastSensedAt.value(), mind, brain)) {
        return;
    }

    // It lets sleeping monsters lie.
    const auto isInTheFight = [&](Entity other) {
        const Brain* theirs = brains.find(other);
        return theirs != nullptr && theirs->enemy && other != brain.shunned &&
               isWithinLeash(world.positionOf(other), mind, brain);
    };
    const Entity next =
        world.now < brain.fightsUntil ? lookout.nearestPrey(self, isInTheFight) : Entity{};
    if (next) {
        fixOn(brain, next, world);
    } else {
        brain.enemy = {};
        brain.sensesEnemy = false;
        brain.isLeadFresh = false;
        brain.lastSensedAt.reset();
    }
}

bool Fellowship::isWithinLeash(Vec2 place, const Mind& mind, const Brain& brain) const {
    const Vec2 post = world.isPresent(brain.leader) ? world.positionOf(brain.leader) : brain.home;
    return distance(post, place) <= mind.leash;
}

bool Fellowship::canLead(Entity self, Entity other) const {
    return other != self && world.isPresent(other) && world.pawns.contains(other) &&
           world.areAllies(self, other);
}

}  // namespace cinderpath
