/// The eight ways in which a scenario can lie: four rotations, each with or without a mirror.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "scenario/scenario.h"

namespace cinderpath {

/// Clockwise on screen. A mirror swaps left and right, and comes before the rotation.
constexpr std::array<std::string_view, 8> turnNames{
    "none", "cw90", "cw180", "cw270", "mirror", "mirror_cw90", "mirror_cw180", "mirror_cw270"};

/// Carries the map and every point along; the map's top left corner stays where it is. `turn` is an
/// index into `turnNames`. Throws `InputError` if a step points at a pixel, which cannot follow.
Scenario turned(Scenario scenario, std::size_t turn);

}  // namespace cinderpath
