#include "bench/crowds/pillar_yard.h"

#include <algorithm>
#include <array>
#include <string>

#include "content/catalog.h"
#include "core/rng.h"

namespace cinderpath {

PillarYard::PillarYard(int side) : grid{"yard", std::vector(side, std::string(side, '.'))} {
    const auto isInPillar = [](int cell) { return cell % 8 == 3 || cell % 8 == 4; };
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            grid.rows[row][column] = isInPillar(row) && isInPillar(column) ? '@' : '.';
        }
    }
}

std::vector<Vec2> PillarYard::placesRound(Vec2 centre, double least, std::size_t count,
                                          std::size_t sparseness) const {
    Rng rng(count);
    std::vector<Vec2> places;
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            const Vec2 place{column + rng.between(0.4, 0.6), row + rng.between(0.4, 0.6)};
            if (grid.isFree(column, row) && distance(place, centre) >= least &&
                rng.next() % sparseness == 0) {
                places.push_back(place);
            }
        }
    }

    std::ranges::sort(places, {}, [centre](Vec2 place) { return distance(place, centre); });
    places.resize(std::min(places.size(), count));
    return places;
}

Vec2 PillarYard::goalOfHeroAt(Ticks now) const {
    constexpr std::array<Vec2, 4> corners{{{8, 8}, {-8, 8}, {-8, -8}, {8, -8}}};
    return middle() + corners.at(now / (5 * ticksPerSecond) % corners.size());
}

Level PillarYard::levelFor(KindId hero) const {
    return {.terrain = grid.terrain(),
            .start = middle(),
            .placements = {{std::string(heroId), hero, middle()}}};
}

void placeEach(KindId kind, std::span<const Vec2> places, Level& level) {
    for (const Vec2 place : places) {
        level.placements.push_back(
            {"pawn_" + std::to_string(level.placements.size()), kind, place});
    }
}

}  // namespace cinderpath
