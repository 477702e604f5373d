#include "scenery/light/melt_lamps.h"

#include <map>
#include <utility>

namespace cinderpath {
namespace {

/// The cells in each square of this side share a lamp.
constexpr int lampSpacing = 2;

std::vector<bool> cellsOfPits(const Scenery& scenery) {
    std::vector<bool> isPit(scenery.grounds.cells.size());
    for (const Polygon& pit : scenery.pits) {
        forCellsUnder(scenery.grounds, pit, [&isPit](std::size_t first, std::size_t end) {
            for (std::size_t index = first; index < end; ++index) {
                isPit[index] = true;
            }
        });
    }
    return isPit;
}

/// The middle of a lake needs no lamp, since the melt shines by itself.
std::map<std::pair<int, int>, std::vector<Vec2>> banksBySquare(const Scenery& scenery) {
    const std::vector<bool> cells = cellsOfPits(scenery);
    const auto isPit = [&](int column, int row) { return cells[scenery.nearestCell(column, row)]; };

    const CellGrid& grid = scenery.grounds;
    std::map<std::pair<int, int>, std::vector<Vec2>> banks;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            if (isPit(column, row) && (!isPit(column - 1, row) || !isPit(column + 1, row) ||
                                       !isPit(column, row - 1) || !isPit(column, row + 1))) {
                banks[{column / lampSpacing, row / lampSpacing}].push_back(
                    grid.centreOf(grid.indexOf(column, row)));
            }
        }
    }
    return banks;
}

}  // namespace

std::vector<Lamp> lampsOfMelt(const Scenery& scenery) {
    const std::optional<Glow>& melt = scenery.mood->melt;
    if (!melt) {
        return {};
    }

    std::vector<Lamp> lamps;
    for (const auto& [square, cells] : banksBySquare(scenery)) {
        Vec2 sum;
        for (const Vec2 cell : cells) {
            sum = sum + cell;
        }

        // A bank is then as bright however it falls across the squares.
        const auto count = static_cast<float>(cells.size());
        Glow glow = *melt;
        glow.colour = glow.colour * (count / lampSpacing);
        lamps.push_back({sum / count, glow});
    }
    return lamps;
}

}  // namespace cinderpath
