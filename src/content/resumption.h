/// How the hero is put back into a map that has been reloaded. Things go by their ids and names,
/// since the definitions may have been reloaded too.
#pragma once

#include <string>
#include <vector>

#include "content/ways_of_moving.h"
#include "core/vec2.h"

namespace cinderpath {

/// One who came with the hero from another map.
struct Follower {
    std::string name;
    std::string kind;
    Vec2 at;

    friend bool operator==(const Follower&, const Follower&) = default;
};

/// Whatever it names that the level or the definitions lack is left out.
struct Resumption {
    Vec2 at;

    /// A unit vector.
    Vec2 facing{0, 1};

    Stance stance = Stance::Run;

    /// An item's id for each slot, or empty.
    std::vector<std::string> bag;

    /// The id of the item in hand, or empty for the hero's own weapon.
    std::string weapon;

    /// The name of what the hero rides, or empty.
    std::string vehicle;

    std::vector<Follower> followers;

    friend bool operator==(const Resumption&, const Resumption&) = default;
};

}  // namespace cinderpath
