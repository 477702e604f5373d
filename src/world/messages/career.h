/// What happens in a career: growth, dealings and the story. `entity` is the hero unless it says.
#pragma once

#include <cstddef>
#include <string>

#include "content/item.h"
#include "core/entity.h"
#include "core/vec2.h"
#include "world/messages/orders.h"

namespace cinderpath {

struct ExperienceGained {
    Entity entity;
    int amount = 0;
};

struct LevelGained {
    Entity entity;
    int level = 0;
};

struct SkillLearned {
    Entity entity;
    SkillId skill{};
    int rank = 0;
};

struct PhaseBegan {
    Entity entity;  ///< the boss

    /// An index into its kind's phases.
    std::size_t phase = 0;
};

/// From the ground, or as a reward.
struct GoldGained {
    Entity entity;
    int amount = 0;
};

struct ItemMoved {
    Entity entity;
    Item item;
    ItemPlace from;
    ItemPlace to;

    /// What the hero was paid, which for a purchase is below 0.
    int gold = 0;
};

struct DecisionRefused {
    Entity entity;
    Reason reason = Reason::None;
};

/// A conversation has come to a new speech.
struct Addressed {
    Entity entity;
    Entity source;
    std::string text;
};

struct QuestAdvanced {
    Entity entity;
    QuestId quest{};

    /// The stage that it has come to: 0 as it begins, and the number of its stages when it is done.
    std::size_t stage = 0;
};

struct WaystoneFound {
    Entity entity;
    Entity target;
};

struct CheckpointReached {
    Entity entity;
    Entity target;
};

/// The dead hero, or a companion, stands again. It is the same entity.
struct Revived {
    Entity entity;
    Vec2 at;
    int goldLost = 0;
};

struct ActEnded {
    Entity entity;
};

}  // namespace cinderpath
