#include "interaction/interactions.h"

#include <algorithm>
#include <array>

#include "physics/reach.h"
#include "world/belongings.h"

namespace cinderpath {

void Interactions::run(Reader<InteractionRequested> requests) const {
    const Reach reach{.range = catalog.rules.handReach};
    for (const auto& [actor, target] : requests) {
        const Kind& kind = catalog[world.kindOf(target)];
        if (world.isPresent(target) && (kind.isMount() || kind.isPassage())) {
            continue;  // what moves the actor is the business of `Riding` and `Passages`
        }

        if (!world.isPresent(target)) {
            failures.publish({actor, OrderResult::TargetGone});
        } else if (!isInReach(space, world.footprints.at(actor), world.footprints.at(target), reach,
                              target)) {
            continue;  // it got away during this tick's step, and the walk resumes
        } else if (const Reason refusal = operate(target, actor); refusal != Reason::None) {
            failures.publish({actor, OrderResult::Refused, refusal});
        } else {
            interactions.publish({.entity = actor, .target = target});
        }
    }
}

void Interactions::pullSwitches(Reader<Damaged> hits, Writer<Switched> switches) const {
    for (const Damaged& hit : hits) {
        Lever* lever = fixtures.levers.find(hit.entity);
        if (lever != nullptr && world.now >= lever->restsUntil &&
            operate(hit.entity, hit.source) == Reason::None) {
            lever->restsUntil = world.now + catalog.rules.switchRest;
            switches.publish({.entity = hit.entity, .source = hit.source});
        }
    }
}

void Interactions::open(std::span<const Entity> doors) const {
    moveDoors(doors, true);
}

Reason Interactions::operate(Entity target, Entity actor) const {
    switch (catalog[world.kindOf(target)].fixture) {
        case Fixture::Door:
            return tryDoor(target, actor);

        case Fixture::Gate:
            return Reason::NeedsLever;

        case Fixture::Lever: {
            Lever& lever = fixtures.levers.at(target);
            const bool isAnyShut = std::ranges::any_of(lever.doors, [this](Entity door) {
                return world.isPresent(door) && !fixtures.doors.at(door).isOpen;
            });
            const Reason refusal = moveDoors(lever.doors, isAnyShut);
            if (refusal == Reason::None) {
                lever.isPulled = !lever.isPulled || catalog[world.kindOf(target)].hasLid;
            }
            return refusal;
        }

        case Fixture::Ladder:
        case Fixture::Portal:
        case Fixture::Waystone:
        case Fixture::Stash:
        case Fixture::Checkpoint:
        case Fixture::None:
            break;
    }
    return Reason::None;  // a pawn, which is spoken to
}

Reason Interactions::tryDoor(Entity door, Entity actor) const {
    if (const std::optional<KindId> key = fixtures.doors.at(door).key) {
        if (!carries(actor, *key, catalog, world)) {
            return Reason::Locked;
        }
        unlocks.publish({.entity = actor, .target = door, .key = *key});
    }
    return moveDoors(std::array{door}, !fixtures.doors.at(door).isOpen);
}

/// Whatever opens a door unlocks it for good, so that nobody can shut themselves in.
Reason Interactions::moveDoors(std::span<const Entity> doors, bool isToOpen) const {
    std::vector<Entity> moving(doors.begin(), doors.end());
    std::erase_if(moving, [&](Entity door) {
        return !world.isPresent(door) || fixtures.doors.at(door).isOpen == isToOpen;
    });

    if (!isToOpen &&
        std::ranges::any_of(moving, [this](Entity door) { return isDoorwayOccupied(door); })) {
        return Reason::DoorwayOccupied;
    }

    for (const Entity door : moving) {
        fixtures.doors.at(door) = {.isOpen = isToOpen};
        doorMoves.publish({.entity = door, .isOpen = isToOpen});
    }
    return Reason::None;
}

bool Interactions::isDoorwayOccupied(Entity door) const {
    // Brushing against the door's frame does not count.
    constexpr double leastOverlap = 1e-3;

    const Footprint& doorway = world.footprints.at(door);
    return std::ranges::any_of(world.footprints, [&](const auto& row) {
        return gapBetween(row.component, doorway) < -leastOverlap && world.isPresent(row.entity) &&
               catalog[world.kindOf(row.entity)].fixture == Fixture::None;
    });
}

}  // namespace cinderpath
