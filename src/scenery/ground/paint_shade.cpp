/// The coats of flat props, stains and still shadows.
#include <algorithm>

#include "art/noise.h"
#include "scenery/ground/coats.h"
#include "scenery/ground/field.h"
#include "scenery/wall_plan.h"

namespace cinderpath {
namespace {

// What the ground is multiplied by. Shadows are lit by the sky alone, so they are blue.
constexpr Vec3 unshaded{1, 1, 1};
constexpr Vec3 inSunShadow{0.36F, 0.44F, 0.62F};
constexpr Vec3 inCorner{0.16F, 0.17F, 0.24F};

/// Far enough for the longest shadow of a wall, in tiles.
constexpr int wallMargin = 3;

Vec2 localOf(const ChunkCanvas& canvas, Vec2 point) {
    return point - canvas.area.min;
}

class WallMask {
public:
    explicit WallMask(const ChunkCanvas& canvas)
        : plan_(canvas.scenery, canvas.area.min - Vec2{reach, reach}, side, side, nodesPerTile) {}

    bool hasWalls() const { return plan_.hasWalls(); }

    const WallSample& at(float x, float y) const {
        const auto node = [](float position) {
            return std::clamp(
                static_cast<int>((position + static_cast<float>(reach)) * nodesPerTile), 0,
                side - 1);
        };
        return plan_.at(node(x), node(y));
    }

private:
    /// Half a node more than the margin, which puts the plan's samples on a field's nodes.
    static constexpr double reach = wallMargin + 0.5 / nodesPerTile;
    static constexpr int side = (chunkTiles + 2 * wallMargin) * nodesPerTile + 1;

    WallPlan plan_;
};

Field<float> cornersOf(const WallMask& walls) {
    Field<float> corners(1);
    if (walls.hasWalls()) {
        // Shifted, since the key light comes from the top left.
        corners.forEach([&](float& value, float x, float y) {
            value = walls.at(x - 0.12F, y - 0.1F).surface == Surface::Floor ? 0 : 1;
        });
        corners.blur(5);
        corners.blur(3);
    }
    return corners;
}

void addWallShadows(Field<float>& shadows, const WallMask& walls, Vec2 sun) {
    constexpr int steps = 16;
    shadows.forEach([&](float& value, float x, float y) {
        for (int step = 1; step <= steps && value == 0; ++step) {
            const Vec2 back = sun * (thickWallFront * step / steps);
            if (walls.at(x - static_cast<float>(back.x), y - static_cast<float>(back.y)).isSolid) {
                value = 1;
            }
        }
    });
}

/// The picture, laid over on the ground. `base` is from the chunk's corner.
void addPropShadow(Field<float>& shadows, const Bitmap& picture, Vec2 base, Vec2 sun, int density) {
    // What is drawn below the origin is the near side of its foot, and starts the shadow.
    const int foot = (picture.originY + picture.height) / 2;
    const double footY = base.y + static_cast<double>(foot - picture.originY) / density / 2;
    shadows.forEach([&](float& value, float x, float y) {
        const double rise = (y - footY) / sun.y;
        const auto column =
            static_cast<int>(picture.originX + (x - base.x - sun.x * rise) * density);
        const auto row = static_cast<int>(foot - rise * density);
        if (column >= 0 && column < picture.width && row >= 0 && row < picture.height) {
            value = std::max(value, static_cast<float>(picture.at(column, row).alpha) / 255);
        }
    });
}

void addContactShadow(Field<float>& corners, const Prop& prop, Vec2 base) {
    const Vec2 forward = prop.facing.value_or(Vec2{0, 1});
    const double radius =
        prop.style->radius == 0 && prop.style->halfSize == Vec2{} ? 0.2 : prop.style->radius;
    corners.forEach([&](float& value, float x, float y) {
        const Vec2 offset = Vec2{x, y} - base - Vec2{0.08, 0};
        const Vec2 outside{std::max(std::abs(cross(forward, offset)) - prop.style->halfSize.x, 0.0),
                           std::max(std::abs(dot(forward, offset)) - prop.style->halfSize.y, 0.0)};
        const auto gap = static_cast<float>(length(outside) - radius);
        value = std::max(value, 0.5F * smoothStep(0.5F, -0.25F, gap));
    });
}

Vec3 stainAt(Vec2 point) {
    constexpr double period = 96;
    const float noise = roughNoise(static_cast<float>(point.x / period),
                                   static_cast<float>(point.y / period), 21, 4);
    return blend(Vec3{0.72F, 0.82F, 0.84F}, {1.07F, 1.02F, 0.95F}, smoothStep(0.28F, 0.62F, noise));
}

void stamp(ChunkCanvas& canvas, const Bitmap& picture, Vec2 base) {
    // Darker than props that stand, so that litter stays part of the floor.
    constexpr float brightness = 0.82F;
    const int left = static_cast<int>(std::floor(base.x * canvas.density)) - picture.originX;
    const int top = static_cast<int>(std::floor(base.y * canvas.density)) - picture.originY;

    for (int y = std::max(top, 0); y < std::min(top + picture.height, canvas.side); ++y) {
        for (int x = std::max(left, 0); x < std::min(left + picture.width, canvas.side); ++x) {
            const Colour texel = picture.at(x - left, y - top);
            const float opacity = static_cast<float>(texel.alpha) / 255;
            ChunkCanvas::Pixel& pixel = canvas.at(x, y);
            pixel.colour = blend(pixel.colour, toVec3(texel) * brightness, opacity);
            pixel.wetness *= 1 - opacity;
        }
    }
}

}  // namespace

void paintFlatProps(ChunkCanvas& canvas, PropLayout& layout, PropPictures& pictures) {
    for (const Prop* prop : layout.propsIn(canvas.area.grown(propReachAside))) {
        if (prop->style->isFlat) {
            stamp(canvas, pictures.of(*prop), localOf(canvas, prop->at));
        }
    }
}

Box areaOfCasters(const Box& area, std::optional<Vec2> sunShadow) {
    const Vec2 longest = sunShadow.value_or(Vec2{}) * propReachUp;
    return Box{area.min - Vec2{std::max(longest.x, 0.0), std::max(longest.y, 0.0)},
               area.max - Vec2{std::min(longest.x, 0.0), 0}}
        .grown(propReachAside);
}

void paintShade(ChunkCanvas& canvas, PropLayout& layout, PropPictures& pictures) {
    const std::optional<Vec2> sun = canvas.scenery.mood->sunShadow;
    const WallMask walls(canvas);
    Field<float> corners = cornersOf(walls);
    Field<float> shadows(1);
    if (sun && walls.hasWalls()) {
        addWallShadows(shadows, walls, *sun);
    }

    for (const Prop* prop : layout.propsIn(areaOfCasters(canvas.area, sun))) {
        if (prop->style->isFlat || prop->style->isMounted) {
            continue;
        }

        const Vec2 base = localOf(canvas, prop->at);
        if (canvas.area.grown(0.6 + prop->style->radius + length(prop->style->halfSize))
                .contains(prop->at)) {
            addContactShadow(corners, *prop, base);
        }
        if (sun) {
            addPropShadow(shadows, pictures.of(*prop), base, *sun, canvas.density);
        }
    }
    shadows.blur(1);

    Field<Vec3> shade(0);
    shade.forEach([&](Vec3& value, float x, float y) {
        value = stainAt(canvas.area.min + Vec2{x, y}) *
                blend(unshaded, inCorner, corners.at(x, y)) *
                blend(unshaded, inSunShadow, shadows.at(x, y));
    });
    for (int y = 0; y < canvas.side; ++y) {
        for (int x = 0; x < canvas.side; ++x) {
            Vec3& colour = canvas.at(x, y).colour;
            colour = colour * shade.at(canvas.tilesTo(x), canvas.tilesTo(y));
        }
    }
}

}  // namespace cinderpath
