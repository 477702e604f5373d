/// The rows that only some pawns have, or that a pawn has only for a time.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "content/harm.h"
#include "content/ids.h"
#include "content/mind.h"
#include "core/entity.h"
#include "core/ticks.h"
#include "core/vec2.h"

namespace cinderpath {

/// The status effects of one pawn. The row goes when the pawn dies.
struct Afflictions {
    /// The last tick of each, in the order of `Status`, or nothing for one that it does not have.
    std::array<std::optional<Ticks>, statusNames.size()> until;

    /// Who lit it, which may have gone since, and when it is next hurt.
    Entity burner;
    Ticks burnsAt = 0;

    Ticks stunnableAt = 0;

    bool has(Status status) const { return until.at(static_cast<std::size_t>(status)).has_value(); }
};

/// From take-off to landing. A wall kick begins it anew.
struct Leap {
    /// A unit vector, which a wall in the way does not change.
    Vec2 direction;

    Ticks beganAt = 0;
    Ticks landsAt = 0;
    int kicksLeft = 0;
};

/// In seconds under water.
struct Breath {
    double current = 0;
    double full = 0;

    /// It ran out, so the pawn cannot dive again until all of it is back.
    bool isSpent = false;
};

/// A pawn with no row is always calm, and is never taken unawares.
struct Alertness {
    /// From -1, fast asleep, through 0 to 1.
    double level = 0;

    Wariness wariness = Wariness::Calm;
};

/// It takes damage in place of health, once it is raised. The row goes when it is used up.
struct Shield {
    double current = 0;
    double full = 0;
    bool isRaised = false;
};

/// The rider has the body. The vehicle has none meanwhile, and is carried along.
struct Ride {
    Entity vehicle;

    /// Which way the vehicle points, and how fast it rolls in tiles a second.
    Vec2 heading{0, 1};
    double speed = 0;

    /// What the rider held before it got on.
    std::optional<WeaponId> ownWeapon;

    /// What it has run into and not yet come away from. `Entity{}` stands for any wall.
    std::vector<Entity> touching;

    /// While it backs off for a run-up: the tick on which it charges.
    std::optional<Ticks> chargesAt;
};

/// A ladder or a portal.
struct Passage {
    /// None for a portal to another map.
    Entity otherEnd;
};

struct Speech {
    std::string text;
    Ticks until = 0;
};

struct Wound {
    BodyPart part{};

    /// The way that the blow was going: a unit vector, or zero for one from nowhere.
    Vec2 direction;

    DamageType type{};
    double amount = 0;
    Ticks at = 0;

    /// Only a killing blow severs.
    bool hasSevered = false;
};

constexpr std::size_t woundsKept = 8;

/// The last hits that a pawn took, oldest first. Its corpse keeps them.
using Wounds = std::vector<Wound>;

struct Corpse {
    Ticks since = 0;

    /// It has no body, but slides until this is spent. In tiles a second.
    Vec2 push;

    /// How much more damage bursts it.
    double toughness = 0;

    /// Burst, or down a pit: there is nothing left to see or to hit.
    bool hasLeftNothing = false;
};

}  // namespace cinderpath
