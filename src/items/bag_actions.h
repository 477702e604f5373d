/// Using and dropping what is in a bag. Both are instant, and leave the actor's order alone.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "physics/space.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

struct BagActions {
    const Catalog& catalog;
    const Space& space;
    World& world;
    Writer<ItemUsed> uses;
    Writer<ItemRefused> refusals;
    Writer<Dropped> drops;
    Writer<ShieldRequested> shields;

    /// A request for an empty slot does nothing. Nor does one to wear or drop something from a bag
    /// with a belt, which is for the hero's career to serve.
    void run(Reader<BagActionRequested> requests) const;

private:
    std::optional<std::size_t> slotFor(const BagActionRequested& request) const;
    void use(Entity actor, std::size_t slot) const;
    void consume(Entity actor, std::size_t slot) const;
    void wield(Entity actor, std::size_t slot, WeaponId weapon) const;
    void drop(Entity actor, std::size_t slot) const;
};

}  // namespace cinderpath
