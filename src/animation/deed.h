/// Something that a pawn does once, such as a blow, and how far through its clip that has come.
#pragma once

#include <optional>
#include <string_view>

#include "content/look/model.h"
#include "core/vec2.h"

namespace cinderpath {

/// Times are seconds on the simulation's clock.
struct Deed {
    /// Empty for doing nothing. It must be a literal.
    std::string_view clip;

    double begins = 0;

    /// For a blow, when it is released and when the next may begin.
    std::optional<double> strikes;
    double repeats = 0;

    /// Which way the pawn turns to do it.
    std::optional<Vec2> facing;

    /// For a skill: the clip that a figure plays if it has none of the skill's own.
    std::string_view understudy;
};

/// From 0 to 1. A blow's clip is stretched so that it reaches its `strike` on the release.
float phaseOf(const Deed& deed, const Clip& clip, double now);

}  // namespace cinderpath
