/// What marks things out in a career: the beam over a fine item, and the star under an elite.
#pragma once

#include <string>

#include "effects/particles.h"
#include "ui/scene.h"

namespace cinderpath {

/// The name of the effect that loops on gold or on gear better than common. Empty for the rest.
std::string loopOfTreasure(const Item& item, const Kind& kind);

/// A living pawn with a trait, once it has stirred.
bool showsAsElite(Entity entity, const World& world);

/// Over each rare or unique item that the loot filter shows, in the colour of the first particles
/// of its loop. A unique's is taller and has a star, so that the two differ in more than colour.
void paintLootBeams(Strokes& strokes, const Scene& scene, const EffectStyles& styles,
                    double seconds);

/// A star of many points that turns under each, in the colour of the first particles of `elite`.
void paintEliteStars(Strokes& strokes, const Scene& scene, const EffectStyles& styles,
                     double seconds);

}  // namespace cinderpath
