/// Reads a save. Everything here throws `InputError` for what no game could have written.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "io/json/json_document.h"
#include "io/saves/content_names.h"
#include "io/saves/save_seal.h"
#include "io/saves/save_setting.h"
#include "sim/travel_party.h"

namespace cinderpath {

class SaveDocument {
public:
    /// Errors name `file`. The catalog must outlive it.
    SaveDocument(const std::string& file, std::string text, const Catalog& catalog);

    const SaveSummary& summary() const { return summary_; }
    const SaveSetting& setting() const { return setting_; }

    /// For a scenario's level, whose variations on kinds are in no file of `data/`.
    void learnKindsOf(std::span<const Level* const> levels);

    /// Null if the hero has none. It is fitted to the campaign as that now is.
    std::shared_ptr<Career> readCareer();

    /// The hero is the first. It is empty if there was none.
    std::vector<Traveller> readParty();

    /// Replaces all that changes in the state of a level that has just begun. `number` counts the
    /// maps that have a fingerprint. If it throws, the state is of no more use.
    void readState(std::size_t number, const Level& level, State& state);

    /// The ids of what has been left out so far, since the game no longer has it.
    const std::set<std::string>& losses() const { return losses_; }

private:
    const Catalog* catalog_;
    SaveSummary summary_;
    JsonDocument document_;
    ContentNames names_;
    std::set<std::string> losses_;
    SaveSetting setting_;
};

}  // namespace cinderpath
