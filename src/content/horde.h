/// The waves of an arena, as a file in `data/hordes/` has them. Distances are in tiles.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/catalog.h"

namespace cinderpath {

struct HordeBreed {
    KindId kind{};

    /// The first wave that has it.
    int wave = 1;

    /// How often it comes, beside the others.
    double frequency = 1;

    /// How many may be alive at once. With none, any number.
    std::optional<int> mostAlive;

    /// For each that dies.
    int score = 1;
};

struct HordeSupply {
    KindId item{};

    /// The wave before which it first comes, and the waves from one time to the next. With 0 it
    /// comes once.
    int wave = 1;
    int every = 0;

    /// The hero is given as many as it takes to carry this many.
    int count = 1;

    bool comesBefore(int number) const {
        return number == wave || (number > wave && every > 0 && (number - wave) % every == 0);
    }
};

struct Horde {
    std::string id;

    /// The size of the first wave, and what each multiplies that by, up to `mostAlive`.
    int firstSize = 1;
    double growth = 1;
    int mostAlive = 1;

    /// Before the first wave, after one that is cleared, and at most from one to the next.
    Ticks firstRest = 0;
    Ticks rest = 0;
    Ticks waveTime = 0;

    /// A wave enters evenly over this time, but with no more than so many in a tick.
    Ticks entryTime = 0;
    int mostPerTick = 1;

    /// A wave uses one gate for each so many monsters.
    int monstersPerGate = 1;

    /// Monsters enter within the first of a gate, and no nearer to the hero than the second.
    double gateRadius = 0;
    double clearance = 0;

    Ticks corpseTime = 0;
    int mostCorpses = 0;

    /// For clearing a wave, times its number.
    int clearingScore = 0;

    /// What each wave after the first of full size adds: a share of health, and stats.
    double healthPerWave = 0;
    Stats statsPerWave;

    /// For a hero with no career: what it begins with, and gains with each wave that has grown.
    std::optional<WeaponId> heroWeapon;
    Stats heroStats;
    Stats heroStatsPerWave;

    /// At least one is of the first wave, and has no limit.
    std::vector<HordeBreed> breeds;
    std::vector<HordeSupply> supplies;

    /// Waves count from 1.
    int sizeOf(int wave) const;

    /// How many of the waves up to this one have been larger than the one before. The rest, but
    /// for the first, have been tougher.
    int growthsBy(int wave) const;
};

/// In any letter case. Null if there is none.
const Horde* findHorde(std::string_view id, const Catalog& catalog);

std::vector<std::string_view> hordeIdsOf(const Catalog& catalog);

}  // namespace cinderpath
