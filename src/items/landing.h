/// Where things land that are dropped or tossed.
#pragma once

#include <optional>
#include <span>

#include "physics/space.h"
#include "world/world.h"

namespace cinderpath {

/// Turning by it again and again spreads directions evenly. In radians.
constexpr double goldenAngle = 2.39996;

/// Neither a pit nor low cover.
bool isFirm(Vec2 point, const Space& space);

/// The first ground on the straight way between the two that is firm for a step further too.
std::optional<Vec2> firstFirmGround(Vec2 from, Vec2 to, const Space& space);

/// Where the pawn's things are tossed from: its own place, unless nobody could get them there.
Vec2 dropOriginOf(Entity pawn, const Space& space, const World& world);

/// `from` plus `toss`, unless a wall, a shore or the brink of a pit stops the item first.
Vec2 landingPoint(const Space& space, Vec2 from, Vec2 toss, double radius);

/// Where one more thing lands round `origin`: at the nearest place that is `spacing` from all of
/// `taken`, or else the roomiest. No wall, shore or brink lies between the two.
Vec2 freeLandingPoint(const Space& space, Vec2 origin, double radius, double spacing,
                      std::span<const Vec2> taken);

}  // namespace cinderpath
