/// Writes a save. `docs/saves.md` has the format.
#pragma once

#include <string>
#include <vector>

#include "io/saves/save_seal.h"
#include "io/saves/save_setting.h"
#include "sim/travel_party.h"

namespace cinderpath {

struct GameToSave {
    SaveSummary summary;
    SaveSetting setting;

    /// Null if the hero has none.
    const Career* career = nullptr;

    /// The hero and its companions again, for when their map must begin afresh.
    std::vector<Traveller> party;

    /// One of each for every map of the setting that has a fingerprint.
    std::vector<const Level*> levels;
    std::vector<const State*> states;
};

std::string printSave(const GameToSave& game, const Catalog& catalog);

}  // namespace cinderpath
