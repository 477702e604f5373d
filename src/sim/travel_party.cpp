#include "sim/travel_party.h"

#include <algorithm>

#include "items/gifts.h"
#include "sim/placing.h"
#include "sim/reserves.h"
#include "sim/retiring.h"
#include "sim/simulation.h"
#include "sim/spawning.h"

namespace cinderpath {
namespace {

template <typename Component>
std::optional<Component> copyOf(const Table<Component>& table, Entity entity) {
    const Component* row = table.find(entity);
    return row != nullptr ? std::optional(*row) : std::nullopt;
}

template <typename Component>
void setOrErase(Table<Component>& table, Entity entity, const std::optional<Component>& row) {
    if (row) {
        table.set(entity, *row);
    } else {
        table.erase(entity);
    }
}

std::optional<Vec2> landingFor(const Kind& kind, const Footprint& arrival, State& state) {
    state.navigation.prepareFor(kind.radius, kind.pawn->ways);
    return freeGroundAt(arrival, kind, state);
}

std::optional<Footprint> waystoneAt(Vec2 at, const Catalog& catalog, const World& world) {
    for (const auto& [entity, footprint] : world.footprints) {
        if (footprint.at == at && catalog[world.kindOf(entity)].fixture == Fixture::Waystone) {
            return footprint;
        }
    }
    return std::nullopt;
}

Entity unpack(const Traveller& traveller, Vec2 at, const Catalog& catalog, State& state) {
    const Entity entity =
        spawnNewcomer({traveller.identity.name, traveller.identity.kind, at}, catalog, state);

    World& world = state.world;
    Pawn& pawn = world.pawns.at(entity);
    pawn.weapon = traveller.pawn.weapon;
    pawn.lastWeapon = traveller.pawn.lastWeapon;
    pawn.stance = traveller.pawn.stance;

    world.healths.at(entity).current = traveller.health.current;
    world.bags.set(entity, traveller.bag);
    setOrErase(world.manas, entity, traveller.mana);
    setOrErase(world.shields, entity, traveller.shield);
    setOrErase(world.captions, entity, traveller.caption);
    if (world.identities.at(entity).name == traveller.identity.name) {
        watchAs(traveller.identity.name, entity, state.scripts);
    }

    if (Brain* brain = state.brains.find(entity); brain != nullptr && traveller.isLed) {
        brain->leader = state.focus;
    }
    return entity;
}

/// What is dropped is spawned last, and in order. Gifts are the last that the hero drops.
std::vector<FallenGift> giftsThatFell(const MessageBus& bus, const World& world) {
    const std::span drops = bus.messages<Dropped>();
    const std::span spawns = bus.messages<Spawned>().last(drops.size());
    std::vector<Given> given(bus.messages<Given>().begin(), bus.messages<Given>().end());
    std::erase_if(given, [](const Given& gift) { return !gift.isDropped; });

    std::vector<FallenGift> gifts;
    for (std::size_t index = drops.size(); index-- > 0 && !given.empty();) {
        const Dropped& drop = drops[index];
        if (!drop.isTreasure && drop.entity == given.back().entity &&
            drop.item.kind == given.back().item) {
            const Entity entity = spawns[index].entity;
            gifts.insert(gifts.begin(), {entity, world.identities.at(entity), drop.item});
            given.pop_back();
        }
    }
    return gifts;
}

void layOut(std::span<const FallenGift> gifts, const Catalog& catalog, State& state) {
    for (std::size_t index = 0; index < gifts.size(); ++index) {
        const Identity& gift = gifts[index].identity;
        const Vec2 at = placeOfGift(catalog[gift.kind], index, gifts.size(), state.focus,
                                    catalog.rules, state.space, state.world);
        spawnItem(gift.name, gifts[index].item, at, catalog, state);
    }
}

/// Shots, blows and statuses are over by the time that the hero comes back. A leap goes on from
/// where it was, since that may be over a pit.
void passTimeUntil(Ticks now, State& state) {
    const Ticks absence = now - state.world.now;
    for (auto& [entity, leap] : state.world.leaps) {
        leap.beganAt += absence;
        leap.landsAt += absence;
    }
    for (auto& [actor, order] : state.orders) {
        order.hasBegunBlow = false;  // or it would wait for ever for that blow to be released
    }

    state.world.now = now;
    state.world.enteredAt = now + 1;
    state.world.afflictions = {};
    state.combat = {.shotsFired = state.combat.shotsFired};
}

}  // namespace

Footprint arrivalAt(Vec2 at, const World& world) {
    for (const auto& [entity, passage] : world.passages) {
        if (world.positionOf(entity) == at) {
            return world.footprints.at(entity);
        }
    }
    return {.at = at};
}

std::vector<Entity> companionsOf(Entity leader, const State& state) {
    const World& world = state.world;
    std::vector<Entity> companions;
    for (const auto& [entity, pawn] : world.pawns) {
        const Brain* brain = state.brains.find(entity);
        const Order* order = state.orders.find(entity);
        const bool follows =
            (brain != nullptr && brain->leader == leader) ||
            (order != nullptr && order->kind == OrderKind::Follow && order->target == leader);
        if (follows && world.isPresent(entity) && world.areAllies(entity, leader) &&
            !world.rides.contains(entity) && !pawn.isDormant && pawn.posture != Posture::Falling) {
            companions.push_back(entity);
        }
    }
    std::ranges::sort(companions);
    return companions;
}

std::vector<Entity> partyOf(Entity hero, const State& state) {
    std::vector<Entity> party = companionsOf(hero, state);
    party.insert(party.begin(), hero);
    return party;
}

TravelParty Simulation::partyThatDeparted() const {
    const World& world = state_.world;
    TravelParty party;
    if (!world.isPresent(state_.focus)) {
        return party;
    }

    for (const Departed& departure : bus_.messages<Departed>()) {
        if (const Entity entity = departure.entity; world.isPresent(entity)) {
            const Brain* brain = state_.brains.find(entity);
            party.members.push_back({.entity = entity,
                                     .identity = world.identities.at(entity),
                                     .pawn = world.pawns.at(entity),
                                     .health = world.healths.at(entity),
                                     .bag = world.bags.at(entity),
                                     .mana = copyOf(world.manas, entity),
                                     .shield = copyOf(world.shields, entity),
                                     .caption = copyOf(world.captions, entity),
                                     .isLed = brain != nullptr && brain->leader == state_.focus});
        }
    }
    party.gifts = giftsThatFell(bus_, world);
    return party;
}

bool Simulation::admit(TravelParty& party, Vec2 at, Ticks now) {
    const Footprint arrival =
        waystoneAt(at, *catalog_, state_.world).value_or(arrivalAt(at, state_.world));
    std::vector<Traveller> admitted;
    for (const Traveller& traveller : party.members) {
        const std::optional<Vec2> landing =
            landingFor((*catalog_)[traveller.identity.kind], arrival, state_);
        if (admitted.empty() && !landing) {
            return false;
        }

        if (admitted.empty()) {
            passTimeUntil(now, state_);
            state_.focus = unpack(traveller, *landing, *catalog_, state_);
            admitted.push_back(traveller);
        } else if (landing) {
            unpack(traveller, *landing, *catalog_, state_);
            admitted.push_back(traveller);
        }
    }

    party.members = std::move(admitted);
    layOut(party.gifts, *catalog_, state_);
    return true;
}

void Simulation::withdraw(const TravelParty& party) {
    for (TriggerRun& run : state_.scripts.triggerRuns) {
        run.occupants.clear();
        if (std::ranges::count(bus_.messages<Departed>(), run.trigger.name, &Departed::trigger) >
            0) {
            run.owesTravel = false;
        }
    }

    bus_.clear();
    for (const Traveller& traveller : party.members) {
        state_.world.entities.remove(traveller.entity);
    }
    for (const FallenGift& gift : party.gifts) {
        state_.world.entities.remove(gift.entity);
    }
    retireRemoved(state_);
    forgetRemoved(state_);
    state_.focus = {};
}

}  // namespace cinderpath
