/// What sets a pawn above others of its kind, in a career or an arena. Elsewhere none has a row.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "content/ids.h"
#include "content/stats.h"
#include "core/ticks.h"

namespace cinderpath {

struct Might {
    int level = 1;

    /// From everything: level, attributes, gear, difficulty, traits and phase.
    Stats stats;

    /// An elite has at least one.
    std::vector<TraitId> traits;

    /// How many of its kind's phases have begun.
    std::size_t phase = 0;
};

/// A skill is the first fire mode of a weapon that no hand holds.
struct ReadySkill {
    WeaponId weapon{};

    /// What its rank multiplies its damage by.
    double power = 1;

    Ticks cooldown = 0;
    Ticks readyAt = 0;
};

constexpr std::size_t skillSlotCount = 4;
using SkillBar = std::array<std::optional<ReadySkill>, skillSlotCount>;

/// An order's `mode` counts the weapon's two, and then the slots of the bar.
constexpr std::uint8_t firstSkillMode = 2;

}  // namespace cinderpath
