/// When a mind with a skill bar uses it.
#pragma once

#include "ai/tactics/thinker.h"

namespace cinderpath {

/// In place of its weapon's next blow, it uses the skill that has waited longest of those that can
/// reach its enemy. It aims at where that stands now, so the warning is true. False if there is
/// none.
bool useSkill(const Thinker& thinker);

}  // namespace cinderpath
