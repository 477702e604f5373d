/// Getting out of the way of what is about to land, and staying out of it.
#pragma once

#include <span>

#include "autoplay/bot_hands.h"
#include "autoplay/fight/foe_watch.h"
#include "autoplay/fight/perils.h"

namespace cinderpath {

enum class Leeway : std::uint8_t {
    Free,
    Holding,  ///< it is safe where it stands, and may strike from there
    Evading,  ///< its feet are taken
};

class Dodger {
public:
    Leeway act(const Outlook& view, std::span<const Peril> perils, std::span<const SeenFoe> foes,
               BotHands& hands);

private:
    Ticks evadesUntil_ = 0;
    Ticks holdsUntil_ = 0;
};

/// Evenly spread unit vectors, among which the bot picks its way.
std::span<const Vec2> compassWays();

}  // namespace cinderpath
