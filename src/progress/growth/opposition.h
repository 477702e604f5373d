/// How strong monsters and companions are, and what a monster is worth.
#pragma once

#include <vector>

#include "content/campaign/growth.h"
#include "content/kind.h"
#include "core/rng.h"
#include "world/might.h"

namespace cinderpath {

/// What follows from the level, the traits and the phase of `might`.
Stats statsOfMonster(const PawnPart& kind, const Might& might, const Difficulty& difficulty,
                     const Growth& growth);

Stats statsOfCompanion(const PawnPart& kind, int level, const Growth& growth);

/// It takes as many of the area's blows as it would in the first, and its `Damage`, which its rider
/// gains, makes up for the health that monsters have gained.
Stats statsOfVehicle(const PawnPart& kind, int level, const Growth& growth);

/// For its death: the kind's, by its level, its rank and the difficulty.
int experienceOf(const PawnPart& kind, const Might& might, const Difficulty& difficulty,
                 const Growth& growth);

/// For an elite of an area of that level. None comes twice.
std::vector<TraitId> drawTraits(int level, const Difficulty& difficulty, const Growth& growth,
                                Rng& rng);

}  // namespace cinderpath
