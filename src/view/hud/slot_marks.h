/// What is drawn over a slot of the action bar.
#pragma once

#include <string_view>

#include "view/hud/hud_frame.h"

namespace cinderpath {

/// Inside its rim, where its picture goes.
Box faceOfSlot(const HudFrame& frame, const Box& slot);

void lightSlotRim(const HudFrame& frame, const Box& slot, Colour colour = palette::gold);

/// `key` is the name of a mouse's button, or is written as it is.
void drawKey(const HudFrame& frame, const Box& slot, std::string_view key);

/// Darkens `share` of a square, as a clock's hand uncovers it.
void drawWait(const HudFrame& frame, const Box& face, double share);

/// In mana. If it cannot be paid, the slot is struck through too.
void drawCost(const HudFrame& frame, const Box& slot, double cost, bool isAffordable);

}  // namespace cinderpath
