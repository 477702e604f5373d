/// The figures that levels, gear and rank add to a pawn. All add up, and all are 0 for a pawn that
/// has only what its kind gives it. A share is written as a fraction: 0.2 is a fifth more.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cinderpath {

enum class Stat : std::uint8_t {
    // The attributes, which give other stats.
    Strength,
    Agility,
    Will,
    Vigour,

    // Amounts. Regeneration is by the second.
    Health,
    Mana,
    HealthRegeneration,
    ManaRegeneration,
    HealthOnKill,
    ManaOnKill,
    Armour,

    // Shares.
    FireResistance,
    FrostResistance,
    ShockResistance,
    Damage,
    MeleeDamage,      ///< physical, from a swing
    RangedDamage,     ///< physical, from a shot
    ElementalDamage,  ///< of any other type
    SkillDamage,
    AttackSpeed,
    CriticalChance,
    CriticalDamage,
    BlastRadius,
    MoveSpeed,
    CooldownReduction,
    PotionPower,
    GoldFind,
    ItemFind,
    BurnChance,
    ChillChance,
    StunChance,

    // Changes of rule.
    LifeSteal,  ///< the share of the damage done that heals
    Thorns,     ///< the share of a swing's damage that goes back to the attacker
    Bounces,    ///< for every shot
    Pierce,     ///< likewise
    Quiet,      ///< the share of the noise of steps and landings that is not made
    BlastPull,  ///< with any, blasts draw in rather than throw out
    Kicks,      ///< off walls, in one leap
    Echo,       ///< the chance that a skill is released twice
    Steadfast,  ///< with any, nothing stuns it
    MindSkill,  ///< added to the `skill` of its mind, which sets reaction time and aim
};

constexpr auto statNames = std::to_array<std::string_view>({"strength",
                                                            "agility",
                                                            "will",
                                                            "vigour",
                                                            "health",
                                                            "mana",
                                                            "health_regeneration",
                                                            "mana_regeneration",
                                                            "health_on_kill",
                                                            "mana_on_kill",
                                                            "armour",
                                                            "fire_resistance",
                                                            "frost_resistance",
                                                            "shock_resistance",
                                                            "damage",
                                                            "melee_damage",
                                                            "ranged_damage",
                                                            "elemental_damage",
                                                            "skill_damage",
                                                            "attack_speed",
                                                            "critical_chance",
                                                            "critical_damage",
                                                            "blast_radius",
                                                            "move_speed",
                                                            "cooldown_reduction",
                                                            "potion_power",
                                                            "gold_find",
                                                            "item_find",
                                                            "burn_chance",
                                                            "chill_chance",
                                                            "stun_chance",
                                                            "life_steal",
                                                            "thorns",
                                                            "bounces",
                                                            "pierce",
                                                            "quiet",
                                                            "blast_pull",
                                                            "kicks",
                                                            "echo",
                                                            "steadfast",
                                                            "mind_skill"});
static_assert(statNames.size() == static_cast<std::size_t>(Stat::MindSkill) + 1);

/// They are the first of the stats.
constexpr std::size_t attributeCount = 4;

struct Stats {
    std::array<double, statNames.size()> values{};

    friend bool operator==(const Stats&, const Stats&) = default;

    double operator[](Stat stat) const { return values.at(static_cast<std::size_t>(stat)); }
    double& operator[](Stat stat) { return values.at(static_cast<std::size_t>(stat)); }

    void add(const Stats& more, double times = 1) {
        for (std::size_t index = 0; index < values.size(); ++index) {
            values.at(index) += more.values.at(index) * times;
        }
    }
};

}  // namespace cinderpath
