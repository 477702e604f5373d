#include "combat/shots/chain.h"

#include <algorithm>
#include <limits>

namespace cinderpath {
namespace {

bool isWorthALeap(Entity body, TeamId team, const Battlefield& field) {
    if (!field.isHostile(body, team) || field.isEvading(body) ||
        field.world.pawns.at(body).isDormant) {
        return false;
    }

    const Kind& kind = field.kindOf(body);
    return (!kind.prop || kind.isPracticeTarget()) && !kind.isMount() && !kind.pawn->isSign;
}

Entity nextLink(const std::vector<Entity>& struck, const Projectile& shot,
                const Battlefield& field) {
    const Footprint& from = field.world.footprints.at(struck.back());
    const Reach reach{.range = field.modeOf(shot).chain.range};

    Entity nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const Entity body : field.space.bodiesNear(from.at, from.radius + reach.range)) {
        const Footprint& to = field.world.footprints.at(body);
        const double gap = gapBetween(from, to);
        if (gap < least && std::ranges::count(struck, body) == 0 &&
            isWorthALeap(body, shot.team, field) && isInReach(field.space, from, to, reach)) {
            nearest = body;
            least = gap;
        }
    }
    return nearest;
}

}  // namespace

void leapOnFrom(Entity first, const Projectile& shot, const Battlefield& field) {
    const Chain& chain = field.modeOf(shot).chain;
    std::vector<Entity> struck = shot.pierced;
    struck.push_back(first);

    double scale = 1;
    for (int jump = 0; jump < chain.jumps; ++jump) {
        const Entity next = nextLink(struck, shot, field);
        if (!next) {
            return;
        }

        const Vec2 from = field.world.positionOf(struck.back());
        const Vec2 to = field.world.positionOf(next);
        const Vec2 way = directionOf(to - from, shot.direction);
        scale *= chain.falloff;
        field.strike(next, shot.shooter, shot.mode, way, DamageCause::Hit, scale);
        field.detonations.publish({.entity = shot.shooter,
                                   .mode = shot.mode,
                                   .from = from,
                                   .at = to,
                                   .result = DetonationResult::Entity,
                                   .target = next,
                                   .cause = DetonationCause::Impact,
                                   .shot = ShotId{++field.combat.shotsFired},
                                   .normal = -way,
                                   .height = shot.height});
        struck.push_back(next);
    }
}

}  // namespace cinderpath
