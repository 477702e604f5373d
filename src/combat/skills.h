/// The skills on a pawn's bar: whether one can be used, and what using it does beside its blow.
#pragma once

#include <cstdint>

#include "combat/combat_state.h"
#include "core/channel.h"
#include "world/world.h"

namespace cinderpath {

/// For the `mode` of an order.
constexpr bool isSkillMode(std::uint8_t mode) {
    return mode >= firstSkillMode;
}

/// The one that an order's `mode` asks for. Null for a weapon's mode, or an empty slot.
const ReadySkill* skillIn(std::uint8_t mode, Entity pawn, const World& world);

/// The one on its bar that this fire mode is. Null if there is none.
const ReadySkill* skillThatIs(ModeId mode, Entity pawn, const World& world);

/// Why the pawn cannot use that slot now, or `Reason::None`.
Reason objectionToSkill(std::uint8_t mode, Entity pawn, const Catalog& catalog, const World& world);

/// A skill cuts a weapon's blow short, and waits only for another skill's release.
bool isFreeForSkill(Entity pawn, const World& world, const CombatState& combat);

/// As `reachOf`, with any lunge.
Reach reachWithLunge(const FireMode& mode, double attackerRadius);

/// The velocity, for this tick, of each pawn that its blow is carrying toward its aim.
Table<Vec2> lungesOf(const CombatState& combat, const Catalog& catalog, const World& world);

/// For the blows that raise one. A stronger shield that is up already stays.
void raiseShieldsOfBlows(Reader<Fired> blows, const Catalog& catalog, World& world,
                         Writer<ShieldRaised> raisings);

}  // namespace cinderpath
