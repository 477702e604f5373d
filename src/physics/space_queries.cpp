/// The part of `Space` that answers questions and changes nothing.
#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "physics/chipmunk_space.h"
#include "physics/shape_sweep.h"
#include "physics/space.h"

namespace cinderpath {

std::optional<Hit> firstHitExcept(std::span<const Hit> hits, Entity ignored) {
    for (const Hit& hit : hits) {
        if (!ignored || hit.entity != ignored) {
            return hit;
        }
    }
    return std::nullopt;
}

bool Space::isOnLowCover(Vec2 point) const {
    return chipmunk_->ground.lowCover.holds(point);
}

GroundClass Space::groundAt(Vec2 point) const {
    return chipmunk_->ground.at(point);
}

std::optional<Hit> Space::sweepWalls(Vec2 from, Vec2 to, double radius, Entity ignored) const {
    return firstHitExcept(sweep(*chipmunk_, from, to, radius, wallCategory), ignored);
}

std::optional<Hit> Space::sweepTallWalls(Vec2 from, Vec2 to, double radius, Entity ignored) const {
    return firstHitExcept(sweep(*chipmunk_, from, to, radius, chipmunk_->categoryOfTallWalls()),
                          ignored);
}

std::vector<Hit> Space::sweepObstacles(Vec2 from, Vec2 to, double radius,
                                       Crossings crossings) const {
    return sweep(*chipmunk_, from, to, radius, chipmunk_->obstaclesTo(crossings));
}

bool Space::meetsBrink(Vec2 from, Vec2 to, double radius) const {
    return !chipmunk_->ground.pits.isEmpty() &&
           !sweep(*chipmunk_, from, to, radius, brinkCategory).empty();
}

std::vector<Hit> Space::wallsAlong(Vec2 from, Vec2 to) const {
    return sweep(*chipmunk_, from, to, 0, chipmunk_->categoryOfTallWalls());
}

std::vector<Hit> Space::sweepBodies(Vec2 from, Vec2 to, double radius) const {
    return sweep(*chipmunk_, from, to, radius, bodyCategory);
}

Entity Space::firstBodyMet(Vec2 from, Vec2 to, double radius,
                           const std::function<bool(Entity)>& counts) const {
    std::optional<Hit> first;
    visitBodiesAlong(*chipmunk_, from, to, radius, bodyCategory, [&](const Collider& body) {
        const std::optional<Hit> hit = counts(body.entity)
                                           ? sweepShape(body.shapes.front().get(), from, to, radius)
                                           : std::nullopt;
        if (hit && (!first || isSooner(*hit, *first))) {
            first = hit;
        }
    });
    return first ? first->entity : Entity{};
}

bool Space::meetsFixedBody(Vec2 from, Vec2 to, double radius, Entity ignored) const {
    return std::ranges::any_of(sweep(*chipmunk_, from, to, radius, fixedCategory),
                               [ignored](const Hit& hit) { return hit.entity != ignored; });
}

std::vector<Entity> Space::bodiesNear(Vec2 at, double radius) const {
    std::vector<Entity> near;
    chipmunk_->visitBodies(Box{at, at}.grown(radius), [&](const FiledBody& body) {
        if (distance(at, body.at) - body.radius <= radius && !body.collider->drive.isSunken) {
            near.push_back(body.collider->entity);
        }
    });
    std::ranges::sort(near);
    return near;
}

}  // namespace cinderpath
