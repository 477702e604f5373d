/// What the menus are told of the act, the saves and the game in hand. Its words are in English.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ctime>
#include <optional>
#include <string>
#include <vector>

namespace cinderpath {

// The slots, in order. The numbered ones follow these three.
constexpr std::size_t autosaveSlot = 0;
constexpr std::size_t quickSaveSlot = 1;
constexpr std::size_t setAsideSlot = 2;
constexpr std::size_t firstNumberedSlot = 3;
constexpr std::size_t saveSlotCount = 9;

struct SaveCard {
    std::string area;
    std::string difficulty;
    int level = 0;
    double secondsPlayed = 0;

    /// In local time.
    std::tm date{};
};

enum class SlotState : std::uint8_t { Empty, Sound, Damaged, Newer };

struct SlotCard {
    SlotState state{};

    /// For one that is sound.
    SaveCard latest;

    /// The one before, if that is sound.
    std::optional<SaveCard> backup;
};

struct DifficultyCard {
    std::string name;
    std::string description;
};

struct MenuGame {
    /// With none there is no act, and the title offers only the places.
    std::vector<DifficultyCard> difficulties;
    std::size_t usualDifficulty = 0;

    /// The places that are areas of the act, which a player comes to by playing it.
    std::vector<std::size_t> placesOfAct;

    /// Empty, or one for every slot; and the one that was written last.
    std::vector<SlotCard> slots;
    std::optional<std::size_t> latestSlot;

    bool hasCareer = false;

    /// A death then tells the score.
    bool isArena = false;

    /// It was begun by New game, so it is autosaved and cannot be started over.
    bool isStory = false;

    bool canSave = false;
    bool hasUnsavedPlay = false;
    bool savesOnLeaving = false;
};

}  // namespace cinderpath
