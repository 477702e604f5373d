/// How the sliders and choosers of the options change the settings.
#pragma once

#include "ui/menu/menu_page.h"

namespace cinderpath {

/// One notch down (-1) or up (1). A slider stops at its ends, and a chooser goes round.
void stepSetting(Settings& settings, Job job, int way);

/// To the notch that is nearest to the pointer.
void slideSetting(Settings& settings, const MenuItem& slider, Vec2 pointer);

}  // namespace cinderpath
