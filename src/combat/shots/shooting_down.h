/// Shots as targets: those with health, and those that their owner's beam bursts.
#pragma once

#include <optional>

#include "combat/battlefield.h"

namespace cinderpath {

/// By what belongs to `team`. With none, by what spares nobody.
inline bool canBeShotDown(const Projectile& shot, std::optional<TeamId> team) {
    return shot.health > 0 && !shot.hasEnded && shot.team != team;
}

/// If not, `shot` passes through `target`.
bool canHit(const Projectile& shot, const Projectile& target, const Battlefield& field);

void hitShot(const Projectile& shot, Projectile& target, const Battlefield& field);

/// Takes its health, and detonates it if none is left.
void harmShot(Projectile& target, double damage, const Battlefield& field);

}  // namespace cinderpath
