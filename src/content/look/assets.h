/// What `assets/` holds: the sources of the game's pictures and sounds. The simulation needs none.
#pragma once

#include <map>
#include <string>

#include "content/look/effect_styles.h"
#include "content/look/model.h"
#include "content/sound/sounds.h"

namespace cinderpath {

struct Assets {
    std::string folder;
    std::string fontFolder;
    Models models;
    Sounds sounds;
    EffectStyles effects;

    /// Designers' own files for the interface, by names such as "icons/fang".
    std::map<std::string, std::string> pictureFiles;
};

}  // namespace cinderpath
