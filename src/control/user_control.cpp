#include "control/user_control.h"

#include <vector>

namespace cinderpath {
namespace {

/// What a new order keeps of the walk that it replaces. With the path kept and mended, a held
/// button does not swap sides of a pillar; with the progress kept, more clicks do not hide a stall.
Walker carriedOver(const Walker* former, const GiveOrder& command) {
    if (former == nullptr || former->hasArrived || former->destination.target != command.target) {
        return {};
    }

    if (command.target || former->destination.point == command.point) {
        return *former;
    }
    return former->path.kind == PathKind::Direct ? Walker{.path = former->path} : Walker{};
}

}  // namespace

void UserControl::takeCommands(std::span<const Command> commands,
                               Writer<BagActionRequested> bagActions) const {
    for (const Command& command : commands) {
        if (const auto* order = std::get_if<GiveOrder>(&command)) {
            give(*order);
        } else if (const auto* stop = std::get_if<Stop>(&command)) {
            end(stop->actor, OrderResult::Replaced);
        } else if (const auto* use = std::get_if<UseBag>(&command)) {
            bagActions.publish({use->actor, use->action, use->slot});
        } else {
            world.entities.remove(std::get<Remove>(command).entity);
            endLapsedOrders();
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
    const Entity actor = command.actor;

    Walker walker = carriedOver(walkers.find(actor), command);
    end(actor, OrderResult::Replaced);

    if (const std::optional<ActionFailed> objection = objectionTo(command, catalog, world)) {
        endings.publish(
            {actor, command.order, objection->result, objection->reason, command.target});
        return;
    }

    const Order& order =
        orders.set(actor, {command.order, command.target, command.point, command.mode});
    if (order.kind != OrderKind::Fire) {
        walker.destination = destinationOf(order, actor, catalog, world);
        walkers.set(actor, std::move(walker));
    }
}

void UserControl::actOnArrivals(Reader<Arrived> arrivals, const CombatState& combat,
                                Writer<PickUpRequested> pickUps,
                                Writer<InteractionRequested> interactions,
                                Writer<AttackRequested> attacks) const {
    for (const Arrived& arrival : arrivals) {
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
        const bool wantsBlow =
            order.isEngaged || (order.kind == OrderKind::Fire && !order.hasBegunBlow);
        if (wantsBlow && combat.isReady(actor, world.now)) {
            order.hasBegunBlow = true;
            attacks.publish({.entity = actor,
                             .mode = modeOf(order, actor, catalog, world).mode,
                             .target = order.target,
                             .aim = order.point});
        }
    }
}

void UserControl::endOrders(Reader<ActionFailed> failures, Reader<Arrived> arrivals,
                            Reader<PickedUp> pickUps, Reader<Interacted> interactions,
                            Reader<Fired> shots) const {
    for (const ActionFailed& failure : failures) {
        end(failure.entity, failure.result, failure.reason);
    }
    for (const Arrived& arrival : arrivals) {
        endIfItIs(arrival.entity, OrderKind::MoveTo);
    }
    for (const PickedUp& pickUp : pickUps) {
        endIfItIs(pickUp.entity, OrderKind::PickUp);
    }
    for (const Interacted& interaction : interactions) {
        endIfItIs(interaction.entity, OrderKind::Interact);
    }
    for (const Fired& shot : shots) {
        if (const Order* order = orders.find(shot.entity); order && order->hasBegunBlow) {
            endIfItIs(shot.entity, OrderKind::Fire);
        }
    }
    endLapsedOrders();
}

/// Ends the orders whose actor or target has died or gone.
void UserControl::endLapsedOrders() const {
    std::vector<std::pair<Entity, OrderResult>> lapsed;
    for (const auto& [actor, order] : orders) {
        if (!world.isPresent(actor)) {
            lapsed.emplace_back(actor, OrderResult::Interrupted);
        } else if (order.target && !world.isPresent(order.target)) {
            const bool isKill =
                order.kind == OrderKind::Attack && world.corpses.contains(order.target);
            lapsed.emplace_back(actor, isKill ? OrderResult::Done : OrderResult::TargetGone);
        }
    }

    for (const auto& [actor, result] : lapsed) {
        end(actor, result);
    }
}

void UserControl::endIfItIs(Entity actor, OrderKind kind) const {
    if (const Order* order = orders.find(actor); order != nullptr && order->kind == kind) {
        end(actor, OrderResult::Done);
    }
}

void UserControl::end(Entity actor, OrderResult result, Reason reason) const {
    if (const Order* order = orders.find(actor)) {
        endings.publish({actor, order->kind, result, reason, order->target});
        orders.erase(actor);
        walkers.erase(actor);
    }
}

}  // namespace cinderpath
