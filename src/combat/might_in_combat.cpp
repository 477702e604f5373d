#include "combat/might_in_combat.h"

#include <algorithm>
#include <cmath>

#include "content/campaign/campaign.h"
#include "world/world.h"

namespace cinderpath {
namespace {

/// Stats may be below 0, but they stop nothing altogether.
double factorOf(double share) {
    constexpr double least = 0.1;
    return std::max(least, 1 + share);
}

/// As many as a fire mode may have of its own.
int countOf(double stat) {
    constexpr double most = 1000;
    return static_cast<int>(std::lround(std::clamp(stat, 0.0, most)));
}

Stat resistanceTo(DamageType type) {
    if (type == DamageType::Fire) {
        return Stat::FireResistance;
    }
    return type == DamageType::Frost ? Stat::FrostResistance : Stat::ShockResistance;
}

}  // namespace

const Stats& statsOfPawn(Entity pawn, const World& world) {
    static constexpr Stats none;
    const Might* might = world.mights.find(pawn);
    return might != nullptr ? might->stats : none;
}

const MightRules& mightRulesOf(const Catalog& catalog) {
    static const MightRules none;
    return catalog.campaign ? catalog.campaign->growth.rules : none;
}

double damageFactorOf(DamageType type, const Stats& stats) {
    const double elemental = type == DamageType::Physical ? 0 : stats[Stat::ElementalDamage];
    return std::max(0.0, 1 + stats[Stat::Damage] + elemental);
}

double damageFactorOf(const FireMode& mode, const Stats& stats, bool isSkill) {
    Stat way = mode.delivery == Delivery::Melee ? Stat::MeleeDamage : Stat::RangedDamage;
    if (mode.damageType != DamageType::Physical) {
        way = Stat::ElementalDamage;
    }
    return std::max(
        0.0, 1 + stats[Stat::Damage] + stats[way] + (isSkill ? stats[Stat::SkillDamage] : 0));
}

double damageOf(const FireMode& mode, const Stats& stats) {
    return mode.damage * damageFactorOf(mode, stats, false);
}

double skillDamageOf(const FireMode& mode, const Stats& stats, double power) {
    return mode.damage * damageFactorOf(mode, stats, true) * power;
}

double skillShieldOf(const FireMode& mode, const Stats& stats, double power) {
    return mode.flourish.shield * damageFactorOf(mode, stats, true) * power;
}

double criticalFactorOf(const Stats& stats) {
    return 1 + std::max(0.0, stats[Stat::CriticalDamage]);
}

double criticalChanceOf(const Stats& stats) {
    return std::clamp(stats[Stat::CriticalChance], 0.0, 1.0);
}

double attackRateOf(const Stats& stats) {
    constexpr double most = 10;
    return std::min(most, factorOf(stats[Stat::AttackSpeed]));
}

double intervalOf(const FireMode& mode, const Stats& stats) {
    return mode.interval / attackRateOf(stats);
}

Ticks windupOf(const FireMode& mode, const Stats& stats) {
    return std::llround(static_cast<double>(mode.windup) / std::max(1.0, attackRateOf(stats)));
}

double damagePerSecondOf(const FireMode& mode, const Stats& stats) {
    const double critical = 1 + criticalChanceOf(stats) * (criticalFactorOf(stats) - 1);
    return damageOf(mode, stats) * critical * mode.scatter.pellets / intervalOf(mode, stats);
}

double blastRadiusOf(const FireMode& mode, const Stats& stats) {
    return mode.blastRadius * factorOf(stats[Stat::BlastRadius]);
}

int pierceOf(const FireMode& mode, const Stats& stats) {
    const bool endsInFirst = mode.blastRadius > 0 || mode.chain.jumps > 0 || mode.heals > 0;
    return mode.pierce + (endsInFirst ? 0 : countOf(stats[Stat::Pierce]));
}

int bouncesOf(const FireMode& mode, const Stats& stats) {
    return mode.bounces + countOf(stats[Stat::Bounces]);
}

Ticks cooldownOf(Ticks cooldown, const Stats& stats, const Catalog& catalog) {
    const double reduction =
        std::min(stats[Stat::CooldownReduction], mightRulesOf(catalog).cooldownReductionCap);
    return std::llround(static_cast<double>(cooldown) * (1 - reduction));
}

double shareKeptOff(DamageType type, const Stats& stats, const Catalog& catalog) {
    if (type == DamageType::Physical) {
        constexpr double halving = 100;
        return 1 - halving / (halving + std::max(0.0, stats[Stat::Armour]));
    }
    return std::min(stats[resistanceTo(type)], mightRulesOf(catalog).resistanceCap);
}

double speedFactorOf(const Stats& stats) {
    constexpr double most = 10;
    return std::min(most, factorOf(stats[Stat::MoveSpeed]));
}

}  // namespace cinderpath
