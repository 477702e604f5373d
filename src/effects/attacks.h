/// Attacks in the air: the sweep of a blade, a bolt of lightning, and shots on their way.
#pragma once

#include "content/weapon.h"
#include "effects/particles.h"

namespace cinderpath {

/// How far above the ground attacks are drawn, in tiles: about a person's chest.
constexpr float attackHeight = 1.1F;

constexpr float swingSeconds = 0.22F;
constexpr float boltSeconds = 0.34F;

/// Whether its projectile is a ball of fire rather than an arrow.
bool isOrb(const FireMode& mode);

/// `sweep` is on the ground, and its radius is the attack's reach.
void paintSwing(Strokes& strokes, const Arc& sweep, Vec3 colour, float age);

/// Between two points as they are drawn.
void paintBolt(Strokes& strokes, Vec2 from, Vec2 to, Vec3 colour, float age, int seed);

/// `at` is on the ground. `flown` is how far it has come in a straight line, in tiles.
void paintShot(EffectLayers& layers, const FireMode& mode, Vec2 at, Vec2 direction, double flown);

}  // namespace cinderpath
