/// How orders end, and why.
#pragma once

#include <cstdint>

#include "core/entity.h"

namespace cinderpath {

enum class OrderKind : std::uint8_t { MoveTo, PickUp, Attack, Follow, Interact, Fire, Walk, Dodge };

enum class OrderResult : std::uint8_t {
    Done,
    Replaced,
    Interrupted,
    Unreachable,
    Blocked,
    TargetGone,
    Refused,
};

/// What a player is told beyond the result.
enum class Reason : std::uint8_t {
    None,
    ShutDoor,
    BagFull,
    DoorwayOccupied,
    NeedsLever,
    NoWeapon,
    WrongTarget,
    ActorGone,
    Unhurt,
    NoUse,
    NoMana,
    QueueFull,
    CannotDodge,
    NoWall,
    NoKicks,
    Occupied,
    NoRoom,
    Dormant,
    Riding,
    OutOfRange,

    /// With `Refused`, the target is a door whose key the actor lacks. With `Unreachable`, such a
    /// door is in the way.
    Locked,

    // Those of a career.
    NoSkill,
    Cooling,
    NoPoints,
    LevelTooLow,
    Mastered,
    NoGold,
    WrongPlace,  ///< the item does not go there
    Bound,
    Unwanted,  ///< the shop does not take it
    StashFull,
    NotHere,  ///< the hero is at no shop, stash or waystone, or in no conversation
    Unfound,  ///< the waystone at the other end
    ManaFull,
};

struct OrderEnded {
    Entity entity;
    OrderKind order{};
    OrderResult result{};
    Reason reason = Reason::None;
    Entity target;

    /// The actor has tried the target, and lacks its key.
    bool isAtLockedDoor() const {
        return result == OrderResult::Refused && reason == Reason::Locked;
    }
};

/// A feature could not do what an order needed. `UserControl` ends the order.
struct ActionFailed {
    Entity entity;
    OrderResult result{};
    Reason reason = Reason::None;
};

}  // namespace cinderpath
