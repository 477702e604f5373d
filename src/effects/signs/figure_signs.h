/// What shows on a figure itself: the colour of a status or of paint, a shield, a stun's stars, and
/// a seeker's brackets.
#pragma once

#include "effects/aftermath/aftermath.h"
#include "ui/scene.h"

namespace cinderpath {

/// A colour over a whole figure, and how much of it shows, from 0 to 1.
struct Wash {
    Vec3 colour{1, 1, 1};
    float share = 0;
};

/// A status comes before paint, since it matters more.
Wash washOf(Entity entity, const Scene& scene, const Aftermath& aftermath);

/// A shell round each pawn whose shield is raised. It thins as that is used up.
void paintShields(Strokes& strokes, const Scene& scene, double seconds);

/// Over the head of each pawn that is stunned.
void paintStunStars(Strokes& strokes, const Scene& scene, double seconds);

/// Brackets round each pawn that a seeker is locked on. They close as the nearest one comes in.
void paintSeekerBrackets(Strokes& strokes, const Scene& scene, double seconds);

}  // namespace cinderpath
