/// Whether a thing can be hit from anywhere in a territory.
#pragma once

#include <optional>

#include "check/ground/territory.h"

namespace cinderpath {

/// How far its blow or shot gets from the attacker's edge, without its blast.
double carryOf(const FireMode& mode, const Rules& rules);

/// By a swing, a shot, a lob, a rebound or a blast. It does not steer a guided shot.
std::optional<Access> accessToHit(std::size_t thing, const FireMode& mode,
                                  const Territory& territory);

/// Whether a blow from `source`, which does not move, gets to the thing.
bool canHitFrom(const Footprint& source, Reach reach, std::size_t thing, const LevelSurvey& survey);

}  // namespace cinderpath
