/// An arena's part of the interface: its board, its banners and the count of a streak.
#pragma once

#include "ui/hud/horde_news.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

/// In the objective's place. Gives the point at which the next thing may go.
Vec2 drawHordeBoard(const HudFrame& frame, const HordeNews& news, std::int64_t scoreToBeat);

void drawHordeNews(const HudFrame& frame, const HordeNews& news);

}  // namespace cinderpath
