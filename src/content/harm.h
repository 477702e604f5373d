/// The sorts of damage, and the status effects that come with some of it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/ticks.h"

namespace cinderpath {

enum class DamageType : std::uint8_t { Physical, Fire, Frost, Shock };
constexpr std::array<std::string_view, 4> damageTypeNames{"physical", "fire", "frost", "shock"};

enum class Status : std::uint8_t { Burning, Chilled, Stunned };
constexpr std::array<std::string_view, 3> statusNames{"burning", "chilled", "stunned"};

enum class BodyPart : std::uint8_t { Torso, Head, LeftArm, RightArm, Legs };
constexpr std::array<std::string_view, 5> bodyPartNames{"torso", "head", "left_arm", "right_arm",
                                                        "legs"};

/// The share of each type of damage that does nothing. 1 is immunity, and below 0 is a weakness.
struct Resistances {
    std::array<double, damageTypeNames.size()> shares{};

    friend bool operator==(const Resistances&, const Resistances&) = default;

    double to(DamageType type) const { return shares.at(static_cast<std::size_t>(type)); }
};

/// How long a hit gives each status for, in the order of `Status`.
using StatusTimes = std::array<Ticks, statusNames.size()>;

struct StatusRules {
    /// Fire damage that the burning take at each interval.
    double burnDamage = 0;
    Ticks burnInterval = 0;

    /// The share of its speed at which a chilled pawn walks.
    double chilledPace = 1;

    /// How long after a stun a pawn cannot be stunned again.
    Ticks stunImmunity = 0;
};

struct DyingRules {
    /// How long the dead take to fall. Until then, shots that pass through still hurt them.
    Ticks dyingTime = 0;

    /// The share of a pawn's full health that, in damage beyond its death, bursts it.
    double burstShare = 0;

    /// The share of its full health that a killing blow must do to sever a part.
    double severShare = 0;
};

}  // namespace cinderpath
