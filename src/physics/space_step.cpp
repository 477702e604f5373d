/// The part of `Space` that moves the bodies.
#include <utility>

#include "physics/body_guard.h"
#include "physics/chipmunk_space.h"
#include "physics/space.h"
#include "physics/wall_guard.h"

namespace cinderpath {
namespace {

/// Less than this is the solver's noise, not a move, in tiles.
constexpr double leastMove = 1e-5;

/// Bodies that stand are eased apart by no less than this, or a packed crowd would creep for ever.
constexpr double leastEasing = 5e-4;

void moveBody(ChipmunkSpace& chipmunk, Collider& collider, double seconds) {
    cpBody* body = collider.body.get();
    const Vec2 from = collider.at;
    if (!collider.isMoving()) {
        cpBodySetVelocity(body, cpvzero);
    }
    cpBodyUpdatePosition(body, seconds);

    Vec2 to = fromChipmunk(cpBodyGetPosition(body));
    const double least = collider.isMoving() ? leastMove : leastEasing;
    if (distance(from, to) < least) {
        cpBodySetPosition(body, toChipmunk(from));
        return;
    }

    if (const double stride = length(collider.drive.velocity) * seconds;
        stride > 0 && distance(from, to) > stride) {
        to = from + directionOf(to - from) * stride;  // no crowd makes a body faster than it is
    }

    to = slideAlongWalls(chipmunk, collider, from, stopAtBodies(chipmunk, collider, from, to));
    chipmunk.put(collider, distance(from, to) < least ? from : to);
}

}  // namespace

void Space::step(double seconds) {
    chipmunk_->stepping.clear();
    for (Collider* collider : chipmunk_->awake) {
        collider->isInStep = std::exchange(collider->isStirred, false) || collider->isMoving();
        collider->isMet = false;
        if (!collider->isInStep) {
            continue;
        }

        chipmunk_->stepping.push_back(collider);
        cpBody* body = collider->body.get();
        if (const double mass = collider->massInStep(); mass != cpBodyGetMass(body)) {
            cpBodySetMass(body, mass);
        }
        cpBodySetVelocity(body, toChipmunk(heldBackByBodies(*chipmunk_, *collider, seconds)));
    }

    cpSpaceStep(chipmunk_->space.get(), seconds);

    for (Collider* collider : chipmunk_->awake) {
        if ((collider->isInStep || collider->isMet) && !collider->spec.isFixed) {
            moveBody(*chipmunk_, *collider, seconds);
        }
    }
}

}  // namespace cinderpath
