/// The minimap's picture of a level: blank at first, and uncovered by what the hero sees.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/look/map_art.h"
#include "sim/simulation.h"

namespace cinderpath {

class Chart {
public:
    /// How far the hero uncovers it, in tiles.
    static constexpr double sightRange = 13;

    Chart(const Terrain& terrain, const MapArt& art);

    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// Covers it all again.
    void forget();

    /// Uncovers the ground that is uncovered on another chart, which may have other bounds.
    void uncoverAs(const Chart& other);

    /// What is uncovered, as a line of text for a saved game.
    std::string uncovered() const;

    /// Uncovers that too. Text that is damaged, or of a chart of another size, does nothing.
    void uncover(std::string_view text);

    bool isUncovered(Vec2 point) const;

    /// Round all that is uncovered, in tiles.
    Box uncoveredArea() const;

    /// The cells are pixels of the picture. Those at its edge are never uncovered.
    int columns() const { return columns_; }
    int rows() const { return rows_; }
    double cellsPerTile() const { return cellsPerTile_; }
    Vec2 toCells(Vec2 point) const { return (point - origin_) * cellsPerTile_; }

    /// Its opacity says how well the cell has been seen.
    Colour colourOf(int column, int row) const { return colours_[indexOf(column, row)]; }

    /// Round the cells that have changed since the last call, if any have.
    std::optional<Box> takeChanges();

private:
    enum class Cell : std::uint8_t { Open, Water, Pit, Crawlway, Obstacle, Wall };

    std::size_t indexOf(int column, int row) const {
        return static_cast<std::size_t>(row) * columns_ + column;
    }

    /// In tiles.
    Vec2 middleOf(int column, int row) const;

    void markAllChanged();
    static void extend(std::optional<Box>& box, const Box& more);

    void fill(const std::vector<Polygon>& polygons, Cell sort);
    void sortCells(const Scenery& scenery);
    Colour paintOf(int column, int row, const Scenery* scenery) const;
    void lookFrom(Vec2 eye, const std::vector<Box>& shutDoors);
    void castRay(Vec2 from, Vec2 direction, const std::vector<Box>& shutDoors);
    void uncover(int column, int row, std::uint8_t clarity);

    double cellsPerTile_;
    Vec2 origin_;
    int columns_;
    int rows_;
    std::vector<Cell> cells_;
    std::vector<Colour> colours_;

    std::optional<Vec2> lastEye_;

    /// In cells.
    std::optional<Box> uncovered_;
    std::optional<Box> changes_;
};

}  // namespace cinderpath
