/// Which clips a pawn stands and goes in, from its posture and its state of mind.
#pragma once

#include <optional>
#include <string_view>

#include "core/entity.h"
#include "figures/figure.h"

namespace cinderpath {

class Simulation;

/// The names are literals.
struct Manner {
    std::string_view still = "ready";

    /// Empty for whichever of walking and running suits its speed.
    std::string_view gait;

    /// What it plays while it comes round on the spot.
    std::string_view turn = "turn";

    /// It takes no steps, however it moves.
    bool isCarried = false;

    /// Where `still` is held, for one that does not run by itself.
    std::optional<float> phase;

    /// Its weapon is out of sight, but for a blow.
    bool hasEmptyHands = false;
};

/// For a living pawn, at `now` seconds on the simulation's clock. The figure may lack the clips.
Manner mannerOf(const Simulation& simulation, Entity pawn, double now);

/// That clip if the figure has it, or else the nearest that it has. Empty if none is near.
std::string_view nearestClip(const Figure& figure, std::string_view wanted);

}  // namespace cinderpath
