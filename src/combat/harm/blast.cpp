#include "combat/harm/blast.h"

#include <algorithm>
#include <utility>

#include "combat/harm/corpses.h"
#include "combat/might_in_combat.h"
#include "combat/shots/shooting_down.h"

namespace cinderpath {
namespace {

/// One step of a blast.
struct BlastRing {
    PendingBlast& blast;
    const FireMode& mode;
    const Battlefield& field;
    double fullRadius = 0;
    Reach reach;
    bool pulls = false;

    /// The share of the mode's damage that it deals there; 0 if it does not get there.
    double scaleAt(const Footprint& victim) const {
        const Footprint centre{.at = blast.at};
        const double falloff = 1 - std::max(0.0, gapBetween(centre, victim)) / fullRadius;
        const double strength = mode.rings.arePulses ? 1 : falloff;
        return falloff > 0 && isInReach(field.space, centre, victim, reach)
                   ? strength * blast.scale.damage
                   : 0;
    }

    bool spares(Entity body) const {
        return !field.world.isPresent(body) || std::ranges::count(blast.spared, body) > 0 ||
               (body != blast.instigator && field.world.pawns.at(body).team == blast.team);
    }

    void hurtBodies() const {
        for (const Entity victim : field.space.bodiesNear(blast.at, reach.range)) {
            if (!spares(victim)) {
                hurt(victim);
            }
        }
    }

    void hurtCorpses() const {
        for (const auto& [victim, corpse] : field.world.corpses) {
            if (isWhole(victim, field.catalog, field.world) &&
                std::ranges::count(blast.spared, victim) == 0) {
                hurt(victim);
            }
        }
    }

    void hurt(Entity victim) const {
        const Footprint& body = field.world.footprints.at(victim);
        const double scale = scaleAt(body);
        if (scale <= 0) {
            return;
        }

        // A ring that has passed under a dodge does not come back for it.
        blast.spared.push_back(victim);
        if (!field.isEvading(victim)) {
            const Vec2 outward = directionOf(body.at - blast.at);
            field.strike(victim, blast.instigator, blast.mode, pulls ? -outward : outward,
                         DamageCause::Blast, scale);
        }
    }

    void hurtShots() const {
        for (Projectile& shot : field.combat.projectiles) {
            if (!canBeShotDown(shot, blast.team) ||
                std::ranges::count(blast.sparedShots, shot.id) > 0) {
                continue;
            }
            if (const double scale = scaleAt({shot.at, field.modeOf(shot).radius}); scale > 0) {
                harmShot(shot, mode.damage * scale, field);
                blast.sparedShots.push_back(shot.id);
            }
        }
    }
};

/// The next pulse hurts all again, but for an attacker that is safe from its own blast.
void renewPulse(PendingBlast& blast, const FireMode& mode) {
    blast.spared.clear();
    blast.sparedShots.clear();
    if (blast.team && (mode.flourish.isSafe || mode.delivery == Delivery::Melee)) {
        blast.spared.push_back(blast.instigator);
    }
}

void spread(PendingBlast& blast, const Battlefield& field, Writer<Blasted> blasts) {
    const FireMode& mode = fireModeOf(field.catalog, blast.mode);
    if (mode.rings.followAttacker && blast.team) {
        if (!field.world.isPresent(blast.instigator)) {
            blast.ringsDone = blast.rings;
            return;
        }
        blast.at = field.world.positionOf(blast.instigator);
    }

    // A keg's blast is its own, whoever broke it.
    const Stats& stats = statsOfPawn(blast.team ? blast.instigator : Entity{}, field.world);
    const double fullRadius = blastRadiusOf(mode, stats) * blast.scale.radius;
    const double radius =
        mode.rings.arePulses ? fullRadius : fullRadius * (blast.ringsDone + 1) / blast.rings;
    blasts.publish({blast.instigator, blast.mode, blast.at, radius, fullRadius, blast.ringsDone});

    // A bomb that has landed on low cover is above it.
    const BlastRing ring{blast,
                         mode,
                         field,
                         fullRadius,
                         {.range = radius, .isOverLowCover = field.space.isOnLowCover(blast.at)},
                         stats[Stat::BlastPull] > 0};
    ring.hurtBodies();
    ring.hurtCorpses();
    ring.hurtShots();

    if (mode.rings.arePulses) {
        renewPulse(blast, mode);
    }
    ++blast.ringsDone;
    blast.dueAt = field.world.now + mode.rings.interval;
}

}  // namespace

void spreadBlasts(const Battlefield& field, Writer<Blasted> blasts) {
    for (PendingBlast& blast : std::exchange(field.combat.blasts, {})) {
        if (field.world.now >= blast.dueAt) {
            spread(blast, field, blasts);
        }
        if (blast.ringsDone < blast.rings) {
            field.combat.blasts.push_back(std::move(blast));
        }
    }
}

void lightKegs(Reader<Died> deaths, const Battlefield& field) {
    for (const Died& death : deaths) {
        const std::optional<PropPart>& prop = field.kindOf(death.entity).prop;
        if (prop && prop->explosion &&
            field.world.pawns.at(death.entity).posture != Posture::Falling) {
            const ModeId mode{*prop->explosion};
            field.combat.blasts.push_back({.instigator = death.source,
                                           .mode = mode,
                                           .at = field.world.positionOf(death.entity),
                                           .rings = fireModeOf(field.catalog, mode).rings.count,
                                           .dueAt = field.world.now + prop->fuse});
        }
    }
}

}  // namespace cinderpath
