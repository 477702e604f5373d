/// The head of the movement chain. It turns commands into orders, arrivals into acts, and the
/// tick's facts into results. Nothing else publishes `OrderEnded`.
#pragma once

#include <span>

#include "combat/combat_state.h"
#include "control/order.h"
#include "core/channel.h"

namespace cinderpath {

struct UserControl {
    const Catalog& catalog;
    World& world;
    Orders& orders;
    Walkers& walkers;
    Writer<OrderEnded> endings;

    /// Validates the commands in turn, and leaves every order with a present actor and target.
    void takeCommands(std::span<const Command> commands,
                      Writer<BagActionRequested> bagActions) const;

    /// The only step at which the walking orders differ.
    void actOnArrivals(Reader<Arrived> arrivals, const CombatState& combat,
                       Writer<PickUpRequested> pickUps, Writer<InteractionRequested> interactions,
                       Writer<AttackRequested> attacks) const;

    /// An order ends once, by the first of these that concerns it.
    void endOrders(Reader<ActionFailed> failures, Reader<Arrived> arrivals,
                   Reader<PickedUp> pickUps, Reader<Interacted> interactions,
                   Reader<Fired> shots) const;

private:
    void give(const GiveOrder& command) const;
    void requestBlows(const CombatState& combat, Writer<AttackRequested> attacks) const;
    void endLapsedOrders() const;
    void endIfItIs(Entity actor, OrderKind kind) const;
    void end(Entity actor, OrderResult result, Reason reason = Reason::None) const;
};

}  // namespace cinderpath
