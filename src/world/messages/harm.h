/// Messages of damage, healing, statuses and death.
#pragma once

#include <cstdint>
#include <optional>

#include "content/harm.h"
#include "core/entity.h"
#include "core/vec2.h"
#include "world/messages/shots.h"

namespace cinderpath {

enum class DamageCause : std::uint8_t { Hit, Blast, Burning, Ram, Fall, Thorns };

struct DamageRequested {
    Entity entity;  ///< the victim
    Entity source;  ///< the instigator
    double amount = 0;

    /// The velocity that it gives a body of standard mass.
    Vec2 momentum;

    DamageType type{};
    DamageCause cause{};
    StatusTimes inflicts{};

    /// The way that it was going: a unit vector, or zero.
    Vec2 direction;

    /// None for harm that no blow did.
    std::optional<ModeId> mode;
};

struct Damaged {
    Entity entity;
    Entity source;      ///< it may have gone
    double amount = 0;  ///< after resistance, and less what a shield took
    DamageType type{};
    DamageCause cause{};

    double absorbed = 0;

    /// The victim was unaware, and took more for it.
    bool isSneakAttack = false;

    /// As in its `Wound`.
    BodyPart part{};
    Vec2 direction;

    bool isCritical = false;
};

struct Healed {
    Entity entity;
    Entity source;
    double amount = 0;
};

/// With a strength, a new shield takes the place of any that the pawn has.
struct ShieldRequested {
    Entity entity;
    double strength = 0;
};

struct ShieldRaised {
    Entity entity;
};

struct ShieldBroke {
    Entity entity;
};

/// A status has begun, or been renewed.
struct Afflicted {
    Entity entity;
    Entity source;
    Status status{};
    Ticks until = 0;  ///< its last tick
};

/// A status has worn off. Death ends them all with no such word.
struct Recovered {
    Entity entity;
    Status status{};
};

struct Died {
    Entity entity;
    Entity source;
};

/// By the blow that killed.
struct Severed {
    Entity entity;
    BodyPart part{};
    Vec2 direction;
};

/// A corpse, by damage beyond its death.
struct CorpseBurst {
    Entity entity;
    Entity source;
    Vec2 direction;
};

}  // namespace cinderpath
