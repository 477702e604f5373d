/// The first two lines of a save, which say whether it is whole and what it is of.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/ticks.h"

namespace cinderpath {

/// The format that is written. Every earlier one must stay readable.
constexpr int saveFormat = 1;

/// What a list of saves shows. It is read with no other file.
struct SaveSummary {
    /// Ids, and the hero's level. Only the first is set if the hero has no career.
    std::string area;
    std::string difficulty;
    int level = 0;

    Ticks played = 0;

    /// In milliseconds since 1970.
    std::int64_t savedAt = 0;

    /// The saves of one game share it.
    std::uint32_t game = 0;

    /// Whether all the play that `other` holds may have led up to this.
    bool followsOn(const SaveSummary& other) const {
        return game == other.game && played >= other.played;
    }
};

enum class SaveHealth : std::uint8_t { Missing, Sound, Damaged, Newer };

struct SaveVerdict {
    SaveHealth health{};

    /// For one that is sound.
    SaveSummary summary;

    /// For one that is damaged or newer.
    std::string cause;
};

/// `members` are those of the save's object that follow the summary.
std::string sealSave(const SaveSummary& summary, std::string_view members);

/// With the checksum that the lines after its first now have.
std::string resealSave(std::string_view text);

SaveVerdict judgeSave(std::string_view text);

}  // namespace cinderpath
