/// Every message on the bus. Facts are in the past tense; a request has exactly one consumer.
#pragma once

#include <cstdint>

#include "content/ids.h"
#include "core/entity.h"
#include "core/vec2.h"

namespace cinderpath {

enum class OrderKind : std::uint8_t { MoveTo, PickUp, Attack, Follow, Interact, Fire, Walk };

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
};

/// One fire mode of one weapon.
struct ModeId {
    WeaponId weapon{};
    std::uint8_t mode = 0;
};

// Orders

struct OrderEnded {
    Entity entity;
    OrderKind order{};
    OrderResult result{};
    Reason reason = Reason::None;
    Entity target;
};

/// A feature could not do what an order needed. `UserControl` ends the order.
struct ActionFailed {
    Entity entity;
    OrderResult result{};
    Reason reason = Reason::None;
};

// Movement

enum class PathChange : std::uint8_t { Planned, Mended, WayRound };

struct PathChanged {
    Entity entity;
    PathChange change{};
};

struct Moved {
    Entity entity;
    Vec2 from;
    Vec2 to;
};

/// Once for each entry into reach.
struct Arrived {
    Entity entity;
    Vec2 at;
    Entity target;
};

// Items

struct PickUpRequested {
    Entity entity;
    Entity target;
};

struct PickedUp {
    Entity entity;
    Entity target;
};

enum class BagAction : std::uint8_t { Use, Drop };

struct BagActionRequested {
    Entity entity;
    BagAction action{};
    std::size_t slot = 0;
};

struct ItemUsed {
    Entity entity;
    KindId item{};
    double healed = 0;
};

struct ItemRefused {
    Entity entity;
    KindId item{};
    Reason reason = Reason::None;
};

/// Out of a bag, or as loot from the dead. The item appears at the end of the tick.
struct Dropped {
    Entity entity;
    KindId item{};
    Vec2 at;
};

// Interaction

struct InteractionRequested {
    Entity entity;
    Entity target;
};

struct Interacted {
    Entity entity;
    Entity target;
};

struct DoorMoved {
    Entity entity;
    bool isOpen = false;
};

// Combat

/// To begin a blow. With a target, the aim follows it until the blow is released.
struct AttackRequested {
    Entity entity;
    std::uint8_t mode = 0;
    Entity target;
    Vec2 aim;
};

/// A blow was released: the swing came down, or the shot left.
struct Fired {
    Entity entity;
    ModeId mode;
    Vec2 muzzle;
    Vec2 direction;
};

struct Bounced {
    Entity entity;  ///< the shooter
    Vec2 at;
};

enum class DetonationResult : std::uint8_t { Entity, Wall, Air };

/// A projectile or a hitscan trace ended.
struct Detonated {
    Entity entity;  ///< the shooter
    ModeId mode;
    Vec2 from;  ///< where its last straight run began
    Vec2 at;
    DetonationResult result{};
    Entity target;
};

struct DamageRequested {
    Entity entity;  ///< the victim
    Entity source;
    double amount = 0;

    /// The velocity that it gives a body of standard mass.
    Vec2 momentum;
};

struct Damaged {
    Entity entity;
    Entity source;
    double amount = 0;
};

struct Died {
    Entity entity;
    Entity source;
};

// Existence

struct Spawned {
    Entity entity;
};

}  // namespace cinderpath
