/// The grains of paving and masonry.
#include <algorithm>

#include "art/blend.h"
#include "art/noise.h"
#include "scenery/ground/grain.h"

namespace cinderpath {
namespace {

struct StoneColours {
    Vec3 first;
    Vec3 second;
    Vec3 joint;
};

/// A point of one stone.
struct StonePoint {
    int stone = 0;
    float toEdge = 0;
    float fromMiddleX = 0;
    float fromMiddleY = 0;
};

Grain stoneAt(float x, float y, const StonePoint& point, const StoneColours& colours) {
    const float u = x / swatchGrains;
    const float v = y / swatchGrains;
    const float mottle = roughNoise(u, v, 26, 5);
    const float speckle = smoothNoise(u, v, 170, 2);
    const float flake = smoothStep(0.54F, 0.58F, roughNoise(u, v, 17, point.stone + 9));
    const float toEdge = point.toEdge - smoothStep(0.55F, 0.9F, smoothNoise(u, v, 52, 7)) * 2.2F;

    const bool isCracked = chanceAt(point.stone, 3) > 0.72F;
    const float crack =
        isCracked ? smoothStep(0.018F, 0, std::abs(roughNoise(u, v, 9, point.stone) - 0.5F)) : 0;

    const float brightness = (0.72F + 0.38F * chanceAt(point.stone, 2)) *
                             (0.66F + 0.5F * mottle + 0.16F * speckle) * (1 - 0.5F * crack) *
                             (0.82F + 0.18F * smoothStep(0, 9, toEdge));
    const Vec3 face = blend(colours.first, colours.second, chanceAt(point.stone, 1)) * brightness;

    // Each stone has settled at a slant of its own.
    const float onFace = smoothStep(0, 1.8F, toEdge);
    const float slant = dot({point.fromMiddleX, point.fromMiddleY, 0}, jitterAt(point.stone, 4));
    return {.colour = blend(colours.joint, face, onFace),
            .height = smoothStep(0, 4, toEdge) * 1.7F + mottle * 1.4F + speckle * 0.25F -
                      crack * 0.6F - flake * 0.4F + onFace * slant * 0.025F,
            .toRootX = -point.fromMiddleX,
            .toRootY = -point.fromMiddleY};
}

/// For a point measured from the top left of a block with rounded corners.
StonePoint inBlock(int stone, float x, float y, float width, float height) {
    constexpr float rounding = 4;
    const float across = std::min(x, width - x);
    const float down = std::min(y, height - y);
    const Vec3 intoCorner{std::max(rounding - across, 0.0F), std::max(rounding - down, 0.0F), 0};
    const float toEdge = std::max(std::min(across, down), rounding) - length(intoCorner) + 0.55F;
    return {stone, toEdge, x - width / 2, y - height / 2};
}

/// Rectangles of whole cells that cover a swatch, and wrap round its edges.
class Paving {
public:
    static constexpr int cells = 24;
    static constexpr float cellGrains = swatchGrains / cells;

    struct Slab {
        int left = 0;
        int top = 0;
        int width = 0;
        int height = 0;
    };

    Paving() {
        // Large ones go first, while there is room.
        for (int attempt = 0; attempt < 7000; ++attempt) {
            const int least = attempt < 60 ? 3 : 2 - static_cast<int>(attempt >= 3000);
            const auto pick = [attempt](int what, int count) {
                return static_cast<int>(chanceAt(attempt, what) * static_cast<float>(count));
            };
            layIfFree({pick(1, cells), pick(2, cells), least + pick(3, 2), least + pick(4, 2)});
        }
        for (int cell = 0; cell < cells * cells; ++cell) {
            layIfFree({cell % cells, cell / cells, 1, 1});
        }
    }

    const Slab& slabAt(int column, int row) const { return slabs_[indexOf(column, row)]; }

private:
    static std::size_t indexOf(int column, int row) { return row % cells * cells + column % cells; }

    void layIfFree(const Slab& slab) {
        const auto cellOf = [&](int part) -> Slab& {
            return slabs_[indexOf(slab.left + part % slab.width, slab.top + part / slab.width)];
        };
        for (int part = 0; part < slab.width * slab.height; ++part) {
            if (cellOf(part).width != 0) {
                return;
            }
        }
        for (int part = 0; part < slab.width * slab.height; ++part) {
            cellOf(part) = slab;
        }
    }

    std::vector<Slab> slabs_ = std::vector<Slab>(std::size_t{cells} * cells);
};

/// Moved a little, so that no joint is ruled straight, and by a whole swatch, so that it is
/// positive.
Vec3 wobbled(float x, float y) {
    const float u = x / swatchGrains;
    const float v = y / swatchGrains;
    return {x + swatchGrains + (smoothNoise(u, v, 20, 1) - 0.5F) * 3.4F,
            y + swatchGrains + (smoothNoise(u, v, 20, 2) - 0.5F) * 3.4F, 0};
}

StonePoint inCobble(Vec3 point) {
    constexpr int cells = 24;
    constexpr float cellGrains = swatchGrains / cells;

    StonePoint found;
    float nearest = swatchGrains;
    float secondNearest = swatchGrains;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const int column = static_cast<int>(point.x / cellGrains) + neighbour % 3 - 1;
        const int row = static_cast<int>(point.y / cellGrains) + neighbour / 3 - 1;
        const int stone = row % cells * cells + column % cells;
        const Vec3 cell{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F, 0};
        const Vec3 offset = point - (cell + jitterAt(stone, 8) * Vec3{0.4F, 0.3F, 0}) * cellGrains;

        const float away = length(offset);
        secondNearest = std::min(secondNearest, std::max(away, nearest));
        if (away < nearest) {
            nearest = away;
            found = {stone, 0, offset.x, offset.y};
        }
    }
    found.toEdge = std::min((secondNearest - nearest) / 2 + 0.5F, 11 - nearest);
    return found;
}

StoneColours coloursOf(const GroundStyle& style) {
    return {style.colour, style.secondColour, style.detailColour};
}

StoneColours coloursOf(const Mood& mood) {
    return {mood.wallColour, mood.wallSecondColour, mood.wallColour * 0.26F};
}

}  // namespace

GrainAt slabsOf(const GroundStyle& style) {
    return [colours = coloursOf(style), paving = Paving()](float x, float y) {
        constexpr float cell = Paving::cellGrains;
        const Vec3 point = wobbled(x, y);
        const Paving::Slab& slab =
            paving.slabAt(static_cast<int>(point.x / cell), static_cast<int>(point.y / cell));
        const auto from = [](float coordinate, int first) {
            return std::fmod(coordinate + swatchGrains - static_cast<float>(first) * cell,
                             swatchGrains);
        };

        Grain grain =
            stoneAt(x, y,
                    inBlock(slab.top * Paving::cells + slab.left, from(point.x, slab.left),
                            from(point.y, slab.top), static_cast<float>(slab.width) * cell,
                            static_cast<float>(slab.height) * cell),
                    colours);

        // Floors are calmer than walls and figures, which have to stand out from them.
        grain.height *= 0.8F;
        return grain;
    };
}

GrainAt cobblesOf(const GroundStyle& style) {
    return [colours = coloursOf(style)](float x, float y) {
        const StonePoint point = inCobble(wobbled(x, y));
        Grain grain = stoneAt(x, y, point, colours);
        grain.height = grain.height * 0.6F + smoothStep(0, 8, point.toEdge) * 1.2F;
        return grain;
    };
}

GrainAt chequersOf(const GroundStyle& style) {
    return [colours = coloursOf(style)](float x, float y) {
        // They lie on the diagonal, with a corner at each corner of a cell.
        constexpr float pitch = grainsPerTile;
        constexpr float side = pitch * 0.7071F;
        const float along = (x + y) / pitch;
        const float across = (x - y + swatchGrains) / pitch;
        const int column = static_cast<int>(along);
        const int row = static_cast<int>(across);
        const int stone =
            wrapped(column + row, 2 * swatchTiles) * 16 + wrapped(column - row, 2 * swatchTiles);

        const Vec3 colour = (column + row) % 2 == 0 ? colours.first : colours.second;
        Grain grain = stoneAt(x, y,
                              inBlock(stone, (along - static_cast<float>(column)) * side,
                                      (across - static_cast<float>(row)) * side, side, side),
                              {colour, colour, colours.joint});
        return Grain{grain.colour, grain.height * 0.4F};
    };
}

GrainAt wallFrontOf(const Mood& mood) {
    return [colours = coloursOf(mood)](float x, float y) {
        constexpr float courseHeight = 15;
        const float u = x / swatchGrains;
        const float v = y / swatchGrains;
        const int course = static_cast<int>(y / courseHeight);
        const float belowJoint = y - static_cast<float>(course) * courseHeight;

        const int blocks = course == 0 ? 8 : 12;
        const float blockWidth = swatchGrains / static_cast<float>(blocks);
        const float along = x / blockWidth + static_cast<float>(course) * 0.5F +
                            0.7F * smoothNoise(u, 0, 11, course);
        const int block = static_cast<int>(along);
        const StonePoint point = inBlock(900 + course * 20 + block % blocks,
                                         (along - static_cast<float>(block)) * blockWidth,
                                         belowJoint, blockWidth, courseHeight);
        Grain grain = stoneAt(x, y, point, colours);

        // The first course juts out, and shades the second. Damp runs down from it.
        const float underCornice = course == 1 ? 0.42F + 0.55F * smoothStep(0, 13, belowJoint) : 1;
        const float damp = smoothStep(
            0.45F, 0.8F,
            smoothNoise(u, v * 0.15F, 40, 4) * 0.5F + roughNoise(u, v, 9, 6) * 0.4F + y / 420);
        grain.colour = grain.colour * blend(Vec3{1, 1, 1}, {0.55F, 0.62F, 0.52F}, damp) *
                       (course == 0 ? 1.22F : 1.05F * underCornice);
        grain.height *= 1.5F;
        return grain;
    };
}

GrainAt wallTopOf(const Mood& mood) {
    return [colours = coloursOf(mood)](float x, float y) {
        constexpr int stones = 16;
        constexpr float side = swatchGrains / stones;
        const int stone = 2000 + static_cast<int>(y / side) % stones * stones +
                          static_cast<int>(x / side) % stones;
        return stoneAt(x, y, inBlock(stone, std::fmod(x, side), std::fmod(y, side), side, side),
                       colours);
    };
}

}  // namespace cinderpath
