#include "physics/wall_grid.h"

namespace cinderpath {
namespace {

/// In tiles. On a map that would need more cells a side than the second, they are larger.
constexpr double leastCellSide = 2;
constexpr double mostCellsASide = 512;

}  // namespace

WallGrid::WallGrid(const Box& bounds)
    : origin_(bounds.min),
      cellSide_(
          std::max(leastCellSide, std::max(bounds.size().x, bounds.size().y) / mostCellsASide)),
      cellsPerTile_(1 / cellSide_),
      columns_(static_cast<int>(bounds.size().x / cellSide_) + 1),
      rows_(static_cast<int>(bounds.size().y / cellSide_) + 1),
      cells_(static_cast<std::size_t>(columns_) * rows_) {}

void WallGrid::add(const WallPiece& piece) {
    if (freeNumbers_.empty()) {
        freeNumbers_.push_back(static_cast<std::uint32_t>(pieces_.size()));
        pieces_.emplace_back();
    }

    const std::uint32_t number = freeNumbers_.back();
    freeNumbers_.pop_back();
    pieces_[number] = {piece};
    visitCells(piece.start, piece.end, 0,
               [&](std::size_t cell) { cells_[cell].push_back(number); });
}

void WallGrid::remove(const WallPiece& piece) {
    std::uint32_t number = 0;
    visitCells(piece.start, piece.end, 0, [&](std::size_t cell) {
        const auto found = std::ranges::find(cells_[cell], piece.shape, [this](std::uint32_t each) {
            return pieces_[each].piece.shape;
        });
        number = *found;
        cells_[cell].erase(found);
    });
    freeNumbers_.push_back(number);
}

}  // namespace cinderpath
