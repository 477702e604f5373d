#include "movement/crowd/gathering.h"

#include <optional>
#include <utility>
#include <vector>

#include "movement/crowd/party.h"
#include "movement/crowd/places.h"
#include "movement/crowd/taken_point.h"

namespace cinderpath {
namespace {

/// One that waits looks for a place no more often than this.
constexpr Ticks placeSearchInterval = 6;

/// Those with no place keep this many of their own widths out of reach, clear of the lane.
constexpr double standOffWidths = 2.5;

/// A walker stops within the first of one that waits, and goes on beyond the second, in tiles.
constexpr double stoppingGap = 0.3;
constexpr double resumingGap = 0.5;

/// One party's turn, nearest first. Each waits only for those before it, so never in a circle.
class Surrounding {
public:
    Surrounding(const Gathering& gathering, const Party& party, Walkers& walkers)
        : gathering_(gathering), ground_(gathering.ground), walkers_(walkers) {
        for (const Entity entity : party) {
            noteClaim(entity);
        }
    }

    void decide(Entity entity, Wait before) {
        Walker& walker = walkers_.at(entity);
        if (isOnItsWayToAPlace(walker) && (isHeldUp(walker) || before == Wait::InThrong)) {
            walker.path = {};  // the place is better left to one that can get there
        }
        if (walker.path.waypoints.empty() || isOnItsWayToAPlace(walker)) {
            return;
        }

        const bool isDue = (ground_.world.now + entity.index) % placeSearchInterval == 0;
        const bool isNear = isWithin(entity, ground_.catalog.rules.surroundDistance);
        if (isNear && (before == Wait::None ? !isHeldUp(walker) : isDue) && takePlace(entity)) {
            walker.wait = Wait::None;
            return;
        }

        // Whoever has no place to wait for is in an ordinary queue, which has an end.
        const Destination& destination = walker.destination;
        if (before == Wait::InThrong || !destination.isLasting ||
            (!destination.leash && taken_.empty())) {
            return;
        }

        walker.wait = mustStandOff(entity) ? waitOutsideRing(entity) : waitInCrowd(entity, before);
        if (walker.wait != Wait::None && !destination.leash && !isAnyInPlace_) {
            walker.wait = Wait::InDoubt;
        }
    }

private:
    static bool isOnItsWayToAPlace(const Walker& walker) {
        return walker.path.kind == PathKind::ToPlace || walker.path.kind == PathKind::WayRound;
    }

    bool isHeldUp(const Walker& walker) const {
        return walker.progress.isHeldUp(ground_.catalog.rules.stallTime);
    }

    void noteClaim(Entity entity) {
        const Walker& walker = walkers_.at(entity);
        const Footprint& body = ground_.world.footprints.at(entity);
        arrivedCount_ += walker.hasArrived ? 1 : 0;
        if (walker.destination.leash) {
            return;
        }

        if (walker.hasArrived) {
            taken_.push_back(body);
            isAnyInPlace_ = true;
        } else if (isOnItsWayToAPlace(walker)) {
            taken_.push_back({walker.path.waypoints.back(), body.radius});
            isAnyOnItsWay_ = true;
        }
    }

    /// Whether it has a straight walk of no more than `walk` to come into reach. Followers trail
    /// behind their leader and do not surround it.
    bool isWithin(Entity entity, double walk) const {
        const Walker& walker = walkers_.at(entity);
        const Destination& destination = walker.destination;
        const double gap =
            gapBetween(ground_.world.footprints.at(entity), destination.footprintIn(ground_.world));
        return !destination.leash && walker.path.kind == PathKind::Direct &&
               walker.path.waypoints.size() == 1 && gap <= destination.reach.range + walk;
    }

    const NavMesh& meshOf(Entity entity) const {
        return gathering_.navigation.meshFor(ground_.bodyOf(entity));
    }

    bool takePlace(Entity entity) {
        Walker& walker = walkers_.at(entity);
        std::optional<std::vector<Vec2>> waypoints =
            routeToPlace(entity, walkers_, taken_, ground_, meshOf(entity));
        if (!waypoints) {
            return false;
        }

        walker.path.kind = PathKind::ToPlace;
        walker.path.waypoints = std::move(*waypoints);
        noteClaim(entity);
        gathering_.pathChanges.publish({.entity = entity, .change = PathChange::Mended});
        return true;
    }

    bool mustStandOff(Entity entity) const {
        const double width = 2 * ground_.world.footprints.at(entity).radius;
        return !walkers_.at(entity).destination.leavesRoom() &&
               isWithin(entity, standOffWidths * width);
    }

    Wait waitOutsideRing(Entity entity) const {
        const bool isAllSpokenFor =
            isAnyOnItsWay_ || isRingFull(entity, walkers_, taken_, ground_, meshOf(entity));
        return isAllSpokenFor ? Wait::Behind : Wait::InFront;
    }

    /// A walker goes on round those that wait for as long as it gets on. If it stopped at the first
    /// touch, a stream would freeze all the way back to the doorway that it came through.
    Wait waitInCrowd(Entity entity, Wait before) const {
        const Walker& walker = walkers_.at(entity);
        const bool isGettingOn = before == Wait::None && !isHeldUp(walker);
        if (isGettingOn && hasRoomForMore(entity)) {
            return Wait::None;
        }

        const Footprint& body = ground_.world.footprints.at(entity);
        const Vec2 heading = directionOf(walker.path.waypoints.front() - body.at);
        const double gap = before == Wait::None ? stoppingGap : resumingGap;

        Wait wait = Wait::None;
        for (const Entity other : ground_.space.bodiesNear(body.at, body.radius + gap)) {
            const Walker* ahead = walkers_.find(other);
            if (ahead == nullptr || ahead->destination.target != walker.destination.target ||
                dot(ground_.world.positionOf(other) - body.at, heading) <= 0) {
                continue;
            }

            const bool isPassable = ahead->yields() && ground_.world.areAllies(entity, other);
            if (ahead->hasArrived && (isPassable ? !hasRoomForMore(entity) : !isGettingOn)) {
                return Wait::InFront;
            }
            if (ahead->wait != Wait::None && ahead->wait != Wait::InThrong && !isGettingOn) {
                wait = Wait::Behind;
            }
        }
        return wait;
    }

    /// Whether one more may pass through the allies that have arrived. As many followers may as
    /// would ring their leader, and as many others as would fill a corridor to their target.
    bool hasRoomForMore(Entity entity) const {
        const Destination& destination = walkers_.at(entity).destination;
        const double file =
            destination.reach.range / (2 * ground_.world.footprints.at(entity).radius);
        return !destination.leavesRoom() ||
               arrivedCount_ < (destination.leash ? wholeTurn * file : file);
    }

    const Gathering& gathering_;
    const Ground& ground_;
    Walkers& walkers_;

    /// Where those with a place stand, or will.
    std::vector<Footprint> taken_;
    int arrivedCount_ = 0;
    bool isAnyInPlace_ = false;
    bool isAnyOnItsWay_ = false;
};

}  // namespace

void Gathering::run(Walkers& walkers) const {
    // Those in a throng keep their wait, unless they are near enough to be given another.
    Table<Wait> waiting;
    for (auto& [entity, walker] : walkers) {
        if (walker.wait != Wait::None) {
            waiting.set(entity, walker.wait);
            walker.wait = walker.wait == Wait::InThrong ? walker.wait : Wait::None;
        }
    }

    for (const Party& party : partiesOf(walkers, ground)) {
        const Entity target = walkers.at(party.front()).destination.target;
        const Pawn* pawn = ground.world.pawns.find(target);

        // A target on the move is simply chased: a place beside it would be out of date at once.
        if (!target) {
            waitForTakenPoint(party, ground, walkers);
        } else if (party.size() > 1 && pawn != nullptr && pawn->velocity == Vec2{}) {
            Surrounding surrounding(*this, party, walkers);
            for (const Entity entity : party) {
                const Wait* before = waiting.find(entity);
                surrounding.decide(entity, before != nullptr ? *before : Wait::None);
            }
        }
    }
}

}  // namespace cinderpath
