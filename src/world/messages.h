/// Every message on the bus. Facts are in the past tense; a request has exactly one consumer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "content/harm.h"
#include "content/ids.h"
#include "content/mind.h"
#include "content/ways_of_moving.h"
#include "core/entity.h"
#include "core/vec2.h"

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
};

/// One fire mode of one weapon.
struct ModeId {
    WeaponId weapon{};
    std::uint8_t mode = 0;

    friend bool operator==(ModeId, ModeId) = default;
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

/// A dodge, or for a pawn that is in the air a wall kick.
struct LeapRequested {
    Entity entity;
    Vec2 toward;
    KickStyle style{};
};

/// From the ground.
struct Leapt {
    Entity entity;
    Vec2 at;
    Vec2 direction;
};

struct WallKicked {
    Entity entity;
    Vec2 at;

    /// Where the foot met the wall, and the way out of that.
    Vec2 foothold;
    Vec2 normal;

    Vec2 direction;
    int kicksLeft = 0;
};

struct Landed {
    Entity entity;
    Vec2 at;
};

/// Over the brink of a pit.
struct Fell {
    Entity entity;
    Vec2 at;
};

struct PostureChanged {
    Entity entity;
    Posture from{};
    Posture to{};
};

/// It is somewhere else without having walked there: by a ladder or a portal, or out of a pit.
struct Relocated {
    Entity entity;
    Vec2 from;
    Vec2 to;

    /// The ladder or portal that it entered, if any.
    Entity target;
};

/// Into a portal to another map: the hero, and then each of its companions. Whoever runs the
/// simulation takes them from there.
struct Departed {
    Entity entity;
    Entity target;
};

// Vehicles

struct Mounted {
    Entity entity;
    Entity target;
};

struct Dismounted {
    Entity entity;
    Entity target;
};

struct DismountRefused {
    Entity entity;
    Entity target;
    Reason reason = Reason::None;
};

struct Rammed {
    Entity entity;  ///< the rider
    Entity target;  ///< none for a wall
    Vec2 at;
};

// Senses and minds

enum class NoiseCause : std::uint8_t { Step, Shot, Door, Blast, Impact, Call, Other };

struct NoiseMade {
    Entity entity;  ///< who made it, which may have gone
    Vec2 at;
    double loudness = 0;
    NoiseCause cause{};
};

struct NoiseHeard {
    Entity entity;  ///< the listener
    Entity source;
    Vec2 at;  ///< where the noise was
    WayToHear way{};
};

struct WarinessChanged {
    Entity entity;
    Wariness from{};
    Wariness to{};
};

struct Said {
    Entity entity;
    std::string text;
};

/// By a trigger, a lever, a switch or a script.
struct Signalled {
    Entity entity;  ///< who set it off
    std::string name;
};

/// A dormant pawn has been possessed.
struct Awoke {
    Entity entity;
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

/// A hit has pulled a switch.
struct Switched {
    Entity entity;
    Entity source;
};

// Combat

/// Each shot of a run has its own, from 1.
enum class ShotId : std::uint64_t { None };

/// To begin a blow. With a target, the aim follows it until the blow is released.
struct AttackRequested {
    Entity entity;
    std::uint8_t mode = 0;
    Entity target;
    Vec2 aim;

    /// As many blows as the interval allows in this tick, rather than one.
    bool repeats = false;
};

/// For the shots that a pawn guides. With no point, they burst.
struct SteeringRequested {
    Entity entity;
    std::optional<Vec2> point;
};

/// A blow was released: the swing came down, or the shot left with all its pellets.
struct Fired {
    Entity entity;
    ModeId mode;
    Vec2 muzzle;
    Vec2 direction;
};

struct Bounced {
    Entity entity;  ///< the shooter
    Vec2 at;
    ModeId mode;
    ShotId shot{};
    Vec2 from;  ///< where the straight run that ends here began
    Vec2 normal;
    double height = 0;
    Entity target;  ///< none for a wall
};

struct Pierced {
    Entity entity;  ///< the shooter
    ModeId mode;
    ShotId shot{};
    Vec2 at;
    Entity target;  ///< none for another shot
};

/// With no fuse, `Detonated` follows at once. With one, the shot stays among the projectiles.
struct Stuck {
    Entity entity;  ///< the shooter
    ModeId mode;
    ShotId shot{};
    Vec2 at;
    Vec2 direction;
    Vec2 normal;  ///< zero for the ground
    double height = 0;
    Entity target;  ///< none for a wall or the ground
};

/// The ground counts as wall, and a shot that is hit as an entity.
enum class DetonationResult : std::uint8_t { Entity, Wall, Air };

enum class DetonationCause : std::uint8_t {
    Impact,
    Spent,  ///< at the end of its lifespan or range, or off the map
    Landed,
    Fuse,
    ShotDown,
    Combo,
    Command,
};

/// A projectile or a hitscan trace ended.
struct Detonated {
    Entity entity;  ///< the shooter
    ModeId mode;
    Vec2 from;  ///< where its last straight run began
    Vec2 at;
    DetonationResult result{};
    Entity target;
    DetonationCause cause{};
    ShotId shot{};

    /// Out of what it hit; zero for the ground and the air. `at` is the shot's radius off that.
    Vec2 normal;
    double height = 0;
};

/// One ring of a blast: a shot's, a slam's or a keg's. Most blasts have only one.
struct Blasted {
    Entity entity;  ///< the instigator, which may have gone
    ModeId mode;
    Vec2 at;
    double radius = 0;  ///< that it has now reached
    double fullRadius = 0;
    int ring = 0;  ///< from 0
};

struct LockWarned {
    Entity entity;  ///< the seeker's target
    Entity source;
    ShotId shot{};
};

/// Cover has come between a seeker and its target.
struct LockBroken {
    Entity entity;  ///< the target
    Entity source;
    ShotId shot{};
};

enum class DamageCause : std::uint8_t { Hit, Blast, Burning, Ram, Fall };

struct DamageRequested {
    Entity entity;  ///< the victim
    Entity source;  ///< the instigator
    double amount = 0;

    /// The velocity that it gives a body of standard mass.
    Vec2 momentum;

    DamageType type{};
    DamageCause cause{};
    StatusTimes inflicts{};

    /// The way that it was going: a unit vector, or zero.
    Vec2 direction;
};

struct Damaged {
    Entity entity;
    Entity source;      ///< it may have gone
    double amount = 0;  ///< after resistance, and less what a shield took
    DamageType type{};
    DamageCause cause{};

    double absorbed = 0;

    /// The victim was unaware, and took more for it.
    bool isSneakAttack = false;

    /// As in its `Wound`.
    BodyPart part{};
    Vec2 direction;
};

struct Healed {
    Entity entity;
    Entity source;
    double amount = 0;
};

/// With a strength, a new shield takes the place of any that the pawn has.
struct ShieldRequested {
    Entity entity;
    double strength = 0;
};

struct ShieldRaised {
    Entity entity;
};

struct ShieldBroke {
    Entity entity;
};

/// A status has begun, or been renewed.
struct Afflicted {
    Entity entity;
    Entity source;
    Status status{};
    Ticks until = 0;  ///< its last tick
};

/// A status has worn off. Death ends them all with no such word.
struct Recovered {
    Entity entity;
    Status status{};
};

struct Died {
    Entity entity;
    Entity source;
};

/// By the blow that killed.
struct Severed {
    Entity entity;
    BodyPart part{};
    Vec2 direction;
};

/// A corpse, by damage beyond its death.
struct CorpseBurst {
    Entity entity;
    Entity source;
    Vec2 direction;
};

// Existence

struct Spawned {
    Entity entity;
};

}  // namespace cinderpath
