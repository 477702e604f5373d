#include "bench/paths/made_up_grids.h"

#include <array>
#include <string>
#include <utility>

#include "core/rng.h"

namespace cinderpath {
namespace {

using GridCell = std::pair<int, int>;

constexpr std::array<GridCell, 4> fourWays{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

int below(int count, Rng& rng) {
    return static_cast<int>(rng.next() % count);
}

GridMap rubble(int side, double share, Rng& rng) {
    GridMap map{"rubble", std::vector(side, std::string(side, '.'))};
    for (std::string& row : map.rows) {
        for (char& cell : row) {
            cell = rng.chance(share) ? '@' : '.';
        }
    }
    return map;
}

/// Each cell comes to be what most of those round it are.
GridMap caves(int side, Rng& rng) {
    constexpr int reach = 3;
    constexpr int width = 2 * reach + 1;

    GridMap map = rubble(side, 0.47, rng);
    map.name = "caves";
    for (int round = 0; round < 5; ++round) {
        const GridMap before = map;
        for (int cell = 0; cell < side * side; ++cell) {
            int free = 0;
            for (int near = 0; near < width * width; ++near) {
                free += static_cast<int>(before.isFree(cell % side + near % width - reach,
                                                       cell / side + near / width - reach));
            }
            map.rows[cell / side][cell % side] = 2 * free > width * width ? '.' : '@';
        }
    }
    return map;
}

/// Square rooms, each with a gap in its north wall, its west wall or by `bothShare` in both.
GridMap rooms(std::string name, int side, int pitch, double bothShare, Rng& rng) {
    GridMap map{std::move(name), std::vector(side, std::string(side, '.'))};
    for (int cell = 0; cell < side * side; ++cell) {
        if (cell / side % pitch == 0 || cell % side % pitch == 0) {
            map.rows[cell / side][cell % side] = '@';
        }
    }

    for (int top = 0; top + pitch <= side; top += pitch) {
        for (int left = 0; left + pitch <= side; left += pitch) {
            const bool hasBoth = rng.chance(bothShare);
            const bool goesNorth = left == 0 || (top > 0 && rng.chance(0.5));
            if (hasBoth || goesNorth) {
                map.rows[top][left + 1 + below(pitch - 1, rng)] = '.';
            }
            if (hasBoth || !goesNorth) {
                map.rows[top + 1 + below(pitch - 1, rng)][left] = '.';
            }
        }
    }
    return map;
}

std::vector<GridCell> largestPartOf(GridMap map) {
    std::vector<GridCell> largest;
    for (int cell = 0; cell < map.width() * map.height(); ++cell) {
        std::vector<GridCell> part;
        const auto enter = [&](int column, int row) {
            if (map.isFree(column, row)) {
                map.rows[row][column] = '@';
                part.emplace_back(column, row);
            }
        };

        enter(cell % map.width(), cell / map.width());
        for (std::size_t next = 0; next < part.size();) {
            const GridCell from = part[next++];
            for (const auto& [across, down] : fourWays) {
                enter(from.first + across, from.second + down);
            }
        }
        if (part.size() > largest.size()) {
            largest = std::move(part);
        }
    }
    return largest;
}

void addQueries(GridMap& map, Rng& rng) {
    const std::vector<GridCell> cells = largestPartOf(map);
    const auto anyCentre = [&] {
        const auto [column, row] = cells[rng.next() % cells.size()];
        return Vec2{column + 0.5, row + 0.5};
    };

    map.queries.resize(300);
    for (PathQuery& query : map.queries) {
        query = {anyCentre(), anyCentre()};
    }
}

}  // namespace

std::vector<GridMap> madeUpGrids(int side) {
    Rng rng(1);
    std::vector maps{caves(side, rng), rooms("rooms", side, 16, 0.7, rng),
                     rooms("maze", side, 4, 0, rng), rubble(side / 2, 0.1, rng)};
    for (GridMap& map : maps) {
        addQueries(map, rng);
    }
    return maps;
}

}  // namespace cinderpath
