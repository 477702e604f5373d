/// The lessons of a career that are learned by doing. Each is shown until the hero has done it.
#pragma once

#include <optional>

#include "ui/hud/lessons.h"

namespace cinderpath {

/// Whether it can be done now, and is worth doing. The hero must be alive and have a career.
bool isTimeToPractise(Lesson lesson, const Simulation& simulation);

/// Whether the hero did it in the last tick, or shows that it has before. Never true of `Move`.
bool hasPractised(Lesson lesson, const Simulation& simulation);

/// The slot whose key it names, counted over the skills and then the belt. 0 if it names none.
std::size_t slotTaughtBy(Lesson lesson, const Simulation& simulation);

LessonCard cardOfPractice(Lesson lesson, const KeyBindings& bindings, bool usesPad,
                          std::size_t slot);

}  // namespace cinderpath
