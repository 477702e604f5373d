/// Pawns filed by team and place for one tick, so that a search for enemies never wades through a
/// crowd of allies.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "world/world.h"

namespace cinderpath {

class Roster {
public:
    void add(Entity pawn, TeamId team, Vec2 at) { teams_[team].members.push_back({pawn, at}); }

    /// Those with their centres within `range`, in the order of their ids.
    std::vector<Entity> near(Vec2 at, double range, std::optional<TeamId> leftOut);

private:
    struct Enlisted {
        Entity pawn;
        Vec2 at;
    };

    struct Muster {
        std::vector<Enlisted> members;

        /// From west to east. A team that nobody asks about is never sorted.
        bool isSorted = false;
    };

    std::map<TeamId, Muster> teams_;
};

}  // namespace cinderpath
