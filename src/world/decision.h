/// What a player decides in a panel. Each takes no time, and leaves the hero's order alone.
#pragma once

#include <cstddef>
#include <optional>
#include <variant>

#include "content/item.h"
#include "content/stats.h"

namespace cinderpath {

/// It is every dealing with an item: to wear, wield, stow, buy, sell or drop it. What was at `to`
/// takes its place.
struct MoveItem {
    ItemPlace from;
    ItemPlace to;

    friend bool operator==(const MoveItem&, const MoveItem&) = default;
};

/// Spends a point.
struct RaiseAttribute {
    Stat attribute{};

    friend bool operator==(const RaiseAttribute&, const RaiseAttribute&) = default;
};

/// Spends a point, on a new skill or on the next rank of one that is known.
struct LearnSkill {
    SkillId skill{};

    friend bool operator==(const LearnSkill&, const LearnSkill&) = default;
};

/// Puts a known skill on the action bar.
struct PlaceSkill {
    SkillId skill{};
    std::size_t slot = 0;

    friend bool operator==(const PlaceSkill&, const PlaceSkill&) = default;
};

/// Takes one of the choices that are on offer in a conversation, counted from 0.
struct Reply {
    std::size_t choice = 0;

    friend bool operator==(const Reply&, const Reply&) = default;
};

/// Ends a conversation, a trade, or the use of a stash or a waystone.
struct TakeLeave {
    friend bool operator==(const TakeLeave&, const TakeLeave&) = default;
};

/// From the waystone that the hero is at, to that of one of the story's areas.
struct UseWaystone {
    std::size_t area = 0;

    friend bool operator==(const UseWaystone&, const UseWaystone&) = default;
};

using Decision =
    std::variant<MoveItem, RaiseAttribute, LearnSkill, PlaceSkill, Reply, TakeLeave, UseWaystone>;

}  // namespace cinderpath
