#include "ui/hud/chart.h"

#include <algorithm>
#include <array>
#include <utility>

#include "content/look/scenery.h"

namespace cinderpath {
namespace {

constexpr double mostCellsPerTile = 4;
constexpr double mostCellsASide = 1024;

/// Room for the line round the map's edge, and a blank beyond it.
constexpr int marginCells = 3;

/// In tiles: how far the hero goes between looks, and over how much the edge of sight fades.
constexpr double lookSpacing = 0.4;
constexpr double fringe = 3;

constexpr Colour plainFloor{92, 92, 104, 0};
constexpr Colour wallLine{232, 208, 156, 0};
constexpr Colour wallFill{22, 19, 24, 0};
constexpr Colour waterFill{40, 104, 168, 0};
constexpr Colour pitLine{196, 72, 48, 0};
constexpr Colour pitFill{0, 0, 0, 0};
constexpr Colour crawlwayStripe{214, 160, 64, 0};

/// Hidden, until it is uncovered.
Colour inkOf(Vec3 colour, float strength) {
    const auto channel = [strength](float value) {
        return static_cast<std::uint8_t>(std::clamp(value * strength, 0.0F, 1.0F) * 255);
    };
    return {channel(colour.x), channel(colour.y), channel(colour.z), 0};
}

}  // namespace

Chart::Chart(const Terrain& terrain, const MapArt& art)
    : cellsPerTile_(std::min(mostCellsPerTile, mostCellsASide / std::max(terrain.bounds.size().x,
                                                                         terrain.bounds.size().y))),
      origin_(terrain.bounds.min - Vec2{marginCells, marginCells} / cellsPerTile_),
      columns_(static_cast<int>(std::ceil(toCells(terrain.bounds.max).x)) + marginCells),
      rows_(static_cast<int>(std::ceil(toCells(terrain.bounds.max).y)) + marginCells),
      cells_(indexOf(0, rows_), Cell::Wall),
      colours_(cells_.size(), wallFill) {
    // On a map with its own tiles, nothing says which solids can be seen past.
    fill({terrain.bounds.corners()}, Cell::Open);
    fill(terrain.water, Cell::Water);
    fill(terrain.pits, Cell::Pit);
    fill(terrain.crawlways, Cell::Crawlway);
    fill(terrain.lowCover, Cell::Obstacle);
    fill(terrain.solids, art.scenery ? Cell::Obstacle : Cell::Wall);
    if (art.scenery) {
        sortCells(*art.scenery);
    }

    for (int row = 1; row + 1 < rows_; ++row) {
        for (int column = 1; column + 1 < columns_; ++column) {
            colours_[indexOf(column, row)] = paintOf(column, row, art.scenery.get());
        }
    }
}

Vec2 Chart::middleOf(int column, int row) const {
    return origin_ + Vec2{column + 0.5, row + 0.5} / cellsPerTile_;
}

void Chart::markAllChanged() {
    changes_ = Box{{}, {static_cast<double>(columns_), static_cast<double>(rows_)}};
}

void Chart::extend(std::optional<Box>& box, const Box& more) {
    box = box ? boundsOf(std::array{box->min, box->max, more.min, more.max}) : more;
}

void Chart::fill(const std::vector<Polygon>& polygons, Cell sort) {
    const CellGrid grid{.columns = columns_, .rows = rows_};
    for (Polygon polygon : polygons) {
        for (Vec2& corner : polygon) {
            corner = toCells(corner);
        }
        forCellsUnder(grid, polygon, [&](std::size_t first, std::size_t end) {
            std::fill(cells_.data() + first, cells_.data() + end, sort);
        });
    }
}

void Chart::sortCells(const Scenery& scenery) {
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) {
            const Vec2 point = middleOf(column, row);
            if (!scenery.bounds.contains(point) ||
                scenery.isWall(scenery.columnAt(point.x), scenery.rowAt(point.y))) {
                cells_[indexOf(column, row)] = Cell::Wall;
            }
        }
    }
    fill(scenery.wallShapes, Cell::Wall);
}

Colour Chart::paintOf(int column, int row, const Scenery* scenery) const {
    const Cell cell = cells_[indexOf(column, row)];
    bool isEdge = false;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        isEdge |= cells_[indexOf(column + neighbour % 3 - 1, row + neighbour / 3 - 1)] != cell;
    }

    switch (cell) {
        case Cell::Wall:
            return isEdge ? wallLine : wallFill;
        case Cell::Pit:
            return isEdge ? pitLine : pitFill;
        case Cell::Water:
            return waterFill;
        case Cell::Crawlway:
            return (column + row) / 2 % 2 == 0 ? crawlwayStripe : wallFill;
        case Cell::Open:
        case Cell::Obstacle:
            break;
    }
    if (scenery == nullptr) {
        return plainFloor;
    }

    const GroundStyle& ground = scenery->groundAt(middleOf(column, row));
    const Vec3 colour = (ground.colour + ground.secondColour) * 0.5F;
    if (ground.isWater()) {
        return waterFill;
    }
    return inkOf(colour, cell == Cell::Open ? 0.8F : 0.35F);
}

void Chart::observe(const Simulation& simulation) {
    const State& state = simulation.state();
    const Vec2 eye = state.world.positionOf(state.focus);
    if (lastEye_ && distance(eye, *lastEye_) < lookSpacing &&
        simulation.bus().messages<DoorMoved>().empty()) {
        return;
    }

    std::vector<Box> shutDoors;
    for (const auto& [entity, door] : state.fixtures.doors) {
        const Box box = state.world.footprints.at(entity).box();
        if (!door.isOpen && box.grown(sightRange).contains(eye)) {
            shutDoors.push_back({toCells(box.min), toCells(box.max)});
        }
    }
    lookFrom(eye, shutDoors);
    lastEye_ = eye;
}

void Chart::lookFrom(Vec2 eye, const std::vector<Box>& shutDoors) {
    const double reach = sightRange * cellsPerTile_;
    const int rays = static_cast<int>(wholeTurn * reach);
    for (int ray = 0; ray < rays; ++ray) {
        castRay(toCells(eye), rotated({1, 0}, wholeTurn * ray / rays), shutDoors);
    }
    extend(changes_, Box::around(toCells(eye), {reach + 2, reach + 2}));
}

/// Each cell on the way is uncovered with its neighbours, which takes in the faces of walls.
void Chart::castRay(Vec2 from, Vec2 direction, const std::vector<Box>& shutDoors) {
    const Box inner{{2, 2}, {columns_ - 2.5, rows_ - 2.5}};
    Vec2 end = from;
    for (int step = 0; step < sightRange * cellsPerTile_; ++step) {
        const Vec2 at = from + direction * step;
        if (!inner.contains(at)) {
            break;
        }

        const auto column = static_cast<int>(at.x);
        const auto row = static_cast<int>(at.y);
        const double share = std::min(1.0, (sightRange - step / cellsPerTile_) / fringe);
        const auto clarity = static_cast<std::uint8_t>(255 * share);
        uncover(column, row, clarity);
        end = at;

        const bool isAtDoor =
            std::ranges::any_of(shutDoors, [at](const Box& door) { return door.contains(at); });
        if (step > 0 && (cells_[indexOf(column, row)] == Cell::Wall || isAtDoor)) {
            break;
        }
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            uncover(column + neighbour % 3 - 1, row + neighbour / 3 - 1, clarity);
        }
    }
    extend(uncovered_, {end, end});
}

void Chart::uncover(int column, int row, std::uint8_t clarity) {
    std::uint8_t& alpha = colours_[indexOf(column, row)].alpha;
    alpha = std::max(alpha, clarity);
}

void Chart::forget() {
    for (Colour& colour : colours_) {
        colour.alpha = 0;
    }
    lastEye_.reset();
    uncovered_.reset();
    markAllChanged();
}

void Chart::uncoverAs(const Chart& other) {
    const Box inOther{{}, {other.columns_ - 1.0, other.rows_ - 1.0}};
    for (int row = 1; row + 1 < rows_; ++row) {
        for (int column = 1; column + 1 < columns_; ++column) {
            const Vec2 at = other.toCells(middleOf(column, row));
            if (inOther.contains(at)) {
                uncover(column, row,
                        other.colourOf(static_cast<int>(at.x), static_cast<int>(at.y)).alpha);
            }
        }
    }

    if (other.uncovered_) {
        const Box area = other.uncoveredArea();
        extend(uncovered_, {toCells(area.min), toCells(area.max)});
    }
    markAllChanged();
}

bool Chart::isUncovered(Vec2 point) const {
    const Vec2 at = toCells(point);
    return Box{{}, {columns_ - 1.0, rows_ - 1.0}}.contains(at) &&
           colourOf(static_cast<int>(at.x), static_cast<int>(at.y)).alpha > 127;
}

Box Chart::uncoveredArea() const {
    const Box cells = uncovered_.value_or(Box{});
    return {origin_ + cells.min / cellsPerTile_, origin_ + cells.max / cellsPerTile_};
}

std::optional<Box> Chart::takeChanges() {
    return std::exchange(changes_, std::nullopt);
}

}  // namespace cinderpath
