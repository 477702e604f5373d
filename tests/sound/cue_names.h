/// What tests of the shipped sounds compare: the names of what is heard.
#pragma once

#include <string>

#include "sound/cue.h"
#include "support/hearing.h"

namespace cinderpath {

inline const std::string& nameOfShipped(SoundId id) {
    return shippedSounds().names.at(static_cast<std::size_t>(id));
}

}  // namespace cinderpath
