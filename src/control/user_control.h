/// The head of the movement chain. It turns commands into orders, arrivals into acts, and the
/// tick's facts into results. Nothing else publishes `OrderEnded`.
#pragma once

#include <span>

#include "combat/combat_state.h"
#include "control/order.h"
#include "core/channel.h"

namespace cinderpath {

/// Down a pit, which ends its orders and bars new ones.
bool isFalling(Entity actor, const World& world);

struct UserControl {
    const Catalog& catalog;
    World& world;
    Orders& orders;
    OrderQueues& queues;
    Walkers& walkers;
    Writer<OrderEnded> endings;
    const Space& space;

    /// Validates the commands in turn, and leaves every order with a present actor and target.
    void takeCommands(std::span<const Command> commands,
                      Writer<BagActionRequested> bagActions) const;

    /// Asks for the leap of each dodge whose time has come.
    void requestLeaps(Writer<LeapRequested> leaps, Writer<ActionFailed> failures) const;

    /// Before `endOrders`.
    void endDodges(Reader<Landed> landings) const;

    /// The only step at which the walking orders differ.
    void actOnArrivals(Reader<Arrived> arrivals, const CombatState& combat,
                       Writer<PickUpRequested> pickUps, Writer<InteractionRequested> interactions,
                       Writer<AttackRequested> attacks) const;

    /// An order ends once, by the first of these that concerns it. The next in its queue then
    /// begins, so no tick is lost between the two.
    void endOrders(Reader<ActionFailed> failures, Reader<Arrived> arrivals,
                   Reader<PickedUp> pickUps, Reader<Interacted> interactions,
                   Reader<Fired> shots) const;

    /// A switch never dies, and a second hit would undo the first. A hit that does not pull it is
    /// refused.
    void endAttacksOnSwitches(Reader<Damaged> hits, Reader<Switched> switches) const;

    /// Ends the actor's order and those that wait, for a cause that is none of its doing.
    void interrupt(Entity actor) const;

    /// Leaves no order with an actor or a target that is about to leave the map.
    void endOrdersOfDeparted(Reader<Departed> departures) const;

private:
    void give(const GiveOrder& command) const;
    void begin(const GiveOrder& command, Walker walker) const;
    void veer(const Veer& command) const;
    void requestBlows(const CombatState& combat, Writer<AttackRequested> attacks) const;
    bool isTrainedOnAim(Entity actor, const Order& order) const;

    // The endings, in `order_endings.cpp`.
    void endLapsedOrders() const;
    void endIfItIs(Entity actor, OrderKind kind) const;
    void end(Entity actor, OrderResult result, Reason reason = Reason::None) const;

    /// Its order, and those that wait behind it.
    void endAll(Entity actor, OrderResult result) const;

    /// The result of an order whose target is no longer there.
    OrderResult resultOfLosing(Entity target, OrderKind kind) const;

    /// Why the actor cannot leap or kick now, its cooldown aside. It is in `dodge_orders.cpp`.
    std::optional<Reason> objectionToDodge(Entity actor) const;

    // The queues, in `order_queue.cpp`.
    void enqueue(const GiveOrder& command) const;
    void endWaiting(Entity actor, OrderResult result) const;
    void advanceQueues() const;
    void endLapsedWaiting(Entity actor) const;
    void giveWayIfEndless(Entity actor) const;
    void setPassing(Entity actor) const;
    void turnDown(const GiveOrder& command, OrderResult result, Reason reason = Reason::None) const;
};

}  // namespace cinderpath
