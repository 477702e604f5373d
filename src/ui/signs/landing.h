/// Where the hero's shot would go off. The simulation's own code flies a trial shot, so the ring
/// that the player aims with cannot disagree with the real one.
#pragma once

#include <cstdint>
#include <vector>

#include "ui/scene.h"

namespace cinderpath {

struct Landing {
    const FireMode* mode = nullptr;
    Vec2 at;

    /// The blast would reach the hero.
    bool isTooNear = false;

    /// Where the shot would be drawn after each tick, in tiles.
    std::vector<Vec2> flight;
};

/// Lobs, and unsteered shots whose blast is too wide to judge by eye. Null is neither.
bool showsLanding(const FireMode* mode);

/// Of the first (0) or second (1) attack, fired now at `point` with everyone standing still. The
/// hero must have a weapon.
Landing landingOf(Vec2 point, std::uint8_t mode, const Scene& scene);

}  // namespace cinderpath
