/// How far the hero has come in the story, and whom it is dealing with now.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/ids.h"
#include "content/ways_of_moving.h"
#include "core/entity.h"
#include "core/vec2.h"

namespace cinderpath {

enum class Business : std::uint8_t { Talk, Trade, Stash, Waystone };

/// It ends when the hero takes its leave, walks off or dies.
struct Meeting {
    Business business{};
    Entity with;

    /// For `Talk`: what has just been said, and what the hero may answer.
    std::string speech;
    std::vector<std::string> choices;

    /// For `Talk`: the id of that speech.
    std::string topic;

    /// For `Waystone`: the area for which the hero departs as the tick ends.
    std::optional<std::size_t> destination;
};

struct QuestProgress {
    QuestId quest{};

    /// The number of its stages once it is done.
    std::size_t stage = 0;

    /// A save goes by this, since the quest may have gained or lost stages by the time it is
    /// loaded.
    bool isDone = false;
};

/// The hero or a companion while it lies dead, with what its corpse does not keep.
struct FallenPawn {
    Entity entity;
    std::optional<WeaponId> weapon;
    std::optional<WeaponId> lastWeapon;
    Stance stance{};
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

    /// The deeds that have been done and the flags that have been set, sorted.
    std::vector<std::string> facts;

    /// On this map: where the hero came in, and the last checkpoint that it passed, if any.
    Vec2 entrance;
    Entity checkpoint;

    std::vector<FallenPawn> fallen;
};

}  // namespace cinderpath
