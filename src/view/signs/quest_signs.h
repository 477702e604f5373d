/// What shows a hero with a career its way: the tracker, and the marks of quests.
#pragma once

#include <span>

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

}  // namespace cinderpath
