#include "movement/leaps/wall_kick.h"

#include <vector>

#include "movement/leaps/leaping.h"

namespace cinderpath {
namespace {

/// Things that the probe meets within this share of its length are met together.
constexpr double together = 1e-6;

}  // namespace

Vec2 KickChance::directionFor(KickStyle style, Vec2 travel) const {
    return style == KickStyle::Mirror ? travel - normal * (2 * dot(travel, normal)) : normal;
}

std::optional<KickChance> kickAhead(Entity pawn, const Catalog& catalog, const World& world,
                                    const Space& space) {
    const Leap* leap = world.leaps.find(pawn);
    if (leap == nullptr || leap->kicksLeft == 0 || !world.pawns.contains(pawn) ||
        world.pawns.at(pawn).isHeld) {
        return std::nullopt;
    }

    // The disc's leading edge is already one radius from its centre.
    const Footprint& body = world.footprints.at(pawn);
    const double reach = kickReach(body.radius, catalog.rules);
    const std::vector<Hit> hits =
        space.sweepObstacles(body.at, body.at + leap->direction * reach, body.radius,
                             crossingsInAir(catalog[world.kindOf(pawn)].pawn->ways));

    // A door is no foothold, and hides what is behind it. In a corner, the squarer wall is taken.
    const Hit* best = nullptr;
    for (const Hit& hit : hits) {
        const double along = dot(hit.normal, leap->direction);
        if (!hit.entity && hit.fraction <= hits.front().fraction + together && along < 0 &&
            (best == nullptr || along < dot(best->normal, leap->direction))) {
            best = &hit;
        }
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    return KickChance{.foothold = best->at - best->normal * body.radius, .normal = best->normal};
}

}  // namespace cinderpath
