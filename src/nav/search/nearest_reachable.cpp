#include "nav/search/nearest_reachable.h"

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cinderpath {

FacePoint nearestReachableIn(const FaceMap& map, const FacePoint& from, Vec2 wanted) {
    // In units. Less is rounding.
    constexpr double leastGain = 1;

    FacePoint best = from;
    double least = distance(from.at, wanted);
    std::vector<bool> isSeen(map.count());
    isSeen[from.face] = true;

    std::vector flood{from.face};
    for (std::size_t next = 0; next < flood.size(); ++next) {
        const std::uint32_t face = flood[next];
        const std::span<const FaceSide> sides = map.sides()[face];
        const FaceSide* side = &sides.back();
        for (const FaceSide& following : sides) {
            const auto& [start, across] = *std::exchange(side, &following);
            if (across == noNumber || !map.isOpen(across)) {
                const Vec2 nearest = nearestPointOnSegment(wanted, start, following.start);
                if (const double away = distance(nearest, wanted); away < least - leastGain) {
                    best = {nearest, face};
                    least = away;
                }
            } else if (!isSeen[across]) {
                isSeen[across] = true;
                flood.push_back(across);
            }
        }
    }
    return best;
}

}  // namespace cinderpath
