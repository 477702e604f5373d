#include "ui/wording.h"

#include <fmt/core.h>

#include "ui/picking.h"

namespace cinderpath {
namespace {

std::optional<std::string> explain(Reason reason) {
    switch (reason) {
        case Reason::ShutDoor:
            return "A shut door or gate is in the way.";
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
        case Reason::NoWall:
        case Reason::NoKicks:
        case Reason::Occupied:
        case Reason::NoRoom:
        case Reason::Dormant:
        case Reason::None:
        case Reason::ActorGone:
            break;
    }
    return std::nullopt;
}

std::optional<std::string> explain(const OrderEnded& ending) {
    if (ending.reason != Reason::None) {
        return explain(ending.reason);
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
    return fixtures.levers.contains(target) ? "Pull" : "Talk";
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
                ending.entity == hero ? explain(ending) : std::nullopt) {
            return notice;
        }
    }
    return std::nullopt;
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

}  // namespace cinderpath
