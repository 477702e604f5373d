#include "combat/harm/mighty_hits.h"

#include <algorithm>
#include <array>

#include "combat/might_in_combat.h"
#include "combat/skills.h"
#include "content/campaign/growth.h"

namespace cinderpath {
namespace {

bool comesUp(double chance, Rng& rng) {
    return chance > 0 && rng.chance(chance);
}

void addStatuses(DamageRequested& hit, const Stats& stats, const MightRules& rules, Rng& rng) {
    // In the order of `Status`.
    constexpr std::array chances{Stat::BurnChance, Stat::ChillChance, Stat::StunChance};
    for (std::size_t status = 0; status < chances.size(); ++status) {
        if (comesUp(stats[chances.at(status)], rng)) {
            Ticks& time = hit.inflicts.at(status);
            time = std::max(time, rules.chanceStatuses.at(status));
        }
    }
}

template <typename Pool>
void topUp(Pool& pool, double amount) {
    pool.current = std::min(pool.full, pool.current + std::max(0.0, amount));
}

}  // namespace

bool strengthenHit(DamageRequested& hit, const Catalog& catalog, const World& world, Rng& rng) {
    const Might* might = world.mights.find(hit.source);
    if (might == nullptr || hit.source == hit.entity || hit.cause == DamageCause::Fall ||
        hit.cause == DamageCause::Thorns) {
        return false;
    }

    const Stats& stats = might->stats;
    if (!hit.mode) {
        hit.amount *= damageFactorOf(hit.type, stats);
        return false;
    }

    const ReadySkill* skill = skillThatIs(*hit.mode, hit.source, world);
    hit.amount *= damageFactorOf(fireModeOf(catalog, *hit.mode), stats, skill != nullptr);
    hit.amount *= skill != nullptr ? skill->power : 1;
    addStatuses(hit, stats, mightRulesOf(catalog), rng);

    const bool isCritical = hit.amount > 0 && comesUp(criticalChanceOf(stats), rng);
    hit.amount *= isCritical ? criticalFactorOf(stats) : 1;
    return isCritical;
}

void rewardAttacker(const Damaged& blow, double healthTaken, const Catalog& catalog, World& world) {
    const Might* might = world.mights.find(blow.source);
    if (might == nullptr || !world.isPresent(blow.source) ||
        world.areAllies(blow.source, blow.entity)) {
        return;
    }
    if (const Kind& victim = catalog[world.kindOf(blow.entity)]; victim.prop || victim.isMount()) {
        return;
    }

    Health& health = world.healths.at(blow.source);
    if (blow.cause == DamageCause::Hit || blow.cause == DamageCause::Blast) {
        topUp(health, healthTaken * might->stats[Stat::LifeSteal]);
    }
    if (world.isPresent(blow.entity)) {
        return;
    }

    topUp(health, might->stats[Stat::HealthOnKill]);
    if (Mana* mana = world.manas.find(blow.source)) {
        topUp(*mana, might->stats[Stat::ManaOnKill]);
    }
}

std::optional<DamageRequested> thornsFor(const DamageRequested& hit, const Catalog& catalog,
                                         const World& world) {
    const double amount = hit.amount * world.statOf(hit.entity, Stat::Thorns);
    if (amount <= 0 || hit.cause != DamageCause::Hit || !hit.mode ||
        fireModeOf(catalog, *hit.mode).delivery != Delivery::Melee) {
        return std::nullopt;
    }
    return DamageRequested{.entity = hit.source,
                           .source = hit.entity,
                           .amount = amount,
                           .cause = DamageCause::Thorns,
                           .direction = -hit.direction};
}

}  // namespace cinderpath
