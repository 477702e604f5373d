/// What the interface can ask to be heard. `assets/sounds/cues.json` says how each sounds.
#pragma once

#include <cstdint>

namespace cinderpath {

enum class InterfaceSound : std::uint8_t {
    Hover,    ///< the pointer or the keys came to a control
    Click,    ///< a control was worked
    Open,     ///< a menu or a panel
    Close,    ///< likewise
    Begin,    ///< a game starts
    Refusal,  ///< what was asked cannot be done
};

}  // namespace cinderpath
