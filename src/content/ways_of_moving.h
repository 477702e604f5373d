/// What ground a pawn can cross, how it leaps, and how a vehicle handles. Distances are in tiles.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

#include "core/path_search.h"
#include "core/terrain.h"
#include "core/ticks.h"

namespace cinderpath {

/// What it crosses beyond plain floor.
struct WaysOfMoving {
    bool swims = false;   ///< water
    bool crawls = false;  ///< crawlways
    bool flies = false;   ///< water and pits
    bool climbs = false;  ///< low cover

    friend auto operator<=>(const WaysOfMoving&, const WaysOfMoving&) = default;

    /// Without those that are slower than running.
    WaysOfMoving atFullSpeed() const { return {.flies = flies, .climbs = climbs}; }

    Crossings crossings() const {
        return {.water = swims || flies, .pits = flies, .crawlways = crawls, .lowCover = climbs};
    }
};

/// How a pawn has chosen to go. In water, crouching is diving.
enum class Stance : std::uint8_t { Run, Walk, Crouch };
constexpr std::array<std::string_view, 3> stanceNames{"run", "walk", "crouch"};

/// What a pawn's stance and the ground make of its body.
enum class Posture : std::uint8_t {
    Standing,
    Crouching,
    Swimming,
    Diving,
    Airborne,
    Falling,  ///< down a pit
    Riding,
};
constexpr std::array<std::string_view, 7> postureNames{
    "standing", "crouching", "swimming", "diving", "airborne", "falling", "riding"};

constexpr bool isInWater(Posture posture) {
    return posture == Posture::Swimming || posture == Posture::Diving;
}

/// Which way a kick leaves the wall: straight out, or keeping the angle of approach.
enum class KickStyle : std::uint8_t { Normal, Mirror };
constexpr std::array<std::string_view, 2> kickStyleNames{"normal", "mirror"};

struct DodgePart {
    double distance = 0;
    Ticks airTime = 0;

    /// From landing to the next leap. It never delays a kick.
    Ticks cooldown = 0;
};

/// The tuning that all pawns share.
struct MovingRules {
    /// Shares of a pawn's speed.
    double walkPace = 1;
    double crouchPace = 1;
    double swimPace = 1;

    /// Wall kicks between one landing and the next, and how many radii ahead a wall may be.
    int kicks = 0;
    double kickProbe = 0;

    /// How many times faster breath comes back than it goes.
    double breathRecovery = 1;

    /// From the brink of a pit to being out of the world.
    Ticks fallTime = 0;

    PathSearch search = PathSearch::Hubs;

    /// This many walkers at once are a throng, who wait for each other and take turns to plan.
    std::size_t throngSize = 0;
};

/// Whoever mounts it takes its radius, speed, mass and weapon.
struct MountPart {
    /// In radians a second, and tiles a second each second. With 0, at once.
    double turnRate = 0;
    double acceleration = 0;
    double braking = 0;

    /// What it does at full speed to whatever it runs into.
    double ramDamage = 0;
    double ramMomentum = 0;

    /// Slower than this, in tiles a second, it only bumps.
    double ramSpeed = 0;

    /// How long it backs off when it is too near its target to ram.
    Ticks runUp = 0;
};

}  // namespace cinderpath
