#include "scenery/ground/cover.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "art/noise.h"

namespace cinderpath {
namespace {

/// In cells round a chunk: one for the roots of stones, and one for smoothing.
constexpr int coverMargin = 2;

/// The cells round a chunk that one ground is laid on: its own, and those next to them whose ground
/// lies on top, so that it shows where that one frays.
class CoveredCells {
public:
    CoveredCells(const ChunkCanvas& canvas, const GroundStyle& ground) {
        for (int index = 0; index < side * side; ++index) {
            const int column = canvas.id.column * chunkTiles + index % side - coverMargin;
            const int row = canvas.id.row * chunkTiles + index / side - coverMargin;

            bool isNear = false;
            for (int near = 0; near < 9; ++near) {
                isNear |=
                    &canvas.scenery.groundOf(column + near % 3 - 1, row + near / 3 - 1) == &ground;
            }
            cells_.at(index) = isNear && !liesUnder(&canvas.scenery.groundOf(column, row), &ground);
        }
    }

    bool has(int column, int row) const {
        const auto place = [](int cell) { return std::clamp(cell + coverMargin, 0, side - 1); };
        return cells_[place(row) * side + place(column)];
    }

    /// The distance to the nearest side of a cell across which the ground ends.
    float straightCoverAt(float x, float y) const {
        const int column = static_cast<int>(std::floor(x));
        const int row = static_cast<int>(std::floor(y));
        const float across = x - static_cast<float>(column);
        const float down = y - static_cast<float>(row);
        const std::array gapsAcross{across, 0.0F, 1 - across};
        const std::array gapsDown{down, 0.0F, 1 - down};

        float nearest = fullCover;
        for (int near = 0; near < 9; ++near) {
            if (has(column + near % 3 - 1, row + near / 3 - 1) != has(column, row)) {
                nearest = std::min(nearest, std::max(gapsAcross[near % 3], gapsDown[near / 3]));
            }
        }
        return has(column, row) ? nearest : -nearest;
    }

    /// With the corners of cells rounded off, and the edge pushed about by `fray`.
    float raggedCoverAt(float x, float y, float fray) const {
        const int column = static_cast<int>(std::floor(x));
        const int row = static_cast<int>(std::floor(y));
        const std::array across = weightsAt(x - static_cast<float>(column));
        const std::array down = weightsAt(y - static_cast<float>(row));

        float share = 0;
        for (int near = 0; near < 9; ++near) {
            if (has(column + near % 3 - 1, row + near / 3 - 1)) {
                share += across[near % 3] * down[near / 3];
            }
        }

        // The fray dies away from the edge, so a chunk with no edge in it matches its neighbours.
        const float pushed = share + fray * saturate(6 * share * (1 - share));
        return saturate(pushed) - fullCover;
    }

private:
    static constexpr int side = chunkTiles + 2 * coverMargin;

    /// Of the cell before, its own and the one after. It is half a straight blend, which keeps lone
    /// cells, and half a spline, which smooths stairs into slopes.
    static std::array<float, 3> weightsAt(float place) {
        const float before = std::max(0.5F - place, 0.0F) / 2 + (1 - place) * (1 - place) / 4;
        const float after = std::max(place - 0.5F, 0.0F) / 2 + place * place / 4;
        return {before, 1 - before - after, after};
    }

    std::array<bool, std::size_t{side} * side> cells_{};
};

}  // namespace

bool liesUnder(const GroundStyle* a, const GroundStyle* b) {
    return std::tie(a->level, a->name) < std::tie(b->level, b->name);
}

std::vector<const GroundStyle*> groundsNear(const ChunkCanvas& canvas) {
    std::vector<const GroundStyle*> grounds;
    for (int row = -coverMargin; row < chunkTiles + coverMargin; ++row) {
        for (int column = -coverMargin; column < chunkTiles + coverMargin; ++column) {
            const GroundStyle* ground = &canvas.scenery.groundOf(
                canvas.id.column * chunkTiles + column, canvas.id.row * chunkTiles + row);
            if (std::ranges::count(grounds, ground) == 0) {
                grounds.push_back(ground);
            }
        }
    }
    std::ranges::sort(grounds, liesUnder);
    return grounds;
}

Vec3 inShallows(Vec3 colour, const GroundStyle& water, float offshore) {
    return blend(colour, water.detailColour * 0.75F, 0.65F * smoothStep(1, 0.1F, offshore));
}

Field<float> coverOf(const ChunkCanvas& canvas, const GroundStyle& ground) {
    constexpr float noisePeriod = 64;
    const CoveredCells cells(canvas, ground);
    const auto left = static_cast<float>(canvas.id.column * chunkTiles);
    const auto top = static_cast<float>(canvas.id.row * chunkTiles);

    Field<float> cover(1);
    cover.forEach([&](float& value, float x, float y) {
        if (ground.edge == Edge::Straight) {
            value = cells.straightCoverAt(x, y);
            return;
        }

        const float noise =
            roughNoise((left + x) / noisePeriod, (top + y) / noisePeriod, 70, ground.level);
        value = cells.raggedCoverAt(x, y, (noise - 0.5F) * 0.75F);
    });
    return cover;
}

}  // namespace cinderpath
