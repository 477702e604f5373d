/// What an actor has been told to do, and what each kind of order needs in order to begin.
#pragma once

#include <optional>

#include "content/catalog.h"
#include "control/command.h"
#include "movement/walker.h"
#include "world/world.h"

namespace cinderpath {

struct Order {
    OrderKind kind{};
    Entity target;
    Vec2 point;
    std::uint8_t mode = 0;

    /// For `Attack`: from `Arrived` until the target is out of reach again.
    bool isEngaged = false;

    /// For `Fire`: its blow has begun, so the next `Fired` is its own and not an earlier order's.
    bool hasBegunBlow = false;
};

using Orders = Table<Order>;

constexpr bool takesTarget(OrderKind kind) {
    return kind != OrderKind::MoveTo && kind != OrderKind::Fire;
}

/// Why the order cannot begin, or nothing if it can.
std::optional<ActionFailed> objectionTo(const GiveOrder& order, const Catalog& catalog,
                                        const World& world);

/// The fire mode of the actor's present weapon that the order asks for.
ModeId modeOf(const Order& order, Entity actor, const Catalog& catalog, const World& world);

/// Where the actor must walk for the order. Not for `Fire`, which has no walk.
Destination destinationOf(const Order& order, Entity actor, const Catalog& catalog,
                          const World& world);

}  // namespace cinderpath
