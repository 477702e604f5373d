/// The coat of walls: their tops, their fronts and what overhangs.
#include <algorithm>

#include "scenery/ground/coats.h"
#include "scenery/wall_plan.h"

namespace cinderpath {
namespace {

/// The width of the bright coping round a wall's top, in tiles.
constexpr float copingWidth = 0.5F;

/// One sample for each pixel of a chunk and of a tile around it.
class WallPixels {
public:
    explicit WallPixels(const ChunkCanvas& canvas)
        : density_(canvas.density),
          side_(canvas.side + 2 * density_),
          plan_(canvas.scenery, canvas.area.min - Vec2{1, 1}, side_, side_, density_),
          insets_(static_cast<std::size_t>(side_) * side_) {
        measureInsets();
    }

    const WallSample& at(int x, int y) const { return plan_.at(x + density_, y + density_); }

    /// How far a point of a top is from its rim, in tiles, up to 1.
    float insetAt(int x, int y) const {
        return static_cast<float>(insets_[(y + density_) * side_ + x + density_]) /
               static_cast<float>(density_);
    }

private:
    /// Diagonal steps count as one, so the coping turns corners squarely.
    void measureInsets() {
        for (int index = 0; index < side_ * side_; ++index) {
            insets_[index] = plan_.at(index % side_, index / side_).showsTop() ? density_ : 0;
        }

        const auto relax = [this](int index, int way) {
            const int above = index - way * side_;
            insets_[index] =
                std::min(insets_[index], 1 + std::min({insets_[index - way], insets_[above - 1],
                                                       insets_[above], insets_[above + 1]}));
        };
        const int first = side_ + 1;
        const int last = side_ * side_ - side_ - 2;
        for (int index = first; index <= last; ++index) {
            relax(index, 1);
        }
        for (int index = last; index >= first; --index) {
            relax(index, -1);
        }
    }

    int density_;
    int side_;
    WallPlan plan_;
    std::vector<int> insets_;
};

float brightnessOfTop(float inset, const Mood& mood) {
    if (inset <= 0.05F) {
        return 1.45F;
    }
    if (inset <= copingWidth) {
        return 1.08F;
    }

    // Indoors it fades into the rock above. Outdoors it is a walk, sunk behind a parapet.
    const float nearCoping = smoothStep(1, copingWidth, inset);
    return blend(mood.wallTops, 0.3F, nearCoping);
}

float brightnessOfFront(const WallPixels& walls, int x, int y, int density) {
    const WallSample& sample = walls.at(x, y);
    float brightness = 1 - 0.55F * smoothStep(0.75F, -0.05F, sample.toFoot);

    // A wall that comes forward beside it shades it, and an outer corner is worn dark.
    for (const int way : {-1, 1}) {
        constexpr int steps = 8;
        for (int step = 1; step <= steps; ++step) {
            const WallSample& beside = walls.at(x + way * step * density / (2 * steps), y);
            brightness *= beside.showsTop() && beside.toTop < -0.5F ? 0.92F : 1;
        }
        brightness *= walls.at(x + way * density / 24, y).surface == Surface::Floor ? 0.6F : 1;
    }

    // A slanting wall is brighter where it turns to the key light.
    const WallSample& left = walls.at(x - 1, y);
    const WallSample& right = walls.at(x + 1, y);
    if (left.surface == Surface::Front && right.surface == Surface::Front) {
        const float slope = (right.toFoot - left.toFoot) * static_cast<float>(density) / 2;
        brightness *= 1 + 0.3F * slope / (1 + std::abs(slope));
    }
    return brightness;
}

bool isNearWalls(const ChunkCanvas& canvas) {
    // Fine enough to find the thinnest wall, which is an eighth of a tile.
    constexpr int cellsPerTile = 12;
    constexpr int side = chunkTiles * cellsPerTile + 2;
    const Vec2 corner = canvas.area.min - Vec2{1, 1} / cellsPerTile;
    return WallPlan(canvas.scenery, corner, side, side, cellsPerTile).hasWalls();
}

}  // namespace

void paintWalls(ChunkCanvas& canvas, Swatches& swatches, OverhangBuilder& overhang) {
    if (!isNearWalls(canvas)) {
        return;
    }

    const WallPixels walls(canvas);
    const Swatch& fronts = swatches.wallFront();
    const Swatch& tops = swatches.wallTop();

    for (int index = 0; index < canvas.side * canvas.side; ++index) {
        const int x = index % canvas.side;
        const int y = index / canvas.side;
        const WallSample& sample = walls.at(x, y);
        if (sample.surface == Surface::Floor) {
            continue;
        }

        const Vec3 colour = sample.showsTop()
                                ? canvas.colourOf(tops, x, y) *
                                      brightnessOfTop(walls.insetAt(x, y), *canvas.scenery.mood)
                                : canvas.colourOfFront(fronts, x, sample.toTop) *
                                      brightnessOfFront(walls, x, y, canvas.density);
        if (sample.isSolid) {
            canvas.at(x, y) = {colour};
        } else {
            overhang.add(x, y, colour, sample.toSolid);
        }
    }
}

}  // namespace cinderpath
