#include "ai/senses/roster.h"

#include <algorithm>
#include <utility>

namespace cinderpath {

std::vector<Entity> Roster::near(Vec2 at, double range, std::optional<TeamId> leftOut) {
    // So that what is exactly at the limit is within it.
    constexpr double rounding = 1e-6;
    const double reach = range + rounding;
    const auto eastingOf = [](const Enlisted& member) { return member.at.x; };

    std::vector<Entity> found;
    for (auto& [team, muster] : teams_) {
        if (team == leftOut) {
            continue;
        }
        if (!std::exchange(muster.isSorted, true)) {
            std::ranges::sort(muster.members, {}, eastingOf);
        }

        for (auto member = std::ranges::lower_bound(muster.members, at.x - reach, {}, eastingOf);
             member != muster.members.end() && member->at.x <= at.x + reach; ++member) {
            if (const Vec2 way = member->at - at; dot(way, way) <= reach * reach) {
                found.push_back(member->pawn);
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace cinderpath
