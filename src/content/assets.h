/// What `assets/` holds: the sources of the game's pictures and sounds. The simulation needs none.
#pragma once

#include <string>

#include "content/effect_styles.h"
#include "content/model.h"
#include "content/sounds.h"

namespace cinderpath {

struct Assets {
    std::string folder;
    Models models;
    Sounds sounds;
    EffectStyles effects;
};

}  // namespace cinderpath
