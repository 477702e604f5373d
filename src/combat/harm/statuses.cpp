#include "combat/harm/statuses.h"

#include <algorithm>

#include "combat/might_in_combat.h"
#include "content/campaign/growth.h"

namespace cinderpath {
namespace {

bool isImmune(const Kind& kind, Status status, const Afflictions& afflictions, Ticks now) {
    if (kind.fixture != Fixture::None || kind.pawn->isSign) {
        return true;
    }
    if (status == Status::Stunned) {
        return kind.prop || now < afflictions.stunnableAt;
    }
    const DamageType type = status == Status::Burning ? DamageType::Fire : DamageType::Frost;
    return kind.pawn->resistances.to(type) >= 1;
}

/// A boss's is long enough for it to get its blows in.
Ticks stunImmunityOf(Entity pawn, const Catalog& catalog, const World& world) {
    const bool isBoss =
        world.mights.contains(pawn) && !catalog[world.kindOf(pawn)].pawn->phases.empty();
    return std::max(catalog.rules.statuses.stunImmunity,
                    isBoss ? mightRulesOf(catalog).bossStunImmunity : 0);
}

/// A vehicle takes its rider's hits, so what hinders it hinders the two of them.
bool isHinderedBy(Status status, Entity pawn, const World& world) {
    const Ride* ride = world.rides.find(pawn);
    return world.suffers(pawn, status) || (ride != nullptr && world.suffers(ride->vehicle, status));
}

}  // namespace

void inflictStatuses(const DamageRequested& hit, const Catalog& catalog, World& world,
                     Writer<Afflicted> afflictions) {
    const StatusRules& rules = catalog.rules.statuses;
    for (std::size_t index = 0; index < hit.inflicts.size(); ++index) {
        if (hit.inflicts.at(index) == 0) {
            continue;
        }

        const auto status = static_cast<Status>(index);
        Afflictions& row = world.afflictions.findOrAdd(hit.entity);
        if (isImmune(catalog[world.kindOf(hit.entity)], status, row, world.now) ||
            (status == Status::Stunned && world.statOf(hit.entity, Stat::Steadfast) > 0)) {
            continue;
        }

        const Ticks until =
            std::max(row.until.at(index).value_or(0), world.now + hit.inflicts.at(index));
        if (status == Status::Burning) {
            row.burner = hit.source;
            row.burnsAt = row.has(status) ? row.burnsAt : world.now + rules.burnInterval;
        } else if (status == Status::Stunned) {
            row.stunnableAt = until + stunImmunityOf(hit.entity, catalog, world);
        }
        row.until.at(index) = until;
        afflictions.publish({hit.entity, hit.source, status, until});
    }
}

void wearStatuses(const StatusRules& rules, World& world, Writer<DamageRequested> damage,
                  Writer<Recovered> recoveries) {
    for (auto& [entity, row] : world.afflictions) {
        if (row.has(Status::Burning) && world.now >= row.burnsAt) {
            row.burnsAt = world.now + rules.burnInterval;
            damage.publish({.entity = entity,
                            .source = row.burner,
                            .amount = rules.burnDamage,
                            .type = DamageType::Fire,
                            .cause = DamageCause::Burning});
        }

        for (std::size_t index = 0; index < row.until.size(); ++index) {
            if (std::optional<Ticks>& until = row.until.at(index); until && world.now >= *until) {
                until.reset();
                recoveries.publish({entity, static_cast<Status>(index)});
            }
        }
    }
}

void applyHindrances(const StatusRules& rules, World& world, CombatState& combat) {
    for (auto& [entity, pawn] : world.pawns) {
        pawn.pace = isHinderedBy(Status::Chilled, entity, world) ? rules.chilledPace : 1;
        pawn.isHeld = isHinderedBy(Status::Stunned, entity, world);
    }

    for (const auto& [entity, might] : world.mights) {
        Pawn* pawn = might.stats[Stat::MoveSpeed] != 0 ? world.pawns.find(entity) : nullptr;
        if (pawn != nullptr && !world.rides.contains(entity)) {
            pawn->pace *= speedFactorOf(might.stats);
        }
    }

    for (Projectile& shot : combat.projectiles) {
        if (!shot.isGuided) {
            continue;
        }
        if (world.isPresent(shot.shooter) && !isHinderedBy(Status::Stunned, shot.shooter, world)) {
            world.pawns.at(shot.shooter).isHeld = true;
        } else {
            shot.isGuided = false;
            shot.quarry = {};
        }
    }

    for (auto& [entity, attacker] : combat.attackers) {
        if (world.pawns.at(entity).isHeld) {
            attacker.loseBlows();
        }
    }
}

}  // namespace cinderpath
