/// The grains that are not stone: soil, grass, water, planks and cloth.
#include <algorithm>
#include <vector>

#include "art/blend.h"
#include "art/noise.h"
#include "scenery/ground/grain.h"

namespace cinderpath {
namespace {

constexpr int bladesAcross = 128;
constexpr float bladeSpacing = swatchGrains / bladesAcross;

struct Blade {
    /// From the corner of its own cell.
    float rootX = 0;
    float rootY = 0;

    float length = 0;
    float bend = 0;
    Vec3 colour;
};

std::vector<Blade> growBlades(const GroundStyle& style) {
    std::vector<Blade> blades;
    blades.reserve(std::size_t{bladesAcross} * bladesAcross);
    for (int index = 0; index < bladesAcross * bladesAcross; ++index) {
        const int row = index / bladesAcross;
        const float u = static_cast<float>(index % bladesAcross) / bladesAcross;
        const float v = static_cast<float>(row) / bladesAcross;
        const float dryness = smoothStep(0.35F, 0.75F, roughNoise(u, v, 5, 30));
        const float tuft = smoothStep(0.3F, 0.8F, smoothNoise(u, v, 27, 31));
        const Vec3 jitter = jitterAt(index, 2);

        // Neighbours lean together, as if the wind had combed them.
        const float lean = smoothNoise(u, v, 14, 32) * 3.6F - 1.5F + jitterAt(index, 5).x * 1.5F;
        const Vec3 colour =
            blend(style.colour, style.secondColour, chanceAt(index, 6) * 0.4F + dryness * 0.5F);
        blades.push_back({1.5F + jitter.x * 1.4F, 1.5F + jitter.y * 1.5F,
                          5.2F + 2.8F * tuft + 1.5F * jitter.z, lean,
                          colour * (0.84F + 0.26F * tuft)});
    }
    return blades;
}

/// Paints the blade, whose root is at this offset from the grain, over what is there.
void paintBlade(Grain& grain, const Blade& blade, float toRootX, float toRootY) {
    const float up = toRootY / blade.length;
    if (up < 0 || up > 1) {
        return;
    }

    const float share = saturate(1.35F - up * 0.6F - std::abs(toRootX + up * up * blade.bend));
    grain.colour = blend(grain.colour, blade.colour * (0.58F + 0.52F * up), share);
    if (share > 0.4F) {
        grain = {grain.colour, up * share * 0.3F, toRootX, toRootY};
    }
}

/// How far into a pebble the point is, from 0 to 1.
float pebbleAt(float x, float y, int cells, float chance) {
    const float side = swatchGrains / static_cast<float>(cells);
    const int column = static_cast<int>(x / side);
    const int row = static_cast<int>(y / side);
    const int pebble = row % cells * cells + column % cells;
    if (chanceAt(pebble, cells) > chance) {
        return 0;
    }

    const Vec3 jitter = jitterAt(pebble, cells + 1);
    const Vec3 offset{x / side - static_cast<float>(column) - 0.5F - jitter.x * 0.22F,
                      (y / side - static_cast<float>(row) - 0.5F - jitter.y * 0.25F) * 1.3F, 0};
    return saturate(1 - length(offset) / (0.19F + 0.08F * jitter.z));
}

}  // namespace

GrainAt soilOf(const GroundStyle& style) {
    return [&style](float x, float y) {
        const float u = x / swatchGrains;
        const float v = y / swatchGrains;
        const float patches = smoothStep(0.3F, 0.7F, roughNoise(u, v, 6, 1));
        const float lumps = roughNoise(u, v, 30, 3);
        const float grit = smoothNoise(u, v, 190, 9);
        const float pebble =
            std::max(pebbleAt(x, y, 28, 0.12F), pebbleAt(x, y, 52, 0.3F * (1 - patches)));

        const Vec3 soil = blend(style.colour, style.secondColour, patches) *
                          (0.72F + 0.4F * lumps + 0.18F * grit);
        return Grain{blend(soil, style.detailColour * (0.7F + 0.4F * lumps), saturate(pebble * 3)),
                     lumps * 2.2F + grit * 0.22F + std::sqrt(pebble) * 1.2F};
    };
}

GrainAt bladesOf(const GroundStyle& style) {
    return [&style, blades = growBlades(style)](float x, float y) {
        const int ownColumn = static_cast<int>(x / bladeSpacing);
        const int ownRow = static_cast<int>(y / bladeSpacing);

        Grain grain{style.detailColour};
        for (int row = ownRow; row <= ownRow + 3; ++row) {
            for (int column = ownColumn - 1; column <= ownColumn + 1; ++column) {
                const Blade& blade = blades[row % bladesAcross * bladesAcross +
                                            (column + bladesAcross) % bladesAcross];
                paintBlade(grain, blade,
                           static_cast<float>(column) * bladeSpacing + blade.rootX - x,
                           static_cast<float>(row) * bladeSpacing + blade.rootY - y);
            }
        }
        return grain;
    };
}

GrainAt ripplesOf(const GroundStyle& style) {
    return [&style](float x, float y) {
        const float u = x / swatchGrains;
        const float v = y / swatchGrains;
        const float ripple = roughNoise(u + smoothNoise(u, v, 12, 3) * 0.03F, v * 3, 11, 8);
        const float depth = smoothStep(0.25F, 0.75F, roughNoise(u, v, 3, 1));
        return Grain{blend(style.colour, style.secondColour, depth * 0.7F + ripple * 0.3F),
                     ripple * 0.6F};
    };
}

GrainAt planksOf(const GroundStyle& style) {
    return [&style](float x, float y) {
        constexpr float width = 16;
        constexpr int boardsAcross = 3;
        constexpr float boardLength = swatchGrains / boardsAcross;
        const int row = static_cast<int>(y / width) % static_cast<int>(swatchGrains / width);
        const float shifted = x + chanceAt(row, 1) * boardLength;
        const int board =
            row * boardsAcross + static_cast<int>(shifted / boardLength) % boardsAcross;

        const float along = std::fmod(shifted, boardLength);
        const float across = std::fmod(y, width);
        const float toEnd = std::min(along, boardLength - along);
        const float onFace = smoothStep(0.2F, 1.6F, std::min({toEnd, across, width - across}));
        const float nail =
            smoothStep(1.4F, 0.7F, length({toEnd - 5, std::abs(across - 8) - 3.5F, 0}));
        const float fibre = roughNoise(x / swatchGrains, y / swatchGrains * 14, 8, board);

        const Vec3 wood =
            blend(style.colour, style.secondColour, chanceAt(board, 2)) * (0.6F + 0.7F * fibre);
        return Grain{blend(style.detailColour, wood, onFace * (1 - nail)), onFace + fibre * 0.5F};
    };
}

GrainAt weaveOf(const GroundStyle& style) {
    return [&style](float x, float y) {
        const float u = x / swatchGrains;
        const float v = y / swatchGrains;
        const auto fromMiddle = [](float coordinate) {
            return std::abs(std::fmod(coordinate, grainsPerTile) - grainsPerTile / 2);
        };
        const float lozenge = fromMiddle(x) + fromMiddle(y);
        const float lattice = smoothStep(4.5F, 3, std::abs(lozenge - 20));
        const float wear = smoothStep(0.5F, 0.8F, roughNoise(u, v, 7, 12));
        const float thread = smoothNoise(u, v, 200, 13);

        Vec3 colour = blend(style.colour, style.secondColour, lattice);
        colour = blend(colour, style.detailColour, smoothStep(5.5F, 4, lozenge) * 0.55F);
        colour = blend(colour, style.detailColour * 0.45F, wear * 0.45F);
        return Grain{colour * (0.82F + 0.3F * thread), smoothNoise(u * 2, v, 9, 14) * 2.5F};
    };
}

}  // namespace cinderpath
