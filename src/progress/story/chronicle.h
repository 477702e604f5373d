/// How far the hero has come in the story, and whom it is dealing with now.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/ids.h"
#include "core/entity.h"

namespace cinderpath {

enum class Business : std::uint8_t { Talk, Trade, Stash, Waystone };

/// It ends when the hero takes its leave, walks off or dies.
struct Meeting {
    Business business{};
    Entity with;

    /// For `Talk`: what has just been said, and what the hero may answer.
    std::string speech;
    std::vector<std::string> choices;
};

struct QuestProgress {
    QuestId quest{};

    /// The number of its stages once it is done.
    std::size_t stage = 0;
};

struct Chronicle {
    /// Those that have begun, oldest first.
    std::vector<QuestProgress> quests;

    /// Indices into the story's areas.
    std::vector<std::size_t> areasSeen;
    std::vector<std::size_t> waystones;

    std::optional<Meeting> meeting;

    int deaths = 0;
    int kills = 0;
    bool hasEnded = false;
};

}  // namespace cinderpath
