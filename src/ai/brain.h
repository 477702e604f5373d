/// What a pawn with a mind knows, and what it is doing about it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "content/rules.h"
#include "core/table.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

enum class Activity : std::uint8_t {
    Idle,
    Sleeping,
    Strolling,
    Returning,      ///< home
    Staring,        ///< at what has made it suspicious
    Investigating,  ///< on its way there
    Peering,        ///< about, having found nothing
    Reacting,       ///< it has found an enemy, and has yet to act
    Attacking,
    Leaping,
    Chasing,  ///< to where it last sensed its enemy
    Searching,
    BackingOff,
    Sidestepping,  ///< for a clear shot
    Circling,
    Hiding,
    Waiting,  ///< for an enemy that it cannot get at
    Healing,
    Stealing,
    Fleeing,
    Following,
};
constexpr auto activityNames = std::to_array<std::string_view>(
    {"idle",        "sleeping",     "strolling", "returning", "staring", "investigating",
     "peering",     "reacting",     "attacking", "leaping",   "chasing", "searching",
     "backing_off", "sidestepping", "circling",  "hiding",    "waiting", "healing",
     "stealing",    "fleeing",      "following"});

struct Brain {
    /// Where it goes back to when all is quiet, and how it waits there.
    Vec2 home;
    Vec2 homeFacing{0, 1};
    bool sleepsAtHome = false;

    /// While it is calm, a script gives its orders: it neither strolls nor goes home.
    bool isScripted = false;

    /// Nothing but a blow alarms it.
    bool isLyingInWait = false;

    /// Whom a companion follows.
    Entity leader;

    Activity activity = Activity::Idle;
    Ticks activitySince = 0;

    /// Whom it is hunting.
    Entity enemy;

    /// Where and when it last sensed its enemy, or something suspicious. None once it is calm.
    std::optional<Vec2> lastSensedAt;
    Ticks lastSensed = 0;

    /// It saw or felt its enemy when it last looked, and which way that was going.
    bool sensesEnemy = false;
    Vec2 enemyHeading;

    /// It has yet to set off for `lastSensedAt`.
    bool isLeadFresh = false;

    /// When it first acts on a new enemy, and whether it then calls its allies.
    std::optional<Ticks> reactsAt;
    bool owesCall = false;

    /// It takes no new stroll, glance or turn of its search before this.
    Ticks restsUntil = 0;

    /// The item that it has set off to steal, or the ally to heal.
    Entity errand;

    /// How its last order failed, if it has done so since the mind last decided.
    std::optional<OrderResult> failure;

    /// What it has given up on for want of a way, and when it next tries what has failed.
    Entity shunned;
    Ticks retriesAt = 0;

    /// A companion takes on those that are after its leader until this.
    Ticks fightsUntil = 0;
};

using Brains = Table<Brain>;

/// Sets a brain hunting, as if it had just sensed the enemy where that is, which must be present.
/// It ends sleep and lying in wait. The pawn's alertness follows by the end of the tick.
void startHunt(Brain& brain, Entity enemy, const World& world);

/// Takes for its enemy one that it sees or feels.
void fixOn(Brain& brain, Entity enemy, const World& world);

/// Whether it is this brain's turn to think at `tick`.
inline bool thinksAt(Ticks tick, Entity self, const Rules& rules) {
    return (tick + self.index) % rules.thinkInterval == 0;
}

/// Whom the hit was meant for: the rider, if a vehicle took it.
Entity victimOf(const Damaged& hit, const World& world);

}  // namespace cinderpath
