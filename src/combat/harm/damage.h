/// The one resolver through which every source of harm goes.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "core/rng.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// Less health than this is what is left of rounding.
constexpr double leastHealth = 1e-9;

/// Applies stats, resistances and shields, takes health, stores pushes and wounds, gives statuses
/// and declares deaths. The dead are only pushed and burst, and the dormant are not touched.
struct DamageResolver {
    const Catalog& catalog;
    World& world;
    Writer<Damaged> damaged;
    Writer<ShieldBroke> shieldBreaks;
    Writer<Afflicted> afflictions;
    Writer<Died> deaths;
    Writer<Severed> severings;
    Writer<CorpseBurst> bursts;
    Rng& rng;

    void run(Reader<DamageRequested> requests) const;

private:
    bool canBeHurtBy(const DamageRequested& hit) const;
    void strike(DamageRequested hit) const;
    void hurt(const DamageRequested& hit, bool isCritical) const;
    Damaged reckon(const DamageRequested& hit) const;
    void kill(const Damaged& blow) const;
    void batterCorpse(const DamageRequested& hit) const;
    void wearDown(Entity corpse, Entity source, double amount, Vec2 direction) const;
};

}  // namespace cinderpath
