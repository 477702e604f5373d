/// What the minds of one tick work out once and share, so that a crowd does not do it each for
/// itself.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "ai/senses/roster.h"
#include "ai/thinking.h"

namespace cinderpath {

/// Those of one team that surround one enemy.
struct Pack {
    /// The bearing from the enemy that each is to take, in radians.
    std::map<Entity, double> stations;

    /// All are in place, or one has gone in, or they have circled for long enough.
    bool closes = false;
};

class Council {
public:
    Council(const Thinking& thinking, const Brains& brains)
        : thinking_(&thinking), brains_(&brains) {}

    /// Null if the pawn is in none.
    const Pack* packOf(Entity member);

    /// Those that lie on the floor, but for a map's goal.
    std::vector<Entity> lootNear(Vec2 at, double range);

    /// Those of any team that have lost some health.
    std::vector<Entity> woundedNear(Vec2 at, double range);

    /// False if an ally within `range` has just been given the turn, since one call does for all.
    bool takeTurnToCall(Entity caller, double range);

private:
    using PackKey = std::pair<Entity, TeamId>;

    void formPacks();

    const Thinking* thinking_;
    const Brains* brains_;
    std::optional<std::map<PackKey, Pack>> packs_;
    std::optional<Roster> loot_;
    std::optional<Roster> wounded_;
    std::vector<Entity> callers_;
};

}  // namespace cinderpath
