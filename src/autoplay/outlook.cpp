#include "autoplay/outlook.h"

#include <algorithm>

#include "ai/senses/sight.h"
#include "combat/skills.h"
#include "movement/ground.h"

namespace cinderpath {
namespace {

/// In tiles. The camera shows 15 from top to bottom.
constexpr Vec2 halfScreen{13.3, 7.5};

}  // namespace

Outlook::Outlook(const Simulation& running, const Level& itsLevel)
    : simulation(running),
      level(itsLevel),
      catalog(running.catalog()),
      campaign(*catalog.campaign),
      state(running.state()),
      world(running.world()),
      career(*running.career()),
      hero(state.focus),
      now(world.now),
      at(world.footprints.contains(hero) ? world.positionOf(hero) : Vec2{}) {}

std::optional<OrderEnded> Outlook::lastEnding() const {
    for (const OrderEnded& ending : simulation.bus().messages<OrderEnded>()) {
        if (ending.entity == hero && ending.result != OrderResult::Replaced) {
            return ending;
        }
    }
    return std::nullopt;
}

double Outlook::gapTo(Entity entity) const {
    return gapBetween(world.footprints.at(hero), world.footprints.at(entity));
}

bool Outlook::isOnScreen(Vec2 point) const {
    return std::abs(point.x - at.x) <= halfScreen.x && std::abs(point.y - at.y) <= halfScreen.y;
}

bool Outlook::canSee(Vec2 point) const {
    return isOnScreen(point) && Sight{catalog, world, state.space}.isClear(at, point);
}

bool Outlook::canHit(Entity target, const FireMode& mode) const {
    return isInReach(state.space, world.footprints.at(hero), world.footprints.at(target),
                     reachWithLunge(mode, radius()), target);
}

std::optional<double> Outlook::walkBetween(Vec2 start, Vec2 goal, double slack) const {
    const Route route =
        state.navigation.meshFor(catalog[world.bodyKindOf(hero)]).findRoute(start, goal);
    return distance(route.back(), goal) <= slack ? std::optional(lengthAlong(route)) : std::nullopt;
}

double Outlook::roomToward(Vec2 direction, double most) const {
    // A little thinner than the body, which may be touching what it would only slide along.
    const double width = radius() * 0.8;
    const Vec2 end = at + direction * most;

    const std::optional<Hit> obstacle =
        Ground{catalog, world, state.space}.firstObstacle(hero, at, end, width);
    double share = obstacle ? obstacle->fraction : 1;
    for (const Hit& body : state.space.sweepBodies(at, end, width)) {
        if (body.entity != hero && !world.areAllies(hero, body.entity)) {
            share = std::min(share, body.fraction);
        }
    }
    return most * share;
}

}  // namespace cinderpath
