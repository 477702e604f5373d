/// Which boss the hero is fighting.
#pragma once

#include "ui/scene.h"

namespace cinderpath {

/// The nearest that is hunting or has just been hurt. None without a career or a living hero.
Entity bossFoughtIn(const Scene& scene);

}  // namespace cinderpath
