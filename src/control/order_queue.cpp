/// The part of `UserControl` that keeps the orders that wait their turn.
#include <algorithm>
#include <utility>

#include "control/user_control.h"

namespace cinderpath {

void UserControl::enqueue(const GiveOrder& command) const {
    const Entity actor = command.actor;
    const std::vector<GiveOrder>* waiting = queues.find(actor);

    // Mana and weapons may change while it waits, so they are asked about when it begins.
    if (const std::optional<ActionFailed> objection = lastingObjectionTo(command, catalog, world)) {
        turnDown(command, objection->result, objection->reason);
    } else if (waiting != nullptr && waiting->size() >= catalog.rules.waitingOrders) {
        turnDown(command, OrderResult::Refused, Reason::QueueFull);
    } else {
        queues.findOrAdd(actor).push_back(command);
        advanceQueues();
    }
}

void UserControl::endWaiting(Entity actor, OrderResult result) const {
    if (const std::vector<GiveOrder>* waiting = queues.find(actor)) {
        for (const GiveOrder& command : *waiting) {
            turnDown(command, result);
        }
        queues.erase(actor);
    }
}

/// Leaves every actor that has a queue with a running order, and no queue empty.
void UserControl::advanceQueues() const {
    std::vector<Entity> actors;
    for (const auto& [actor, waiting] : queues) {
        actors.push_back(actor);
    }

    for (const Entity actor : actors) {
        if (!world.isPresent(actor) || isFalling(actor, world)) {
            endWaiting(actor, OrderResult::Interrupted);
            continue;
        }

        endLapsedWaiting(actor);
        std::vector<GiveOrder>& waiting = queues.at(actor);
        while (!waiting.empty()) {
            giveWayIfEndless(actor);
            if (orders.contains(actor)) {
                break;
            }
            begin(waiting.front(), {});
            waiting.erase(waiting.begin());
        }

        setPassing(actor);
        if (waiting.empty()) {
            queues.erase(actor);
        }
    }
}

void UserControl::endLapsedWaiting(Entity actor) const {
    const auto hasLapsed = [this](const GiveOrder& command) {
        return command.target && !world.isPresent(command.target);
    };

    for (const GiveOrder& command : queues.at(actor)) {
        if (hasLapsed(command)) {
            turnDown(command, resultOfLosing(command.target, command.order));
        }
    }
    std::erase_if(queues.at(actor), hasLapsed);
}

/// Nothing could ever begin behind an order that lasts until it is replaced.
void UserControl::giveWayIfEndless(Entity actor) const {
    const Order* order = orders.find(actor);
    if (order == nullptr) {
        return;
    }

    const bool hasCaughtUp = order->kind == OrderKind::Follow && walkers.at(actor).hasArrived;
    const bool hasHadItsBlow = order->kind == OrderKind::Attack && order->hasBegunBlow &&
                               catalog[world.kindOf(order->target)].isPracticeTarget();
    if (order->kind == OrderKind::Walk) {
        end(actor, OrderResult::Replaced);
    } else if (hasCaughtUp || hasHadItsBlow) {
        end(actor, OrderResult::Done);
    }
}

/// A short last step onto each point of a route would show as a stutter.
void UserControl::setPassing(Entity actor) const {
    const Order* order = orders.find(actor);
    if (order == nullptr || order->kind != OrderKind::MoveTo) {
        return;
    }

    const std::vector<GiveOrder>& waiting = queues.at(actor);
    const bool walksOn = !waiting.empty() && waiting.front().order != OrderKind::Fire &&
                         waiting.front().order != OrderKind::Dodge;
    Destination& destination = walkers.at(actor).destination;
    if (std::exchange(destination.isPassedInStride, walksOn) == walksOn) {
        return;
    }

    const double radius = world.footprints.at(actor).radius;
    const double stride = catalog[world.bodyKindOf(actor)].pawn->speed * secondsPerTick;

    // One of its steps ends within half a stride. A long stride is cut short, as it is at a corner.
    const double nearness = walksOn && stride <= radius / 2 ? stride * 0.501 : 0;
    destination.reach.range = std::max(catalog.rules.arrivalTolerance, nearness) - radius;
}

/// Ends an order that never began.
void UserControl::turnDown(const GiveOrder& command, OrderResult result, Reason reason) const {
    endings.publish({command.actor, command.order, result, reason, command.target});
}

}  // namespace cinderpath
