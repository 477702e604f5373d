/// The part of a save that says which maps it is of, and how its game was begun.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/career_start.h"
#include "core/vec2.h"

namespace cinderpath {

struct SavedMap {
    /// As in a `MapAddress`.
    std::string source;
    bool isInGame = false;

    /// With none, its state is not in the save, and it begins afresh.
    std::optional<std::uint64_t> fingerprint;

    /// For the map on which the game began, whose level has the hero among its things.
    std::optional<Vec2> start;

    /// What the player has uncovered of it, in the chart's own words.
    std::string explored;
};

struct SaveSetting {
    /// A hash of the build and of every definition.
    std::uint64_t edition = 0;

    std::uint64_t seed = 0;
    std::optional<CareerStart> careerStart;

    /// In the order of their first visits, and the one that the hero is in.
    std::vector<SavedMap> maps;
    std::size_t here = 0;

    /// Where the hero is put if that begins afresh. With none, at its start.
    std::optional<Vec2> resumesAt;

    /// Those that have been shown, in their own words.
    std::string lessons;

    /// The act is over, but its ending has yet to be read.
    bool owesEnding = false;
};

}  // namespace cinderpath
