#include "combat/mana.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace cinderpath {
namespace {

/// The pawns that give their allies mana.
std::vector<Entity> wellsIn(const Catalog& catalog, const World& world) {
    std::vector<Entity> wells;
    for (const auto& [entity, pawn] : world.pawns) {
        if (catalog[world.kindOf(entity)].pawn->manaGiven > 0) {
            wells.push_back(entity);
        }
    }
    return wells;
}

}  // namespace

void payMana(double cost, Entity pawn, World& world) {
    if (Mana* mana = world.manas.find(pawn)) {
        mana->current = std::clamp(mana->current - cost, 0.0, mana->full);
    }
}

void regenerateMana(const Catalog& catalog, World& world) {
    // Finding them visits every pawn, so it waits until somebody lacks mana.
    std::optional<std::vector<Entity>> wells;
    for (auto& [entity, mana] : world.manas) {
        if (mana.current == mana.full || !world.isPresent(entity)) {
            continue;
        }

        if (!wells) {
            wells = wellsIn(catalog, world);
        }

        double gain = std::max(0.0, catalog[world.kindOf(entity)].pawn->manaRegeneration +
                                        world.statOf(entity, Stat::ManaRegeneration));
        for (const Entity well : *wells) {
            if (well != entity && world.areAllies(entity, well)) {
                gain += catalog[world.kindOf(well)].pawn->manaGiven;
            }
        }
        mana.current = std::min(mana.full, mana.current + gain * secondsPerTick);
    }
}

}  // namespace cinderpath
