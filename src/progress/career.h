/// All that a hero gathers in the act, but for what is in its bag and its hand. It goes with the
/// hero from map to map.
#pragma once

#include "content/campaign/campaign.h"
#include "core/rng.h"
#include "progress/gear/possessions.h"
#include "progress/growth/character.h"
#include "progress/story/chronicle.h"

namespace cinderpath {

struct Career {
    /// For loot and elites. Each map's own generator starts from the same seed.
    Rng rng{0};

    Character character;
    Possessions possessions;
    Chronicle chronicle;
};

}  // namespace cinderpath
