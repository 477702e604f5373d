/// Messages of an arena. The `entity` of each is the hero.
#pragma once

#include <cstdint>

#include "core/entity.h"

namespace cinderpath {

/// Its monsters follow, each with a `Spawned`.
struct WaveBegan {
    Entity entity;
    int wave = 0;
    int size = 0;
};

/// No monster of this wave or an earlier one is left.
struct WaveCleared {
    Entity entity;
    int wave = 0;
};

/// Once for all that a tick has earned.
struct Scored {
    Entity entity;
    std::int64_t amount = 0;
    int kills = 0;
};

}  // namespace cinderpath
