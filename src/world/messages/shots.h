/// Messages of blows, shots and blasts.
#pragma once

#include <cstdint>
#include <optional>

#include "content/ids.h"
#include "core/entity.h"
#include "core/vec2.h"

namespace cinderpath {

/// One fire mode of one weapon.
struct ModeId {
    WeaponId weapon{};
    std::uint8_t mode = 0;

    friend bool operator==(ModeId, ModeId) = default;
};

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

}  // namespace cinderpath
