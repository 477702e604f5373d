/// A square of pillars with a hero and a crowd in it, which the game and the baseline both run.
#pragma once

#include <span>
#include <vector>

#include "bench/paths/grid_map.h"
#include "content/level.h"
#include "core/ticks.h"

namespace cinderpath {

struct PillarYard {
    /// In tiles. Pillars of two by two stand every eight.
    explicit PillarYard(int side);

    Vec2 middle() const { return Vec2{0.5, 0.5} * grid.width(); }

    /// The free cells' centres, from those nearest to `centre` that are at least `least` from it,
    /// taking one in `sparseness`.
    std::vector<Vec2> placesRound(Vec2 centre, double least, std::size_t count,
                                  std::size_t sparseness) const;

    /// Where the hero makes for on its round of the middle, which has a new leg every five seconds.
    Vec2 goalOfHeroAt(Ticks now) const;

    /// With the hero in the middle, and nothing else.
    Level levelFor(KindId hero) const;

    GridMap grid;
};

void placeEach(KindId kind, std::span<const Vec2> places, Level& level);

}  // namespace cinderpath
