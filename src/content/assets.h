/// What `assets/` holds: the sources of the game's pictures and sounds. The simulation needs none.
#pragma once

#include <string>

namespace cinderpath {

struct Assets {
    std::string folder;
};

}  // namespace cinderpath
