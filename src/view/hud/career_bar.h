/// What a career adds to the action bar: skills, experience and the buttons of the panels.
#pragma once

#include <string>

#include "view/hud/hud_frame.h"

namespace cinderpath {

// The hero must have a career for each of these.

void drawCareerBar(const HudFrame& frame);

void drawExperienceBar(const HudFrame& frame, const Box& bar);

/// The name of its picture.
std::string iconOfSkill(const HudFrame& frame, SkillId skill);

}  // namespace cinderpath
