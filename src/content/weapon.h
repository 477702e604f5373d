/// What a weapon is: one or two fire modes, each a free mix of the parts below. Distances are in
/// tiles, speeds in tiles a second and angles in radians.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/harm.h"
#include "content/look/colour.h"
#include "core/ticks.h"

namespace cinderpath {

enum class Delivery : std::uint8_t { Melee, Hitscan, Projectile };

/// What a shot does at a body or a wall, once its pierces or bounces there are used up.
enum class Response : std::uint8_t {
    Explode,
    Stick,
    Bounce,  ///< off a body, for as long as it has bounces. Off a wall, that is always so
};

/// How many shots one blow lets go, and which ways.
struct Scatter {
    int pellets = 1;

    /// The whole width over which the pellets are evenly spaced.
    double fan = 0;

    /// The whole width within which each strays at random.
    double spread = 0;
};

/// A shot with a turn rate seeks a target, unless its shooter guides it.
struct Homing {
    double turnRate = 0;  ///< a second
    double vehicleTurnRate = 0;
    bool isGuided = false;

    bool seeks() const { return turnRate > 0 && !isGuided; }
};

/// A blast that reaches its whole radius in steps.
struct BlastRings {
    int count = 1;
    Ticks interval = 0;

    /// Each has the whole radius instead, and hurts again those that an earlier one hurt.
    bool arePulses = false;

    /// Each is round the attacker, wherever that has got to.
    bool followAttacker = false;
};

/// A hitscan's leaps from one enemy to the nearest that it has yet to hit.
struct Chain {
    int jumps = 0;
    double range = 0;

    /// What each jump multiplies the damage by.
    double falloff = 1;
};

/// What a blow does for its attacker.
struct Flourish {
    /// How far it carries the attacker toward its aim, during the wind-up.
    double lunge = 0;

    /// The strength of the shield that its release raises.
    double shield = 0;

    /// Its blast does not hurt the attacker.
    bool isSafe = false;
};

/// What a blast's damage and radius are multiplied by.
struct BlastScale {
    double damage = 1;
    double radius = 1;
};

/// How a shot can itself be hit.
struct Fragility {
    /// With 0, enemies cannot shoot it down.
    double health = 0;
    BlastScale shotDown;

    /// If set, a hitscan of its own shooter bursts it.
    std::optional<BlastScale> combo;
};

struct FireMode {
    std::string name;
    Delivery delivery = Delivery::Melee;
    Colour colour;

    /// A picture in `assets/interface/icons/`, or empty for one that suits the delivery.
    std::string icon;

    /// Of its shot, in `assets/models/`. It may be empty.
    std::string model;

    // The blow.
    double mana = 0;      ///< paid as it begins
    double range = 0;     ///< from the attacker's edge to the target's
    Ticks windup = 0;     ///< from its start to its release
    double interval = 0;  ///< from its start to the next one's, in seconds: it may be under a tick
    double arc = 0;       ///< the whole width of a swing
    double loudness = 0;  ///< of its release
    Scatter scatter;

    // The harm, for each pellet.
    double damage = 0;
    DamageType damageType = DamageType::Physical;
    double momentum = 0;  ///< the speed that a hit gives a body of standard mass
    StatusTimes inflicts{};
    double blastRadius = 0;
    BlastRings rings;

    /// With any, its shots do no harm, and touch only allies that are hurt.
    double heals = 0;

    // The flight.
    double speed = 0;
    double acceleration = 0;
    double topSpeed = 0;
    double radius = 0;
    double lifespan = 0;  ///< seconds, not ticks, so that a fast shot ends in the right place
    double gravity = 0;   ///< with any, it is a lob
    Homing homing;
    Fragility fragility;

    // What it meets.
    int bounces = 0;
    int pierce = 0;  ///< bodies that it passes through, or that a swing hits beyond its first
    Response onTouch = Response::Explode;
    Response onWall = Response::Explode;
    Ticks fuse = 0;  ///< from sticking to detonating
    Chain chain;

    Flourish flourish;

    bool isLob() const { return gravity > 0; }

    /// How far a projectile gets from the muzzle in this time, and the reverse.
    double distanceAfter(double seconds) const;
    double secondsToFly(double distance) const;
};

struct Weapon {
    std::string id;
    std::string name;

    /// In `assets/models/`, or empty for a part of the body.
    std::string model;

    /// One or two.
    std::vector<FireMode> modes;

    /// For one with no id: its fire mode as it was written, so that a recording can repeat it.
    std::string definition;
};

}  // namespace cinderpath
