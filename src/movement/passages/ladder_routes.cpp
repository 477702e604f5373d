#include "movement/passages/ladder_routes.h"

#include <optional>
#include <vector>

#include "movement/free_ground.h"

namespace cinderpath {
namespace {

/// A ladder that the pawn could climb, and the best way yet found to its far end.
struct Climb {
    Entity ladder;
    Vec2 foot;
    Vec2 head;

    std::optional<double> walked;
    bool isSettled = false;

    /// The way's first ladder, and the walk to that.
    Entity first;
    Route toFirst;
};

std::vector<Climb> climbsFor(Entity pawn, const GroundSearch& search, const Ground& ground) {
    const World& world = ground.world;
    std::vector<Climb> climbs;
    for (const auto& [ladder, passage] : world.passages) {
        if (!world.isPresent(ladder) || !world.isPresent(passage.otherEnd) ||
            ground.catalog[world.kindOf(ladder)].fixture != Fixture::Ladder ||
            objectionToClimbing(pawn, ladder, ground.catalog, world) != Reason::None) {
            continue;
        }

        const std::optional<Vec2> foot = search.footholdAt(world.positionOf(ladder));
        const std::optional<Vec2> head = search.footholdAt(world.positionOf(passage.otherEnd));
        if (foot && head) {
            climbs.push_back({.ladder = ladder, .foot = *foot, .head = *head});
        }
    }
    return climbs;
}

/// The unsettled one with the shortest walk, or null.
Climb* nearestOf(std::vector<Climb>& climbs) {
    Climb* nearest = nullptr;
    for (Climb& climb : climbs) {
        if (climb.walked && !climb.isSettled &&
            (nearest == nullptr || climb.walked < nearest->walked)) {
            nearest = &climb;
        }
    }
    return nearest;
}

void walkOnFrom(const Climb& done, std::vector<Climb>& climbs, const NavMesh& mesh) {
    for (Climb& next : climbs) {
        const std::optional<Route> walk =
            next.isSettled ? std::nullopt : mesh.findWholeRoute(done.head, next.foot);
        if (!walk) {
            continue;
        }

        if (const double walked = *done.walked + lengthAlong(*walk);
            !next.walked || walked < *next.walked) {
            next.walked = walked;
            next.first = done.first ? done.first : next.ladder;
            next.toFirst = done.first ? done.toFirst : *walk;
        }
    }
}

}  // namespace

Reason objectionToClimbing(Entity pawn, Entity ladder, const Catalog& catalog, const World& world) {
    if (world.rides.contains(pawn)) {
        return Reason::Riding;
    }

    const Kind& kind = catalog[world.kindOf(pawn)];
    if (kind.isMount() || kind.pawn->isVehicle) {
        return Reason::WrongTarget;
    }
    return kind.radius <= world.footprints.at(ladder).radius ? Reason::None : Reason::NoRoom;
}

void leadToLadder(Path& path, Entity pawn, const Destination& destination, const Ground& ground,
                  Navigation& navigation) {
    if (ground.world.passages.size() == 0) {
        return;
    }

    const Footprint& body = ground.world.footprints.at(pawn);
    const NavMesh& mesh = navigation.meshFor(ground.bodyOf(pawn));
    std::vector<Climb> climbs = climbsFor(pawn, {mesh, ground.space, body.radius, pawn}, ground);
    walkOnFrom({.head = body.at, .walked = 0}, climbs, mesh);

    // Dijkstra's search, over the ladders' far ends.
    const Vec2 goal = destination.footprintIn(ground.world).at;
    std::optional<double> shortest;
    for (Climb* climb = nearestOf(climbs);
         climb != nullptr && (!shortest || climb->walked < shortest); climb = nearestOf(climbs)) {
        climb->isSettled = true;

        const Route last = navigation.findRoute({climb->head, body.radius}, ground.waysOf(pawn),
                                                goal, destination.target);
        const double whole = *climb->walked + lengthAlong(last);
        if (!destination.isInReachOf({last.back(), body.radius}, ground.world, ground.space)) {
            walkOnFrom(*climb, climbs, mesh);
        } else if (!shortest || whole < *shortest) {
            shortest = whole;
            path.kind = PathKind::ToLadder;
            path.ladder = climb->first;

            // One that stands at the foot already keeps that as its waypoint.
            const Route& walk = climb->toFirst;
            path.waypoints.assign(walk.begin() + (walk.size() > 1 ? 1 : 0), walk.end());
        }
    }
}

}  // namespace cinderpath
