/// Messages of walking, leaping, travel and riding.
#pragma once

#include <cstdint>
#include <string>

#include "content/ways_of_moving.h"
#include "core/entity.h"
#include "core/vec2.h"
#include "world/messages/orders.h"

namespace cinderpath {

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

/// It is somewhere else without having walked there: by a ladder, a portal or a trigger, or out
/// of a pit.
struct Relocated {
    Entity entity;
    Vec2 from;
    Vec2 to;

    /// The ladder or portal that it entered, if any.
    Entity target;

    bool isByTrigger = false;
};

/// For another map: the hero, and then each of its companions. Whoever runs the simulation takes
/// them from there.
struct Departed {
    Entity entity;

    /// The portal or the waystone, or with none the name of the trigger.
    Entity target;
    std::string trigger;
};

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

}  // namespace cinderpath
