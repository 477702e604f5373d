/// What a live reload keeps of the hero, and where that puts everyone.
#pragma once

#include "playthrough/playthrough.h"

namespace cinderpath {

/// What a hero loses by dying, and has again after a reload.
struct HeroKit {
    Vec2 at;
    Vec2 facing{0, 1};
    Stance stance = Stance::Run;
    std::optional<WeaponId> weapon;
    Bag bag;
};

/// Nothing once the hero is dead.
std::optional<HeroKit> kitOf(const Simulation& simulation);

/// For the hero of `before`, with the last kit that it had, in a `level` that is read from
/// `catalog`.
Resumption resumptionOf(const Playthrough& before, const HeroKit& kit, const Level& level,
                        const Catalog& catalog);

/// The point itself if the hero fits there as the level begins, or else the nearest where it does.
Vec2 placeOfHero(Vec2 point, const Level& level, const Catalog& catalog);

/// The level, which has its hero, with that and its vehicle moved and its followers added.
Level arrangedFor(const Resumption& resumption, Level level, const Catalog& catalog);

}  // namespace cinderpath
