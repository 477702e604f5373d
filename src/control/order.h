/// What an actor has been told to do, and what each kind of order needs in order to begin.
#pragma once

#include <optional>
#include <vector>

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
    Vec2 direction;
    bool wasQueued = false;
    KickStyle kick{};

    /// For `Attack`: from `Arrived` until the target is out of reach again.
    bool isEngaged = false;

    /// For `Fire`: its blow has begun, so the next `Fired` is its own and not an earlier order's.
    bool hasBegunBlow = false;

    /// For `Dodge`: its leap has begun, so the next `Landed` is its own.
    bool hasLeapt = false;
};

using Orders = Table<Order>;

/// The orders that wait, next first. Between ticks no row is empty, and each has a running order.
using OrderQueues = Table<std::vector<GiveOrder>>;

constexpr bool takesPoint(OrderKind kind) {
    return kind == OrderKind::MoveTo || kind == OrderKind::Fire || kind == OrderKind::Dodge;
}

constexpr bool takesDirection(OrderKind kind) {
    return kind == OrderKind::Walk || kind == OrderKind::Fire;
}

constexpr bool takesTarget(OrderKind kind) {
    return !takesPoint(kind) && kind != OrderKind::Walk;
}

/// It lasts until something takes its place.
constexpr bool isEndless(OrderKind kind) {
    return kind == OrderKind::Follow || kind == OrderKind::Walk;
}

/// The order as it is when it begins.
Order orderOf(const GiveOrder& command);

/// Why the order can never begin, however long it waits.
std::optional<ActionFailed> lastingObjectionTo(const GiveOrder& order, const Catalog& catalog,
                                               const World& world);

/// Why the order cannot begin, or nothing if it can.
std::optional<ActionFailed> objectionTo(const GiveOrder& order, const Catalog& catalog,
                                        const World& world);

/// The fire mode of the actor's present weapon that the order asks for.
ModeId modeOf(const Order& order, Entity actor, const Catalog& catalog, const World& world);

/// Where the actor must walk for the order.
Destination destinationOf(const Order& order, Entity actor, const Catalog& catalog,
                          const World& world);

}  // namespace cinderpath
