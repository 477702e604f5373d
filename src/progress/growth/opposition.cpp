#include "progress/growth/opposition.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {
namespace {

Toughening tougheningAt(int level, const LevelShares& shares) {
    const int steps = level - 1;
    return {.health = 1 + shares.health * steps,
            .damage = 1 + shares.damage * steps,
            .experience = 1 + shares.experience * steps};
}

void compound(Toughening& whole, const Toughening& part) {
    whole.health *= part.health;
    whole.damage *= part.damage;
    whole.experience *= part.experience;
    whole.stats.add(part.stats);
}

Toughening tougheningOf(const PawnPart& kind, const Might& might, const Difficulty& difficulty,
                        const Growth& growth) {
    Toughening whole = tougheningAt(might.level, growth.monsters);
    compound(whole, difficulty.monsters);
    if (!might.traits.empty()) {
        compound(whole, growth.elites.toughening);
    }
    if (!kind.phases.empty()) {
        compound(whole, growth.bosses);
    }
    return whole;
}

Stats statsFrom(const Toughening& toughening, const PawnPart& kind) {
    Stats stats = toughening.stats;
    stats[Stat::Health] += kind.health * (toughening.health - 1);
    stats[Stat::Damage] += toughening.damage - 1;
    return stats;
}

}  // namespace

Stats statsOfMonster(const PawnPart& kind, const Might& might, const Difficulty& difficulty,
                     const Growth& growth) {
    Stats stats = statsFrom(tougheningOf(kind, might, difficulty, growth), kind);
    for (const TraitId trait : might.traits) {
        stats.add(growth[trait].stats);
    }
    if (might.phase > 0) {
        stats.add(kind.phases.at(might.phase - 1).stats);
    }
    return stats;
}

Stats statsOfCompanion(const PawnPart& kind, int level, const Growth& growth) {
    return statsFrom(tougheningAt(level, growth.companions), kind);
}

Stats statsOfVehicle(const PawnPart& kind, int level, const Growth& growth) {
    const Toughening monsters = tougheningAt(level, growth.monsters);
    return statsFrom({.health = monsters.damage, .damage = monsters.health}, kind);
}

int experienceOf(const PawnPart& kind, const Might& might, const Difficulty& difficulty,
                 const Growth& growth) {
    constexpr double most = 1'000'000'000;
    const double factor = tougheningOf(kind, might, difficulty, growth).experience;
    return static_cast<int>(std::lround(std::min(kind.bounty.experience * factor, most)));
}

std::vector<TraitId> drawTraits(int level, const Difficulty& difficulty, const Growth& growth,
                                Rng& rng) {
    std::vector<TraitId> left;
    for (std::size_t index = 0; index < growth.traits.size(); ++index) {
        if (growth.traits[index].level <= level) {
            left.push_back(static_cast<TraitId>(index));
        }
    }

    std::vector<TraitId> drawn;
    const int wanted = difficulty.traits + (level - 1) / growth.elites.levelsPerTrait;
    while (std::ssize(drawn) < wanted && !left.empty()) {
        drawn.push_back(left.at(rng.next() % left.size()));
        std::erase(left, drawn.back());
    }
    return drawn;
}

}  // namespace cinderpath
