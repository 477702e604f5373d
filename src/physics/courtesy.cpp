#include "physics/courtesy.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// Two that move may press on each other by this share of the slower one's speed. With none, two
/// that reach a doorway together would lock in it.
constexpr double nudgeShare = 0.4;

Vec2 positionOf(const Collider& collider) {
    return fromChipmunk(cpBodyGetPosition(collider.body.get()));
}

}  // namespace

Vec2 heldBackByBodies(const ChipmunkSpace& chipmunk, const Collider& mover, double seconds) {
    Vec2 velocity = mover.drive.velocity;
    if (!mover.isMoving()) {
        return velocity;
    }

    const Vec2 at = positionOf(mover);
    const double speed = length(velocity);
    std::vector<const Collider*> near;
    for (const cpShape* shape :
         chipmunk.shapesIn(Box{at, at}.grown(mover.spec.radius), bodyCategory)) {
        near.push_back(colliderOf(shape));
    }
    std::ranges::sort(near, {}, &Collider::entity);

    for (const Collider* other : near) {
        if (other == &mover || !other->isMoving() || mover.passesThrough(*other)) {
            continue;
        }

        const Vec2 toward = directionOf(positionOf(*other) - at);
        const double gap =
            distance(at, positionOf(*other)) - mover.spec.radius - other->spec.radius;
        const double allowed = std::max(0.0, gap) / seconds +
                               std::max(0.0, dot(other->drive.velocity, toward)) +
                               nudgeShare * std::min(speed, length(other->drive.velocity));
        velocity -= toward * std::max(0.0, dot(velocity, toward) - allowed);
    }
    return velocity;
}

}  // namespace cinderpath
