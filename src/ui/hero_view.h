/// What the hero has in clear view, whichever way it faces.
#pragma once

#include "ai/senses/sight.h"
#include "sim/simulation.h"

namespace cinderpath {

inline Sight sightIn(const Simulation& simulation) {
    return {simulation.catalog(), simulation.world(), simulation.state().space};
}

/// `range` is in tiles from the hero's centre. False with no living hero.
inline bool isInHeroView(Vec2 point, double range, const Simulation& simulation) {
    const Entity hero = simulation.state().focus;
    if (!simulation.world().isPresent(hero)) {
        return false;
    }

    const Vec2 eye = simulation.world().positionOf(hero);
    return distance(eye, point) <= range && sightIn(simulation).isClear(eye, point);
}

}  // namespace cinderpath
