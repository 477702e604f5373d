#include "control/user_control.h"

#include <optional>
#include <utility>

#include "combat/skills.h"
#include "movement/vehicles/handling.h"

namespace cinderpath {
namespace {

/// What a new order keeps of the walk that it replaces. With the path kept and mended, a held
/// button does not swap sides of a pillar; with the progress kept, more clicks do not hide a stall.
Walker carriedOver(const Walker* former, const GiveOrder& command) {
    if (former == nullptr || former->hasArrived || former->destination.target != command.target) {
        return {};
    }
    if (former->destination.direction || takesDirection(command.order)) {
        return {};
    }

    if (command.target || former->destination.point == command.point) {
        return *former;
    }
    return former->path.kind == PathKind::Direct ? Walker{.path = former->path} : Walker{};
}

bool usesSkill(OrderKind kind, std::uint8_t mode) {
    return isSkillMode(mode) && (kind == OrderKind::Attack || kind == OrderKind::Fire);
}

bool isBlowDue(Entity actor, const Order& order, const World& world, const CombatState& combat) {
    if (usesSkill(order.kind, order.mode)) {
        return (order.isEngaged || order.kind == OrderKind::Fire) && !order.hasBegunBlow &&
               isFreeForSkill(actor, world, combat);
    }
    if (order.isEngaged) {
        return combat.hasCooled(actor, world.now);
    }
    return order.kind == OrderKind::Fire && !order.hasBegunBlow && combat.isReady(actor, world.now);
}

}  // namespace

bool isFalling(Entity actor, const World& world) {
    const Pawn* pawn = world.pawns.find(actor);
    return pawn != nullptr && pawn->posture == Posture::Falling;
}

void UserControl::takeCommands(std::span<const Command> commands,
                               Writer<BagActionRequested> bagActions) const {
    for (const Command& command : commands) {
        if (const auto* order = std::get_if<GiveOrder>(&command)) {
            give(*order);
        } else if (const auto* stop = std::get_if<Stop>(&command)) {
            endAll(stop->actor, OrderResult::Replaced);
        } else if (const auto* dismount = std::get_if<Dismount>(&command)) {
            endAll(dismount->actor, OrderResult::Replaced);
        } else if (const auto* turn = std::get_if<Veer>(&command)) {
            veer(*turn);
        } else if (const auto* use = std::get_if<UseBag>(&command)) {
            bagActions.publish({use->actor, use->action, use->slot});
        } else if (const auto* removal = std::get_if<Remove>(&command)) {
            world.entities.remove(removal->entity);
            endLapsedOrders();
            advanceQueues();
        }
    }

    // A change of weapon changes the reach.
    for (const auto& [actor, order] : orders) {
        if (order.kind == OrderKind::Attack) {
            walkers.at(actor).destination = destinationOf(order, actor, catalog, world);
        }
    }
}

void UserControl::give(const GiveOrder& command) const {
    if (command.isQueued) {
        enqueue(command);
        return;
    }

    // A dodge that cannot be made costs nothing, so a player may try for a kick at any time.
    if (command.order == OrderKind::Dodge && !lastingObjectionTo(command, catalog, world)) {
        if (const std::optional<Reason> objection = objectionToDodge(command.actor)) {
            turnDown(command, OrderResult::Refused, *objection);
            return;
        }
    }

    // Nor does a skill that cannot be used.
    if (usesSkill(command.order, command.mode)) {
        if (const std::optional<ActionFailed> objection = objectionTo(command, catalog, world)) {
            turnDown(command, objection->result, objection->reason);
            return;
        }
    }

    Walker walker = carriedOver(walkers.find(command.actor), command);
    endAll(command.actor, OrderResult::Replaced);
    begin(command, std::move(walker));
}

void UserControl::begin(const GiveOrder& command, Walker walker) const {
    if (const std::optional<ActionFailed> objection = objectionTo(command, catalog, world)) {
        turnDown(command, objection->result, objection->reason);
        return;
    }

    const Order& order = orders.set(command.actor, orderOf(command));
    const bool stands = order.kind == OrderKind::Dodge ||
                        (order.kind == OrderKind::Fire && order.direction == Vec2{});
    if (!stands) {
        walker.destination = destinationOf(order, command.actor, catalog, world);
        walkers.set(command.actor, std::move(walker));
    }
}

void UserControl::veer(const Veer& command) const {
    Order* order = orders.find(command.actor);
    if (order != nullptr && takesDirection(order->kind)) {
        order->direction = command.direction;
        walkers.set(command.actor,
                    {.destination = destinationOf(*order, command.actor, catalog, world)});
    }
}

void UserControl::actOnArrivals(Reader<Arrived> arrivals, const CombatState& combat,
                                Writer<PickUpRequested> pickUps,
                                Writer<InteractionRequested> interactions,
                                Writer<AttackRequested> attacks) const {
    for (const Arrived& arrival : arrivals) {
        if (isFalling(arrival.entity, world)) {
            continue;  // it was in reach until this tick's step took it over a brink
        }

        Order& order = orders.at(arrival.entity);
        if (order.kind == OrderKind::PickUp) {
            pickUps.publish({.entity = arrival.entity, .target = arrival.target});
        } else if (order.kind == OrderKind::Interact) {
            interactions.publish({.entity = arrival.entity, .target = arrival.target});
        } else if (order.kind == OrderKind::Attack) {
            order.isEngaged = true;
        }
    }
    requestBlows(combat, attacks);
}

/// An attacker strikes from its arrival for as long as it stays in reach.
void UserControl::requestBlows(const CombatState& combat, Writer<AttackRequested> attacks) const {
    for (auto& [actor, order] : orders) {
        order.isEngaged = order.isEngaged && walkers.at(actor).hasArrived;
        if (!world.pawns.at(actor).canStrike()) {
            order.hasBegunBlow = false;  // it has lost the blow, and begins again when it is free
            continue;
        }

        if (!isTrainedOnAim(actor, order)) {
            continue;
        }

        if (isBlowDue(actor, order, world, combat)) {
            order.hasBegunBlow = true;
            attacks.publish({.entity = actor,
                             .mode = isSkillMode(order.mode)
                                         ? order.mode
                                         : modeOf(order, actor, catalog, world).mode,
                             .target = order.target,
                             .aim = order.point,
                             .repeats = order.isEngaged});
        }
    }
}

/// A rider strikes only once its vehicle has come round, and one that rams strikes no blows.
bool UserControl::isTrainedOnAim(Entity actor, const Order& order) const {
    if (isSkillMode(order.mode) || (!order.isEngaged && order.kind != OrderKind::Fire)) {
        return true;
    }
    return world.pawns.at(actor).weapon &&
           bringToBear(actor, order.target ? world.positionOf(order.target) : order.point, catalog,
                       world);
}

}  // namespace cinderpath
