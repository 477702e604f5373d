/// What a level does when something happens in it, with no script. Things are given by the names
/// of their placements.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/ids.h"
#include "core/vec2.h"

namespace cinderpath {

enum class TriggerCause : std::uint8_t {
    Enter,     ///< the hero steps on a `TriggerArea` of the trigger's name
    Interact,  ///< any watched thing is used, spoken to or picked up
    Shoot,     ///< any watched thing is hit
    AllDead,   ///< every watched pawn has appeared, and is dead or broken
};
constexpr std::array<std::string_view, 4> triggerCauseNames{"enter", "interact", "shoot",
                                                            "all_dead"};

struct Trigger {
    /// The signal that it gives. Unique among its level's triggers, and never empty.
    std::string name;

    TriggerCause cause{};

    /// Empty for `Enter`, and never for the rest.
    std::vector<std::string> watches;

    /// If not, it goes off once.
    bool repeats = false;

    /// Doors and gates, locked or not.
    std::vector<std::string> opens;

    /// Pawns, items and loose props, which are not in the world until then.
    std::vector<std::string> spawns;

    /// Sleepers, and other pawns, which are dormant until then.
    std::vector<std::string> wakes;

    /// What the player reads.
    std::string says;

    /// Items for the hero's bag.
    std::vector<KindId> gives;

    /// Where on this map the hero is taken.
    std::optional<Vec2> arrival;

    /// Or, as for a portal, the map to which it is taken and the name of the arrival there.
    std::string map;
    std::string leadsTo;

    /// For a hero with a career: how much loot falls, where 1 is what a common monster drops.
    double treasure = 0;

    bool travels() const { return arrival || !map.empty(); }

    friend bool operator==(const Trigger&, const Trigger&) = default;
};

}  // namespace cinderpath
