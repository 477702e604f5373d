/// Where to stand. Each place is a straight walk away, so choosing one costs no search.
#pragma once

#include <optional>

#include "ai/tactics/thinker.h"

namespace cinderpath {

/// Within `range`, and further from the threat. With a `shot`, it likes a place that keeps one.
std::optional<Vec2> placeToRetreat(const Thinker& thinker, Vec2 threat, double range,
                                   std::optional<Reach> shot);

/// The nearest within `range` at which a wall hides all of its body from the threat.
std::optional<Vec2> placeInCover(const Thinker& thinker, Vec2 threat, double range);

/// The nearest that has a shot at its enemy, and is not too near that.
std::optional<Vec2> placeForShot(const Thinker& thinker, Reach shot);

/// Whether it could hit its enemy from there. It must have the enemy in view.
bool hasShotFrom(const Thinker& thinker, Vec2 place, Reach shot);

/// As far along the line as it could walk from `from`.
Vec2 shortOfObstacles(const Thinker& thinker, Vec2 from, Vec2 to);

}  // namespace cinderpath
