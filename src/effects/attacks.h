/// Attacks in the air: the sweep of a blade, a bolt of lightning, and shots on their way.
#pragma once

#include "content/catalog.h"
#include "effects/particles.h"
#include "world/messages.h"

namespace cinderpath {

/// How far above the ground attacks are drawn, in tiles: about a person's chest.
constexpr float attackHeight = 1.1F;

constexpr float swingSeconds = 0.22F;
constexpr float boltSeconds = 0.34F;

/// The weapon's own choice for that beat, or else its type of damage's, or else the usual one.
/// Null for none.
const EffectStyle* effectOf(const EffectStyles& styles, const Catalog& catalog, ModeId id,
                            std::string_view beat);

/// `sweep` is on the ground, and its radius is the attack's reach.
void paintSwing(Strokes& strokes, const Arc& sweep, Vec3 colour, float age);

/// Between two points as they are drawn.
void paintBolt(Strokes& strokes, Vec2 from, Vec2 to, Vec3 colour, float age, int seed);

void paintRay(Strokes& strokes, Vec2 from, Vec2 to, Vec3 colour, float age);

/// A shot as one frame shows it.
struct ShotPlace {
    /// On the ground, and how far above it, in tiles.
    Vec2 at;
    double height = 0;

    Vec2 direction;

    /// How far it has come in a straight line, in tiles.
    double flown = 0;
};

/// Its shadow, and the streak behind it.
void paintWake(EffectLayers& layers, const FireMode& mode, const ShotPlace& place);

/// The body of a shot that has no other. One that shocks crackles.
void paintGlowingShot(EffectLayers& layers, const FireMode& mode, const ShotPlace& place,
                      double seconds);

/// A light that blinks the faster the less of the fuse is left.
void paintFuseLight(Strokes& strokes, const FireMode& mode, const ShotPlace& place,
                    double secondsLeft);

}  // namespace cinderpath
