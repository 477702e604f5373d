#include "physics/body_guard.h"

#include <algorithm>
#include <span>
#include <vector>

#include "physics/shape_sweep.h"
#include "physics/wall_guard.h"

namespace cinderpath {
namespace {

/// Two that move may press on each other by this share of the slower one's speed. With none, two
/// that reach a doorway together would lock in it.
constexpr double nudgeShare = 0.4;

/// How fast a body may go toward another.
struct ApproachLimit {
    Vec2 toward;
    double speed = 0;
};

/// A wall turns a body that presses on it, and may turn it into an enemy. Wedged between the two,
/// it would drive that enemy down a corridor.
Vec2 slowedInWedge(const ChipmunkSpace& chipmunk, const Collider& mover, Vec2 velocity,
                   std::span<const ApproachLimit> enemies, double seconds) {
    if (enemies.empty()) {
        return velocity;
    }

    const Vec2 from = mover.at;
    const Vec2 to = slideAlongWalls(chipmunk, mover, from, from + velocity * seconds);

    double share = 1;
    for (const ApproachLimit& limit : enemies) {
        if (const double approach = dot(to - from, limit.toward) / seconds;
            approach > limit.speed) {
            share = std::min(share, limit.speed / approach);
        }
    }
    return velocity * share;
}

}  // namespace

Vec2 heldBackByBodies(const ChipmunkSpace& chipmunk, const Collider& mover, double seconds) {
    Vec2 velocity = mover.drive.velocity;
    if (!mover.isMoving()) {
        return velocity;
    }

    const Vec2 at = mover.at;
    const double speed = length(velocity);
    std::vector<const Collider*>& near = chipmunk.neighbours;
    near.clear();
    chipmunk.visitBodies(Box{at, at}.grown(mover.spec.radius), [&](const FiledBody& body) {
        const Collider& other = *body.collider;
        if (&other != &mover && other.isMoving() && !other.drive.isSunken &&
            !mover.passesThrough(other)) {
            near.push_back(&other);
        }
    });
    std::ranges::sort(near, {}, &Collider::entity);

    std::vector<ApproachLimit> enemies;
    for (const Collider* other : near) {
        const Vec2 toward = directionOf(other->at - at);
        const double gap = distance(at, other->at) - mover.spec.radius - other->spec.radius;
        const double allowed = std::max(0.0, gap) / seconds +
                               std::max(0.0, dot(other->drive.velocity, toward)) +
                               nudgeShare * std::min(speed, length(other->drive.velocity));
        velocity -= toward * std::max(0.0, dot(velocity, toward) - allowed);
        if (other->spec.team != mover.spec.team) {
            enemies.push_back({toward, allowed});
        }
    }
    return slowedInWedge(chipmunk, mover, velocity, enemies, seconds);
}

Vec2 stopAtBodies(const ChipmunkSpace& chipmunk, const Collider& mover, Vec2 from, Vec2 to) {
    const double radius = mover.spec.radius;
    if (distance(from, to) <= radius / 2 || mover.drive.isSunken) {
        return to;
    }

    for (const Hit& hit : sweep(chipmunk, from, to, radius - contactSlop, bodyCategory)) {
        // A body that it already touches is the solver's business.
        const bool isAhead = hit.entity != mover.entity && hit.fraction > 0;
        if (isAhead && !mover.passesThrough(*chipmunk.colliders.at(hit.entity))) {
            return hit.at;
        }
    }
    return to;
}

}  // namespace cinderpath
