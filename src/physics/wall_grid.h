/// Finds the pieces of wall near a line, however long that is. Private to `physics`.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include <chipmunk/chipmunk.h>

#include "core/geometry.h"

namespace cinderpath {

/// A straight piece of a wall, a barrier or an edge.
struct WallPiece {
    Vec2 start;
    Vec2 end;
    cpBitmask category = 0;
    cpShape* shape = nullptr;
};

class WallGrid {
public:
    /// What is outside `bounds` counts as on their border.
    explicit WallGrid(const Box& bounds = {});

    void add(const WallPiece& piece);
    void remove(const WallPiece& piece);

    /// Once each, the pieces of these categories that come within `reach` of the line, and some
    /// that do not. The visitor must not call this again.
    template <typename Visitor>
    void visit(Vec2 from, Vec2 to, double reach, cpBitmask categories, Visitor&& visitor) const {
        ++visits_;
        const Box box = Box::between(from, to).grown(reach);
        visitCells(from, to, reach, [&](std::size_t cell) {
            for (const std::uint32_t number : cells_[cell]) {
                const auto& [piece, lastVisit] = pieces_[number];
                if ((piece.category & categories) != 0 &&
                    Box::between(piece.start, piece.end).overlaps(box) &&
                    std::exchange(lastVisit, visits_) != visits_) {
                    visitor(piece);
                }
            }
        });
    }

private:
    struct FiledPiece {
        WallPiece piece;
        mutable std::uint64_t lastVisit = 0;
    };

    int indexAt(double offset, int count) const {
        return static_cast<int>(std::clamp(offset * cellsPerTile_, 0.0, count - 1.0));
    }

    /// Row by row, those that the line passes within `reach` of.
    template <typename Visitor>
    void visitCells(Vec2 from, Vec2 to, double reach, Visitor visitor) const {
        constexpr double rounding = 1e-6;
        reach += rounding;
        const Vec2 upper = (from.y < to.y ? from : to) - origin_;
        const Vec2 lower = (from.y < to.y ? to : from) - origin_;
        const int top = indexAt(upper.y - reach, rows_);
        const int bottom = indexAt(lower.y + reach, rows_);
        const bool slants = top < bottom && upper.y < lower.y;
        const auto eastingAt = [&](double y) {
            return lerp(upper, lower, std::clamp((y - upper.y) / (lower.y - upper.y), 0.0, 1.0)).x;
        };

        for (int row = top; row <= bottom; ++row) {
            const double first = slants && row > top ? eastingAt(row * cellSide_ - reach) : upper.x;
            const double last =
                slants && row < bottom ? eastingAt((row + 1) * cellSide_ + reach) : lower.x;
            const int right = indexAt(std::max(first, last) + reach, columns_);
            for (int column = indexAt(std::min(first, last) - reach, columns_); column <= right;
                 ++column) {
                visitor(static_cast<std::size_t>(row) * columns_ + column);
            }
        }
    }

    Vec2 origin_;
    double cellSide_;
    double cellsPerTile_;
    int columns_;
    int rows_;

    std::vector<FiledPiece> pieces_;
    std::vector<std::uint32_t> freeNumbers_;
    std::vector<std::vector<std::uint32_t>> cells_;
    mutable std::uint64_t visits_ = 0;
};

}  // namespace cinderpath
