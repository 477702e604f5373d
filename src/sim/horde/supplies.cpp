#include "sim/horde/supplies.h"

#include <algorithm>
#include <utility>

#include "items/gifts.h"
#include "sim/spawning.h"
#include "world/belongings.h"

namespace cinderpath {
namespace {

int countCarried(KindId item, const ArenaStage& stage) {
    int count = 0;
    for (const std::optional<Item>& slot : stage.world.bags.at(stage.hero).slots) {
        count += slot && slot->kind == item ? slot->count : 0;
    }
    return std::max(count, carries(stage.hero, item, stage.catalog, stage.world) ? 1 : 0);
}

/// What comes again and again never falls to the ground, where it would pile up.
void giveSupply(const HordeSupply& supply, const ArenaStage& stage) {
    int count = supply.count - countCarried(supply.item, stage);
    if (supply.every > 0) {
        const auto room = std::ranges::count_if(stage.world.bags.at(stage.hero).slots,
                                                [](const auto& slot) { return !slot; });
        count = std::min(count, static_cast<int>(room));
    }

    const std::vector<KindId> items(std::max(0, count), supply.item);
    giveItems(items, stage.hero, stage.catalog, stage.state.space, stage.world,
              stage.bus.writer<Given>(), stage.bus.writer<Dropped>());
}

/// What it gains, it gains at once.
template <typename Pool>
void resizePool(Pool& pool, double full) {
    pool.current = std::min(full, pool.current + std::max(0.0, full - pool.full));
    pool.full = full;
}

void strengthenHero(int wave, const ArenaStage& stage) {
    World& world = stage.world;
    Stats stats = stage.horde.heroStats;
    stats.add(stage.horde.heroStatsPerWave, stage.horde.growthsBy(wave));
    world.mights.set(stage.hero, {.stats = stats});

    const PawnPart& usual = stage.catalog[world.kindOf(stage.hero)].pawn.value();
    resizePool(world.healths.at(stage.hero), std::max(1.0, usual.health + stats[Stat::Health]));
    if (Mana* mana = world.manas.find(stage.hero)) {
        resizePool(*mana, std::max(0.0, usual.mana.value_or(0) + stats[Stat::Mana]));
    }
    if (wave == 1 && stage.horde.heroWeapon && !world.rides.contains(stage.hero)) {
        world.pawns.at(stage.hero).weapon = stage.horde.heroWeapon;
    }
}

/// One whose place is taken waits for another wave.
void restockKegs(const ArenaStage& stage) {
    for (ArenaKeg& keg : stage.run.kegs) {
        if (!stage.world.isPresent(keg.entity) &&
            stage.state.space.bodiesNear(keg.at, stage.catalog[keg.kind].radius).empty()) {
            keg.entity = spawnOneOfMany(keg.kind, keg.at, stage.catalog, stage.state);
            stage.bus.writer<Spawned>().publish({keg.entity});
            stage.bus.writer<Appeared>().publish({keg.entity});
        }
    }
}

}  // namespace

void supplyNextWave(const ArenaStage& stage) {
    const int wave = stage.run.wave + 1;
    if (std::exchange(stage.run.suppliedFor, wave) == wave) {
        return;
    }

    // A career works out its own stats.
    if (!stage.state.career) {
        strengthenHero(wave, stage);
    }
    for (const HordeSupply& supply : stage.horde.supplies) {
        if (supply.comesBefore(wave)) {
            giveSupply(supply, stage);
        }
    }
    restockKegs(stage);
}

}  // namespace cinderpath
