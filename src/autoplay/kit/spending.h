/// How the bot spends the points that levels give it.
#pragma once

#include "autoplay/bot_hands.h"
#include "autoplay/walkthrough.h"

namespace cinderpath {

/// Spends one point on the line, or puts one skill on the bar. False if there is nothing to do.
bool spendPoint(const Outlook& view, std::size_t line, const LinePlan& plan, BotHands& hands);

}  // namespace cinderpath
