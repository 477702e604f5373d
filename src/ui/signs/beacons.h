/// The signs that hang over the hero's allies, and how each is to be drawn.
#pragma once

#include <string_view>
#include <vector>

#include "ui/signs/speeches.h"

namespace cinderpath {

struct Beacon {
    // In tiles, from centre to centre.
    static constexpr double range = 14;
    static constexpr double nearRange = 4;

    /// In pixels at a scale of 1: within `nearRange`, and at `range`.
    static constexpr double largestSize = 22;
    static constexpr double smallestSize = 11;

    static constexpr double growthOfSpeaker = 1.5;

    Entity ally;

    /// It picks the picture, which has the team's colour and shape.
    std::string_view team;

    double size = 0;

    /// How plainly the ally's name and health show: 0 beyond `nearRange`, and soon 1 within it.
    double detail = 0;

    bool sharesWeapon = false;
};

/// One for each ally within range that no wall or shut door hides from the hero.
std::vector<Beacon> beaconsIn(const Scene& scene, const Speeches& speeches);

}  // namespace cinderpath
