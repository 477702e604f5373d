/// Finds the bodies near a place, at a cost that goes by how many are there. Private to `physics`.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "core/geometry.h"

namespace cinderpath {

struct Collider;

/// A copy of what most queries ask of a body, so that they need not go and look.
struct FiledBody {
    Vec2 at;
    double radius = 0;
    Collider* collider = nullptr;
};

/// Each body is in the cell of its centre. The cells repeat across the map, so it has any size.
class BodyGrid {
public:
    using Slot = std::uint32_t;

    explicit BodyGrid(double cellSide) : cellsPerTile_(1 / cellSide) {}

    Slot add(const FiledBody& body);
    void remove(Slot slot);
    void move(Slot slot, Vec2 to);

    /// Each body whose box touches `box`, in an order that depends only on the calls made.
    template <typename Visitor>
    void visit(const Box& box, Visitor&& visitor) const {
        if (entries_.empty()) {
            return;
        }

        const auto consider = [&](const FiledBody& body) {
            if (box.grown(body.radius).contains(body.at) && body.collider != nullptr) {
                visitor(body);
            }
        };
        const auto [left, top] = cellAt(box.min - Vec2{widest_, widest_});
        const auto [right, bottom] = cellAt(box.max + Vec2{widest_, widest_});
        if (right - left >= side || bottom - top >= side ||
            (right - left + 1) * (bottom - top + 1) > std::ssize(entries_)) {
            for (const GridEntry& entry : entries_) {
                consider(entry.body);
            }
            return;
        }

        for (std::int64_t row = top; row <= bottom; ++row) {
            for (std::int64_t column = left; column <= right; ++column) {
                for (Slot slot = heads_[numberOf(column, row)]; slot != noSlot;
                     slot = entries_[slot].next) {
                    consider(entries_[slot].body);
                }
            }
        }
    }

private:
    /// In cells.
    static constexpr std::int64_t side = 256;

    static constexpr Slot noSlot = UINT32_MAX;

    struct GridEntry {
        FiledBody body;
        std::uint32_t cell = 0;
        Slot next = noSlot;
    };

    /// The offset makes every coordinate positive, so that truncating rounds down.
    std::pair<std::int64_t, std::int64_t> cellAt(Vec2 point) const {
        constexpr double offset = 1 << 30;
        return {static_cast<std::int64_t>(point.x * cellsPerTile_ + offset),
                static_cast<std::int64_t>(point.y * cellsPerTile_ + offset)};
    }

    static std::uint32_t numberOf(std::int64_t column, std::int64_t row) {
        return static_cast<std::uint32_t>((row & (side - 1)) * side + (column & (side - 1)));
    }

    std::uint32_t cellOf(Vec2 point) const;
    void link(Slot slot);
    void unlink(Slot slot);

    double cellsPerTile_;

    /// The largest radius that it has had.
    double widest_ = 0;

    std::vector<GridEntry> entries_;
    std::vector<Slot> freeSlots_;
    std::vector<Slot> heads_;
};

}  // namespace cinderpath
