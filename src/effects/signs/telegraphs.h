/// The warnings on the ground of where an enemy's attack is about to fall.
#pragma once

#include "effects/strokes.h"
#include "ui/scene.h"

namespace cinderpath {

/// Whether a melee blow is slow or hard enough to get a warning.
bool isHeavy(const FireMode& mode);

/// For each ranged or heavy attack that an enemy is winding up, each of its lobs and pools, and
/// each fuse. Each fills as its moment nears.
void paintTelegraphs(Strokes& strokes, const Scene& scene);

}  // namespace cinderpath
