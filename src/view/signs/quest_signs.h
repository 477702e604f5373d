/// What shows a hero with a career its way: the tracker, the marks of quests, and the great news.
#pragma once

#include <span>

#include "ui/hud/proclamations.h"
#include "ui/signs/beacons.h"
#include "ui/story/quest_marks.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

/// The followed quest and its task, in the objective's place. Gives the left end of the next line.
Vec2 drawTracker(const HudFrame& frame, std::optional<QuestId> followed);

/// Over the things that tasks name, and the people who have a quest to give.
void drawQuestMarks(const HudFrame& frame, std::span<const QuestPointer> pointers,
                    std::span<const Beacon> beacons);

/// Towards the followed quest's mark, while that is out of sight. It keeps clear of `taken`.
void drawQuestArrow(const HudFrame& frame, std::span<const QuestPointer> pointers,
                    std::span<const Box> taken);

void drawProclamation(const HudFrame& frame, const Proclamations& proclamations);

/// The dark that falls with the hero, and lifts as it rises.
void drawDeathVeil(const HudFrame& frame, const Proclamations& proclamations);

}  // namespace cinderpath
