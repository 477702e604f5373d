#include "ai/alerting.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {
namespace {

/// A sum of steps that should reach a level does, whatever the rounding.
constexpr double alertnessRounding = 1e-9;

/// As far as noise alone takes a pawn that must see in order to hunt.
constexpr double greatestSuspicion = 0.9;

void noteLead(Brain& brain, Vec2 place, Ticks now) {
    brain.lastSensedAt = place;
    brain.lastSensed = now;
    brain.enemyHeading = {};
    brain.isLeadFresh = true;
}

void rouse(Brain& brain, Alertness& alertness, const AlertnessRules& rules) {
    if (brain.activity == Activity::Sleeping) {
        brain.activity = Activity::Idle;
    }
    alertness.level = std::max(alertness.level, rules.suspicious);
}

Wariness warinessOf(const Brain& brain, double level, const AlertnessRules& rules) {
    if (brain.enemy) {
        return Wariness::Hunting;
    }
    if (brain.activity == Activity::Sleeping) {
        return Wariness::Asleep;
    }
    return level >= rules.suspicious ? Wariness::Suspicious : Wariness::Calm;
}

}  // namespace

void Alerting::hear(std::span<const Overheard> noises) const {
    for (const Overheard& heard : noises) {
        Brain* brain = brains.find(heard.listener);
        Alertness* alertness = world.alertness.find(heard.listener);
        if (brain == nullptr || alertness == nullptr || brain->isLyingInWait ||
            (brain->shunned && heard.noise.entity == brain->shunned) ||
            (heard.isOfAlly && heard.noise.cause == NoiseCause::Door)) {
            continue;
        }

        if (brain->enemy) {
            hearWhileHunting(heard, *brain);
        } else {
            hearWhileUnaware(heard, *brain, *alertness);
        }
    }
}

void Alerting::hearWhileHunting(const Overheard& heard, Brain& brain) const {
    // One call does for a whole pack.
    const bool isCall = heard.isOfAlly && heard.noise.cause == NoiseCause::Call;
    brain.owesCall = brain.owesCall && !isCall;

    const bool isNews = !heard.isOfAlly || (isCall && brain.activity == Activity::Searching);
    if (isNews && !brain.sensesEnemy) {
        noteLead(brain, heard.noise.at, world.now);
    }
}

void Alerting::hearWhileUnaware(const Overheard& heard, Brain& brain, Alertness& alertness) const {
    const AlertnessRules& rules = catalog.rules.alertness;
    const Mind& mind = mindOf(heard.listener);
    const double level =
        alertness.level + rules.noiseAlarm / std::max(heard.faintness, alertnessRounding);
    alertness.level = std::max(alertness.level, std::min(level, greatestSuspicion));
    if (level < 0) {
        return;  // it stirs in its sleep
    }

    const Brain* caller = brains.find(heard.noise.entity);
    const bool isCall = heard.isOfAlly && heard.noise.cause == NoiseCause::Call;
    Entity quarry;
    if (isCall && caller != nullptr && mind.startsFights()) {
        quarry = caller->enemy;
    } else if (mind.huntsByEar && level >= 1) {
        quarry = heard.noise.entity;
    }

    if (isPrey(heard.listener, quarry, catalog, world)) {
        startHunt(brain, quarry, world);
        brain.owesCall = !isCall;
    } else if (brain.activity == Activity::Sleeping) {
        rouse(brain, alertness, rules);
    }

    // It knows only where the noise was.
    if (brain.enemy || alertness.level >= rules.suspicious) {
        noteLead(brain, heard.noise.at, world.now);
    }
}

void Alerting::feel(Reader<Damaged> hits) const {
    for (const Damaged& hit : hits) {
        const Entity self = victimOf(hit, world);
        Brain* brain = brains.find(self);
        Alertness* alertness = world.alertness.find(self);
        if (brain == nullptr || alertness == nullptr || hit.cause == DamageCause::Burning) {
            continue;
        }

        const Vec2 at = world.positionOf(self);
        if (!mindOf(self).startsFights() || !isPrey(self, hit.source, catalog, world)) {
            brain->isLyingInWait = false;
            if (!brain->enemy) {
                rouse(*brain, *alertness, catalog.rules.alertness);
                noteLead(*brain, at - hit.direction, world.now);
            }
            continue;
        }

        // It does not turn its back on a nearer enemy that it can get at.
        const bool isEngaged =
            brain->enemy && brain->sensesEnemy &&
            (brain->enemy == hit.source || (brain->activity != Activity::Waiting &&
                                            distance(at, brain->lastSensedAt.value_or(at)) <=
                                                distance(at, world.positionOf(hit.source))));
        if (!isEngaged) {
            startHunt(*brain, hit.source, world);
        }
    }
}

void Alerting::learn(Reader<OrderEnded> endings) const {
    for (const OrderEnded& ending : endings) {
        const bool hasFailed = ending.result == OrderResult::Unreachable ||
                               ending.result == OrderResult::Blocked ||
                               ending.result == OrderResult::Refused;
        if (Brain* brain = brains.find(ending.entity); brain != nullptr && hasFailed) {
            brain->failure = ending.result;
        }
    }
}

void Alerting::look() const {
    for (auto& [self, brain] : brains) {
        // One that is about to act on a blow or a call looks first.
        const bool isDue = thinksAt(world.now + 1, self, catalog.rules) ||
                           brain.activity == Activity::Reacting ||
                           (brain.enemy && !world.isPresent(brain.enemy));
        Alertness* alertness = isDue ? world.alertness.find(self) : nullptr;
        if (alertness == nullptr || brain.isLyingInWait) {
            continue;
        }

        const Pawn& pawn = world.pawns.at(self);
        if (brain.enemy) {
            track(self, brain);
        } else if (!pawn.isInStasis && !pawn.isDormant && mindOf(self).startsFights()) {
            watch(self, brain, *alertness);
        }
    }
}

void Alerting::watch(Entity self, Brain& brain, Alertness& alertness) const {
    const Entity shunned = brain.shunned;
    const Entity other =
        lookout.nearestPrey(self, [shunned](Entity each) { return each != shunned; });
    if (!other) {
        return;
    }

    alertness.level += toSeconds(catalog.rules.thinkInterval) / secondsToNotice(self, other);
    brain.lastSensed = world.now;
    if (alertness.level >= 1 - alertnessRounding || lookout.feels(self, other)) {
        fixOn(brain, other, world);
    } else if (alertness.level >= catalog.rules.alertness.suspicious) {
        noteLead(brain, world.positionOf(other), world.now);
    }
}

void Alerting::track(Entity self, Brain& brain) const {
    const bool isStillPrey = isPrey(self, brain.enemy, catalog, world);
    const bool alwaysKnows = world.hordeMembers.contains(self);
    const Entity sensed = isStillPrey && (alwaysKnows || lookout.senses(self, brain.enemy))
                              ? brain.enemy
                              : lookout.nearestPrey(self, [](Entity /*any*/) { return true; });
    brain.sensesEnemy = false;
    if (sensed) {
        fixOn(brain, sensed, world);
    } else if (!isStillPrey) {
        brain.enemy = {};
        brain.isLeadFresh = false;
    }
}

double Alerting::secondsToNotice(Entity self, Entity other) const {
    const AlertnessRules& rules = catalog.rules.alertness;
    const double away = distance(world.positionOf(self), world.positionOf(other));
    const double sight = mindOf(self).sight;
    const double seconds =
        std::lerp(rules.noticeNear, rules.noticeFar, away < sight ? away / sight : 1);
    return seconds * (world.pawns.at(other).posture == Posture::Crouching ? rules.crouchNotice : 1);
}

void Alerting::settle(Writer<WarinessChanged> changes) const {
    for (auto& [self, alertness] : world.alertness) {
        Brain* brain = brains.find(self);
        if (brain == nullptr || (world.pawns.at(self).isInStasis && !brain->isLeadFresh)) {
            continue;
        }

        decay(*brain, alertness);
        const Wariness wariness = warinessOf(*brain, alertness.level, catalog.rules.alertness);
        if (wariness <= Wariness::Calm) {
            brain->lastSensedAt.reset();
            brain->isLeadFresh = false;
        }
        if (wariness != alertness.wariness) {
            changes.publish({.entity = self, .from = alertness.wariness, .to = wariness});
            alertness.wariness = wariness;
        }
    }
}

void Alerting::decay(const Brain& brain, Alertness& alertness) const {
    const AlertnessRules& rules = catalog.rules.alertness;
    const bool isAsleep = brain.activity == Activity::Sleeping;
    if (brain.enemy) {
        alertness.level = 1;
    } else if (alertness.wariness == Wariness::Hunting) {
        alertness.level = (1 + rules.suspicious) / 2;
    } else if (isAsleep && alertness.wariness != Wariness::Asleep) {
        alertness.level = rules.asleep;
    }

    // It stays on edge for as long as there is something to look at, or into.
    const bool isHeld =
        brain.enemy || brain.isLeadFresh ||
        world.now - brain.lastSensed < catalog.rules.thinkInterval ||
        brain.activity == Activity::Staring || brain.activity == Activity::Investigating ||
        (brain.activity == Activity::Peering && world.now - brain.activitySince < rules.lookTime);
    if (!isHeld) {
        alertness.level =
            std::max(isAsleep ? rules.asleep : 0, alertness.level - rules.decay * secondsPerTick);
    }
}

const Mind& Alerting::mindOf(Entity self) const {
    return catalog[world.kindOf(self)].pawn->mind.value();
}

}  // namespace cinderpath
