#include "ui/wording.h"

#include <algorithm>

#include <fmt/core.h>

#include "ui/picking.h"

namespace cinderpath {
namespace {

std::optional<std::string> explain(Reason reason) {
    switch (reason) {
        case Reason::ShutDoor:
            return "A shut door or gate is in the way.";
        case Reason::Locked:
            return "The door is locked. Find its key.";
        case Reason::BagFull:
            return "Your bag is full. Drop something to make room.";
        case Reason::DoorwayOccupied:
            return "It cannot shut until the doorway is clear.";
        case Reason::NeedsLever:
            return "It will not move by hand. Find its lever.";
        case Reason::NoWeapon:
            return "You have no weapon.";
        case Reason::WrongTarget:
            return "You cannot do that.";
        case Reason::Unhurt:
            return "You are not hurt.";
        case Reason::NoUse:
            return "That is for keeping, not for using.";
        case Reason::NoMana:
            return "Not enough mana.";
        case Reason::QueueFull:
            return "No more orders can wait.";
        case Reason::Riding:
            return "Not while you are riding. Get off first.";
        case Reason::OutOfRange:
            return "That is out of range from here.";
        case Reason::CannotDodge:
            return "You cannot dodge now.";
        case Reason::Occupied:
            return "Someone is on it already.";
        case Reason::NoRoom:
            return "There is no room for you there.";
        case Reason::Dormant:
            return "It is only stone, for now.";
        case Reason::NoWall:
        case Reason::NoKicks:
        case Reason::None:
        case Reason::ActorGone:
            break;
    }
    return std::nullopt;
}

/// A reason that has more than one cause is put in terms of how the hero stands.
std::optional<std::string> explainByPosture(Reason reason, Posture posture) {
    if (reason == Reason::NoWeapon && posture == Posture::Riding) {
        return "It has no weapon. Drive into them.";
    }
    if (reason == Reason::CannotDodge && posture == Posture::Crouching) {
        return "You have no room to dodge.";
    }
    if (reason == Reason::CannotDodge &&
        (posture == Posture::Swimming || posture == Posture::Diving)) {
        return "You cannot dodge in deep water.";
    }
    return explain(reason);
}

std::optional<std::string> explain(const OrderEnded& ending, const World& world) {
    if (ending.reason != Reason::None) {
        const Pawn* pawn = world.pawns.find(ending.entity);
        return pawn != nullptr && !pawn->isHeld ? explainByPosture(ending.reason, pawn->posture)
                                                : explain(ending.reason);
    }

    switch (ending.result) {
        case OrderResult::Unreachable:
            return ending.target ? "There is no way to reach that."
                                 : "There is no way to get there.";
        case OrderResult::Blocked:
            return "Someone is blocking the way.";
        case OrderResult::TargetGone:
            return "Your target is gone.";
        default:
            return std::nullopt;
    }
}

std::string interactionVerb(Entity target, const Scene& scene) {
    const Fixtures& fixtures = scene.simulation.state().fixtures;
    if (const Door* door = fixtures.doors.find(target)) {
        return door->isOpen ? "Shut" : "Open";
    }
    if (isSign(target, scene)) {
        return "Read";
    }

    const Kind& kind = scene.kindOf(target);
    if (kind.isMount()) {
        return kind.pawn->speed > 0 ? "Ride" : "Operate";
    }
    if (kind.isPassage()) {
        return kind.fixture == Fixture::Ladder ? "Climb" : "Enter";
    }
    return fixtures.levers.contains(target) ? "Pull" : "Talk";
}

/// A map that is not among the places is called after its file.
std::string nameOfMap(const std::string& path, std::span<const Place> places) {
    const std::string file = path.substr(path.find_last_of("/\\") + 1);
    const auto place = std::ranges::find(places, file, &Place::map);
    if (place != places.end()) {
        return place->name.starts_with("The ") ? "the" + place->name.substr(3) : place->name;
    }

    std::string name = file.substr(0, file.rfind('.'));
    std::ranges::replace(name, '_', ' ');
    return name;
}

}  // namespace

std::optional<std::string> failureNotice(const Simulation& simulation) {
    const Entity hero = simulation.state().focus;
    for (const ItemRefused& refusal : simulation.bus().messages<ItemRefused>()) {
        if (refusal.entity == hero) {
            return explain(refusal.reason);
        }
    }

    for (const DismountRefused& refusal : simulation.bus().messages<DismountRefused>()) {
        if (refusal.entity == hero) {
            return "There is no room to get off here.";
        }
    }

    for (const OrderEnded& ending : simulation.bus().messages<OrderEnded>()) {
        if (std::optional<std::string> notice =
                ending.entity == hero ? explain(ending, simulation.world()) : std::nullopt) {
            return notice;
        }
    }
    return std::nullopt;
}

std::string_view kickRefusal(const Simulation& simulation) {
    for (const OrderEnded& ending : simulation.bus().messages<OrderEnded>()) {
        if (ending.entity == simulation.state().focus &&
            (ending.reason == Reason::NoWall || ending.reason == Reason::NoKicks)) {
            return ending.reason == Reason::NoWall ? "no wall" : "no kicks left";
        }
    }
    return {};
}

std::optional<std::string> newsNotice(const Simulation& simulation) {
    const State& state = simulation.state();
    const auto kindOf = [&](Entity entity) -> const Kind& {
        return simulation.catalog()[state.world.kindOf(entity)];
    };

    for (const PickedUp& pickUp : simulation.bus().messages<PickedUp>()) {
        const Kind& kind = kindOf(pickUp.target);
        if (pickUp.entity == state.focus && !kind.says.empty() && !kind.item->isGoal) {
            return kind.says;
        }
    }

    const std::span<const DoorMoved> moves = simulation.bus().messages<DoorMoved>();
    const auto outcome = [&]() -> std::string {
        return moves.empty() ? "Nothing seems to happen."
                             : fmt::format("{} {}.", kindOf(moves[0].entity).name,
                                           moves[0].isOpen ? "opened" : "shut");
    };
    for (const Switched& hit : simulation.bus().messages<Switched>()) {
        if (hit.source == state.focus) {
            return outcome();
        }
    }
    for (const Interacted& pull : simulation.bus().messages<Interacted>()) {
        if (pull.entity == state.focus && state.fixtures.levers.contains(pull.target)) {
            return outcome();
        }
    }
    return std::nullopt;
}

std::string_view promptOf(Entity prop, const Scene& scene) {
    const Lever* lever = scene.simulation.state().fixtures.levers.find(prop);
    return lever != nullptr && lever->isPulled ? "Thrown" : "Hit it";
}

std::string verbFor(const GiveOrder& order, const Scene& scene) {
    switch (order.order) {
        case OrderKind::PickUp:
            return "Pick up";
        case OrderKind::Follow:
            return "Follow";
        case OrderKind::Interact:
            return interactionVerb(order.target, scene);
        case OrderKind::MoveTo:
            return "Walk";
        default:
            return "Attack";
    }
}

std::string labelFor(const GiveOrder& order, const Scene& scene, const Level& level,
                     std::span<const Place> places) {
    const Kind& kind = scene.kindOf(order.target);
    if (order.order == OrderKind::Interact && kind.isPassage()) {
        const auto placement = std::ranges::find(
            level.placements, scene.world().identities.at(order.target).name, &Placement::name);
        if (placement != level.placements.end() && !placement->map.empty()) {
            return "To " + nameOfMap(placement->map, places);
        }
    }
    return verbFor(order, scene) + ": " + kind.name;
}

}  // namespace cinderpath
