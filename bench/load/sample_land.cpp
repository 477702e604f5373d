#include "bench/load/sample_land.h"

#include <utility>

#include "core/rng.h"

namespace cinderpath {
namespace {

/// Not a divisor of the navmesh's squares, so that nothing lines up with them.
constexpr int districtSide = 18;

class LandMaker {
public:
    explicit LandMaker(int side)
        : land_{.side = side,
                .cells = std::vector(static_cast<std::size_t>(side) * side, LandCell::Grass)} {}

    SampleLand make() {
        for (top_ = 0; top_ + districtSide <= land_.side; top_ += districtSide) {
            for (left_ = 0; left_ + districtSide <= land_.side; left_ += districtSide) {
                if (rng_.chance(0.5)) {
                    addHall();
                } else {
                    addPatch(LandCell::Wall);
                    addPatch(rng_.chance(0.4) ? LandCell::Water : LandCell::Wall);
                }
                addThings();
            }
        }
        return std::move(land_);
    }

private:
    int roll(int low, int high) { return static_cast<int>(rng_.between(low, high + 1)); }

    /// These two count from the corner of the district.
    LandCell& cell(int column, int row) {
        return land_.cells[static_cast<std::size_t>(top_ + row) * land_.side + left_ + column];
    }

    Vec2 middleOf(int column, int row) const { return {left_ + column + 0.5, top_ + row + 0.5}; }

    void addHall() {
        const int right = roll(11, districtSide - 2);
        const int bottom = roll(11, districtSide - 2);
        for (int row = 1; row <= bottom; ++row) {
            for (int column = 1; column <= right; ++column) {
                const bool isEdge = row == 1 || row == bottom || column == 1 || column == right;
                const bool isPillar = row % 5 == 0 && column % 5 == 0;
                cell(column, row) = isEdge || isPillar ? LandCell::Wall : LandCell::Paving;
            }
        }

        const int doorway = roll(2, 4);
        cell(doorway, 1) = LandCell::Paving;
        land_.spots.push_back({LandThing::Door, middleOf(doorway, 1)});
        cell(right, 7) = cell(right, 8) = LandCell::Paving;
    }

    /// A disc with a ragged edge.
    void addPatch(LandCell sort) {
        const Vec2 middle = middleOf(roll(5, 12), roll(5, 12));
        const double radius = rng_.between(2, 4);
        for (int row = 0; row < districtSide; ++row) {
            for (int column = 0; column < districtSide; ++column) {
                if (distance(middleOf(column, row), middle) < radius + rng_.between(-0.6, 0.6)) {
                    cell(column, row) = sort;
                }
            }
        }
    }

    void addThings() {
        using enum LandThing;
        for (const LandThing thing : {Monster, Monster, Item, Tree, Tree, Tree, Rock, Rock, Litter,
                                      Litter, Litter, Litter}) {
            const int column = roll(2, districtSide - 2);
            const int row = roll(2, districtSide - 2);
            if (cell(column, row) == LandCell::Grass || cell(column, row) == LandCell::Paving) {
                land_.spots.push_back({thing, middleOf(column, row)});
            }
        }
    }

    SampleLand land_;
    Rng rng_{1};
    int left_ = 0;
    int top_ = 0;
};

}  // namespace

SampleLand makeSampleLand(int side) {
    return LandMaker(side).make();
}

}  // namespace cinderpath
