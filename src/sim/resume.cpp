/// The part of `Simulation` that gives the hero of a reloaded map what it had.
#include <algorithm>

#include "content/resumption.h"
#include "sim/simulation.h"
#include "sim/systems.h"

namespace cinderpath {
namespace {

std::optional<KindId> findItem(const std::string& id, const Catalog& catalog) {
    const std::optional<KindId> kind = catalog.findKind(id);
    return kind && catalog[*kind].item ? kind : std::nullopt;
}

/// Each item keeps its slot. If the bag has shrunk, those beyond its end take what room there is.
void refillBag(Bag& bag, std::span<const std::string> ids, const Catalog& catalog) {
    for (std::size_t slot = 0; slot < ids.size(); ++slot) {
        const std::optional<KindId> item = findItem(ids[slot], catalog);
        if (slot < bag.slots.size()) {
            bag.slots[slot] = item ? std::optional(Item{*item}) : std::nullopt;
        } else if (item) {
            bag.add({*item});
        }
    }
}

/// The hero's own weapon waits in the bag only while another is in hand.
void arm(Pawn& pawn, Bag& bag, const std::string& id, const Catalog& catalog) {
    if (const std::optional<KindId> item = findItem(id, catalog);
        item && catalog[*item].item->weapon) {
        pawn.weapon = catalog[*item].item->weapon;
    } else if (!id.empty() && pawn.weapon) {
        const auto own = std::ranges::find_if(bag.slots, [&](const std::optional<Item>& slot) {
            return slot && slot->kind == catalog.findItemOf(*pawn.weapon);
        });
        if (own != bag.slots.end()) {
            own->reset();
        }
    }
}

}  // namespace

void Simulation::resume(const Resumption& resumption) {
    World& world = state_.world;
    const Entity hero = state_.focus;
    if (!world.pawns.contains(hero)) {
        return;
    }

    refillBag(world.bags.at(hero), resumption.bag, *catalog_);
    arm(world.pawns.at(hero), world.bags.at(hero), resumption.weapon, *catalog_);

    Pawn& pawn = world.pawns.at(hero);
    pawn.stance = resumption.stance;
    if (pawn.stance == Stance::Crouch && pawn.posture == Posture::Standing) {
        pawn.posture = Posture::Crouching;
    }

    for (const Follower& follower : resumption.followers) {
        if (Brain* brain = state_.brains.find(world.findNamed(follower.name))) {
            brain->leader = hero;
        }
    }
    if (const Entity vehicle = world.findNamed(resumption.vehicle)) {
        seat(hero, vehicle);
    }
}

void Simulation::seat(Entity rider, Entity vehicle) {
    bus_.writer<InteractionRequested>().publish({rider, vehicle});
    ridingOf(*catalog_, state_, bus_)
        .mount(bus_.reader<InteractionRequested>(), bus_.writer<Interacted>(),
               bus_.writer<Mounted>(), bus_.writer<ActionFailed>());
    carryVehicles(state_.world);
    bus_.clear();
}

}  // namespace cinderpath
