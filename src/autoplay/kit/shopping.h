/// What the bot sells and buys.
#pragma once

#include "autoplay/kit/dressing.h"

namespace cinderpath {

/// Makes one deal in the shop that is open. False if there is none left to make.
bool makeDeal(const Wardrobe& wardrobe, BotHands& hands);

}  // namespace cinderpath
