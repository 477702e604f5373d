#include "movement/shoving.h"

#include <algorithm>
#include <optional>

namespace cinderpath {
namespace {

/// A walker this near a prop touches it, in tiles.
constexpr double shovingGap = 0.02;

/// A prop that moves at less than this share of the speed of its shove is not budging.
constexpr double budgingShare = 0.25;

struct Shove {
    Vec2 velocity;
    bool isTouched = false;
};

Shove shoveOn(Entity prop, const Space& space, const Walkers& walkers, const World& world) {
    const Footprint& body = world.footprints.at(prop);

    Shove shove;
    for (const Entity other : space.bodiesNear(body.at, body.radius + shovingGap)) {
        const Walker* walker = walkers.find(other);
        if (walker == nullptr || !world.pawns.at(other).canWalk()) {
            continue;
        }

        const Vec2 away = directionOf(body.at - world.positionOf(other));
        shove.velocity += away * std::max(0.0, dot(walker->velocity, away));
        shove.isTouched = true;
    }
    return shove;
}

}  // namespace

void shoveProps(const Catalog& catalog, const Space& space, const Walkers& walkers, World& world) {
    for (auto& [entity, pawn] : world.pawns) {
        if (pawn.isInStasis) {
            continue;
        }

        const std::optional<PropPart>& prop = catalog[world.kindOf(entity)].prop;
        if (!prop || !prop->isLoose || pawn.posture == Posture::Falling) {
            continue;
        }

        const Shove shove = shoveOn(entity, space, walkers, world);
        if (!shove.isTouched) {
            pawn.jammedFor = 0;
        } else if (pawn.jammedFor < catalog.rules.jamTime) {
            const double speed = length(shove.velocity);
            pawn.jammedFor = length(pawn.velocity) > speed * budgingShare ? 0 : pawn.jammedFor + 1;
            if (pawn.jammedFor == catalog.rules.jamTime) {
                pawn.push = {};  // only a prop at rest can be passed
            } else if (speed > length(pawn.push)) {
                pawn.push = shove.velocity;
            }
        }
    }
}

}  // namespace cinderpath
