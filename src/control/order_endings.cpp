/// The part of `UserControl` that ends orders, and says how each ended.
#include <algorithm>
#include <utility>
#include <vector>

#include "control/user_control.h"

namespace cinderpath {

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
            endIfItIs(shot.entity, isSkillMode(order->mode) ? order->kind : OrderKind::Fire);
        }
    }
    endLapsedOrders();
    advanceQueues();
}

void UserControl::endAttacksOnSwitches(Reader<Damaged> hits, Reader<Switched> switches) const {
    for (const Damaged& hit : hits) {
        const Order* order = orders.find(hit.source);
        if (order != nullptr && order->kind == OrderKind::Attack && order->target == hit.entity &&
            catalog[world.kindOf(hit.entity)].fixture == Fixture::Lever) {
            const bool isPulled = std::ranges::count(switches, hit.entity, &Switched::entity) > 0;
            end(hit.source, isPulled ? OrderResult::Done : OrderResult::Refused);
        }
    }
}

void UserControl::interrupt(Entity actor) const {
    endAll(actor, OrderResult::Interrupted);
}

void UserControl::endOrdersOfDeparted(Reader<Departed> departures) const {
    for (const Departed& departure : departures) {
        interrupt(departure.entity);
    }

    std::vector<Entity> pursuers;
    for (const auto& [actor, order] : orders) {
        if (order.target && std::ranges::count(departures, order.target, &Departed::entity) > 0) {
            pursuers.push_back(actor);
        }
    }
    for (const Entity pursuer : pursuers) {
        end(pursuer, OrderResult::TargetGone);
        interrupt(pursuer);
    }
}

/// Ends the orders whose actor or target has died or gone, or whose actor falls.
void UserControl::endLapsedOrders() const {
    std::vector<std::pair<Entity, OrderResult>> lapsed;
    for (const auto& [actor, order] : orders) {
        if (!world.isPresent(actor) || isFalling(actor, world)) {
            lapsed.emplace_back(actor, OrderResult::Interrupted);
        } else if (order.target && !world.isPresent(order.target)) {
            lapsed.emplace_back(actor, resultOfLosing(order.target, order.kind));
        } else if (order.kind == OrderKind::Attack && world.riders.contains(order.target)) {
            lapsed.emplace_back(actor, OrderResult::TargetGone);  // it has no body to hit
        }
    }

    for (const auto& [actor, result] : lapsed) {
        end(actor, result);
    }
}

OrderResult UserControl::resultOfLosing(Entity target, OrderKind kind) const {
    const bool isKill = kind == OrderKind::Attack && world.corpses.contains(target);
    return isKill ? OrderResult::Done : OrderResult::TargetGone;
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

void UserControl::endAll(Entity actor, OrderResult result) const {
    end(actor, result);
    endWaiting(actor, result);
}

}  // namespace cinderpath
