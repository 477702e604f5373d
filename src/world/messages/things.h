/// Messages of items, doors and levers, and of things that appear.
#pragma once

#include <cstdint>

#include "content/item.h"
#include "core/entity.h"
#include "core/vec2.h"
#include "world/messages/orders.h"

namespace cinderpath {

struct PickUpRequested {
    Entity entity;
    Entity target;
};

struct PickedUp {
    Entity entity;
    Entity target;
};

/// The last two take no slot: they find the weapon in the bag.
enum class BagAction : std::uint8_t { Use, Drop, NextWeapon, LastWeapon };

constexpr bool takesSlot(BagAction action) {
    return action == BagAction::Use || action == BagAction::Drop;
}

struct BagActionRequested {
    Entity entity;
    BagAction action{};
    std::size_t slot = 0;
};

struct ItemUsed {
    Entity entity;
    KindId item{};
    double healed = 0;
    double mana = 0;
};

struct ItemRefused {
    Entity entity;
    KindId item{};
    Reason reason = Reason::None;
};

/// Out of a bag, or as loot from the dead. The item appears at the end of the tick.
struct Dropped {
    Entity entity;
    Item item;
    Vec2 at;

    /// Chance has just made it, in a career. It was in no bag.
    bool isTreasure = false;
};

struct InteractionRequested {
    Entity entity;
    Entity target;
};

struct Interacted {
    Entity entity;
    Entity target;
};

/// With a key. `DoorMoved` follows.
struct Unlocked {
    Entity entity;
    Entity target;
    KindId key{};
};

struct DoorMoved {
    Entity entity;
    bool isOpen = false;
};

/// A hit has pulled a switch.
struct Switched {
    Entity entity;
    Entity source;
};

struct Spawned {
    Entity entity;
};

}  // namespace cinderpath
