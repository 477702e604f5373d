/// Who goes with the hero through a portal or by a trigger, and what they take to another map.
#pragma once

#include <optional>
#include <vector>

#include "sim/state.h"

namespace cinderpath {

/// A pawn between two maps. Its statuses and wounds stay behind.
struct Traveller {
    /// On the map that it leaves.
    Entity entity;

    Identity identity;
    Pawn pawn;
    Health health;
    Bag bag;
    std::optional<Mana> mana;
    std::optional<Shield> shield;
    std::optional<Caption> caption;

    /// Its mind follows the hero.
    bool isLed = false;
};

/// A gift that fell at the hero's feet as it set off.
struct FallenGift {
    /// On the map that it leaves.
    Entity entity;

    Identity identity;
    Item item;
};

struct TravelParty {
    /// The hero is the first.
    std::vector<Traveller> members;

    std::vector<FallenGift> gifts;
};

/// The ladder or portal that is there, or else the bare point.
Footprint arrivalAt(Vec2 at, const World& world);

/// The allies on foot whose minds or orders follow the pawn, wherever they are, in the order of
/// their ids.
std::vector<Entity> companionsOf(Entity leader, const State& state);

/// The hero, and then its companions.
std::vector<Entity> partyOf(Entity hero, const State& state);

}  // namespace cinderpath
