#include "movement/crowd/places.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

namespace cinderpath {
namespace {

/// A place is this far inside the reach, so that whoever walks to it is sure to arrive, in tiles.
constexpr double insideReach = 0.02;

/// Between the bodies on neighbouring places, in tiles.
constexpr double shoulderRoom = 0.06;

/// Between the bodies in the ring and one that walks round them, in tiles.
constexpr double laneRoom = 0.15;

/// Tiny bodies with a long reach would otherwise have thousands to choose from.
constexpr double mostPlaces = 64;

/// A walker goes this many tiles further for each tile that it gains of the spacing that it wants.
constexpr double worthOfSpacing = 8;

struct PlaceChoice {
    double cost = std::numeric_limits<double>::infinity();
    std::vector<Vec2> waypoints;
};

/// The ring as one walker sees it. Its places are evenly spaced from the first that was taken, so
/// that spreading out leaves no gap too narrow for a latecomer.
class PlaceRing {
public:
    PlaceRing(Entity entity, const Walkers& walkers, std::span<const Footprint> taken,
              const Ground& ground, const NavMesh& mesh)
        : entity_(entity),
          walkers_(walkers),
          destination_(walkers.at(entity).destination),
          taken_(taken),
          ground_(ground),
          mesh_(mesh),
          walker_(ground.world.footprints.at(entity)),
          target_(destination_.footprintIn(ground.world)),
          radius_(target_.radius + walker_.radius +
                  std::max(0.0, destination_.reach.range - insideReach)),
          first_(
              directionOf((taken.empty() ? walker_.at : taken.front().at) - target_.at, {1, 0})) {
        const double sine = std::min(1.0, (walker_.radius + shoulderRoom / 2) / radius_);
        count_ = static_cast<int>(std::min(std::numbers::pi / std::asin(sine), mostPlaces));
    }

    /// Walks round one way, 1 for clockwise, until the far side or something that bars the lane.
    void search(int way, PlaceChoice& best) const {
        const double angle = turnBetween(first_, walker_.at - target_.at);
        const auto nearest = static_cast<int>(std::lround(angle / wholeTurn * count_));

        Route route{walker_.at};
        for (int step = 0; step <= count_ / 2 && lengthAlong(route) < best.cost; ++step) {
            const Vec2 outward = rotated(first_, wholeTurn * (nearest + way * step) / count_);
            if (!extendAlongLane(route, outward) && step > 0) {
                return;
            }
            consider(route, target_.at + outward * radius_, best);
        }
    }

    bool isFull() const {
        for (int index = 0; index < count_; ++index) {
            const Vec2 outward = rotated(first_, wholeTurn * index / count_);
            if (gapToNearestTaken(target_.at + outward * radius_) >= -shoulderRoom) {
                return false;
            }
        }
        return true;
    }

private:
    bool extendAlongLane(Route& route, Vec2 outward) const {
        const double lane = radius_ + 2 * walker_.radius + laneRoom;
        const std::optional<Vec2> corner =
            mesh_.nearestPoint(target_.at + outward * lane, walker_.radius);
        if (!corner || !isOpen(route.back(), *corner)) {
            return false;
        }

        // From further out, the first corners can be skipped while the line stays outside the lane.
        const Vec2 closest = nearestPointOnSegment(target_.at, walker_.at, *corner);
        if (route.size() == 2 && distance(closest, target_.at) >= lane - laneRoom &&
            isOpen(walker_.at, *corner)) {
            route.pop_back();
        }
        route.push_back(*corner);
        return true;
    }

    void consider(Route route, Vec2 place, PlaceChoice& best) const {
        const double gap = gapToNearestTaken(place);
        route.push_back(place);
        const double spacing = ground_.catalog.rules.surroundSpacing;
        const double cost = lengthAlong(route) + worthOfSpacing * std::max(0.0, spacing - gap);
        if (gap < -shoulderRoom || cost >= best.cost) {
            return;
        }

        if (isOpen(route[route.size() - 2], place) &&
            destination_.isInReachOf({place, walker_.radius}, ground_.world, ground_.space)) {
            best = {.cost = cost, .waypoints = {route.begin() + 1, route.end()}};
        }
    }

    double gapToNearestTaken(Vec2 place) const {
        double nearest = std::numeric_limits<double>::infinity();
        for (const Footprint& other : taken_) {
            nearest = std::min(nearest, gapBetween({place, walker_.radius}, other));
        }
        return nearest;
    }

    /// Of walls, and of bodies that it would more than brush.
    bool isOpen(Vec2 from, Vec2 to) const {
        return ground_.isClearWalk(entity_, from, to) &&
               std::ranges::none_of(ground_.space.sweepBodies(from, to, walker_.radius / 2),
                                    [this](const Hit& hit) { return standsFast(hit.entity); });
    }

    bool standsFast(Entity other) const {
        const World& world = ground_.world;
        if (other == entity_ || other == destination_.target ||
            world.pawns.at(other).velocity != Vec2{}) {
            return false;
        }

        const Walker* walker = walkers_.find(other);
        return !world.areAllies(entity_, other) || (walker != nullptr && !walker->yields());
    }

    Entity entity_;
    const Walkers& walkers_;
    const Destination& destination_;
    std::span<const Footprint> taken_;
    const Ground& ground_;
    const NavMesh& mesh_;

    Footprint walker_;
    Footprint target_;
    double radius_;
    Vec2 first_;
    int count_ = 0;
};

}  // namespace

bool isRingFull(Entity entity, const Walkers& walkers, std::span<const Footprint> taken,
                const Ground& ground, const NavMesh& mesh) {
    return PlaceRing(entity, walkers, taken, ground, mesh).isFull();
}

std::optional<std::vector<Vec2>> routeToPlace(Entity entity, const Walkers& walkers,
                                              std::span<const Footprint> taken,
                                              const Ground& ground, const NavMesh& mesh) {
    const PlaceRing ring(entity, walkers, taken, ground, mesh);
    if (ring.isFull()) {
        return std::nullopt;
    }

    PlaceChoice best;
    ring.search(1, best);
    ring.search(-1, best);
    return best.waypoints.empty() ? std::nullopt : std::optional(std::move(best.waypoints));
}

}  // namespace cinderpath
