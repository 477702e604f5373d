/// All that can be asked of the simulation. The player, the AI and a scenario send the same ones.
#pragma once

#include <cstdint>
#include <variant>

#include "world/decision.h"
#include "world/messages.h"

namespace cinderpath {

/// Replaces whatever orders the actor has, unless it is queued.
struct GiveOrder {
    Entity actor;
    OrderKind order{};

    /// For `PickUp`, `Attack`, `Follow` and `Interact`.
    Entity target;

    /// For `MoveTo`, `Fire` and `Dodge`.
    Vec2 point;

    /// For `Attack` and `Fire`: 0 for the first fire mode, 1 for the second. A weapon with only
    /// one uses it for both. From `firstSkillMode` on, it is a slot of the actor's skill bar.
    std::uint8_t mode = 0;

    /// For `Walk`, and for a `Fire` on the move. Its length, up to 1, is the share of full speed.
    Vec2 direction;

    /// It waits until the actor's earlier orders have ended.
    bool isQueued = false;

    /// For a `Dodge` that turns out to be a wall kick.
    KickStyle kick{};

    friend bool operator==(const GiveOrder&, const GiveOrder&) = default;
};

/// Changes the direction of the actor's `Walk` or `Fire`, which goes on as the same order. It does
/// nothing to any other.
struct Veer {
    Entity actor;
    Vec2 direction;

    friend bool operator==(const Veer&, const Veer&) = default;
};

/// Ends the actor's order and those that wait behind it.
struct Stop {
    Entity actor;

    friend bool operator==(const Stop&, const Stop&) = default;
};

/// Instant: it leaves the order alone.
struct UseBag {
    Entity actor;
    BagAction action{};
    std::size_t slot = 0;

    friend bool operator==(const UseBag&, const UseBag&) = default;
};

/// Instant: the shots that the actor guides turn toward the point, until it gives another.
struct SteerShot {
    Entity actor;
    Vec2 point;

    friend bool operator==(const SteerShot&, const SteerShot&) = default;
};

/// Instant: the shots that the actor guides detonate where they are.
struct BurstShot {
    Entity actor;

    friend bool operator==(const BurstShot&, const BurstShot&) = default;
};

/// Instant: it holds until the next.
struct SetStance {
    Entity actor;
    Stance stance{};

    friend bool operator==(const SetStance&, const SetStance&) = default;
};

/// Instant.
struct RaiseShield {
    Entity actor;

    friend bool operator==(const RaiseShield&, const RaiseShield&) = default;
};

/// Ends the actor's orders, and puts it down beside its vehicle.
struct Dismount {
    Entity actor;

    friend bool operator==(const Dismount&, const Dismount&) = default;
};

/// Instant: a noise where the actor stands.
struct MakeNoise {
    Entity actor;
    double loudness = 0;

    friend bool operator==(const MakeNoise&, const MakeNoise&) = default;
};

/// Instant: an idle actor turns toward the point.
struct TurnTo {
    Entity actor;
    Vec2 point;

    friend bool operator==(const TurnTo&, const TurnTo&) = default;
};

/// Instant. It does nothing unless the actor is a hero with a career.
struct Decide {
    Entity actor;
    Decision decision;

    friend bool operator==(const Decide&, const Decide&) = default;
};

/// Makes something vanish. Only scenarios send it.
struct Remove {
    Entity entity;

    friend bool operator==(const Remove&, const Remove&) = default;
};

using Command = std::variant<GiveOrder, Stop, UseBag, SteerShot, BurstShot, Remove, Veer, SetStance,
                             RaiseShield, Dismount, MakeNoise, TurnTo, Decide>;

}  // namespace cinderpath
