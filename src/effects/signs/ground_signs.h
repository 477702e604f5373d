/// Signs on the ground that show what the cursor is on, and where queued orders lead.
#pragma once

#include "effects/strokes.h"
#include "ui/scene.h"
#include "ui/signs/queued_route.h"

namespace cinderpath {

/// An enemy's ring has spikes, so that it differs from the rest in more than colour.
void paintHoverRing(Strokes& strokes, const Scene& scene, Entity hovered, double seconds);

/// Arrowheads that drift along each leg, and a ring at each goal: spiked for an attack, and
/// struck through where the hero cannot get to.
void paintQueuedRoute(Strokes& strokes, const Scene& scene, const std::vector<QueuedLeg>& legs,
                      double seconds);

/// Where the leg's ring is drawn.
Footprint ringOf(const QueuedLeg& leg, const Scene& scene);

}  // namespace cinderpath
