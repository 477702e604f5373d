#include "figures/rasteriser.h"

#include <algorithm>
#include <numbers>

#include <gmock/gmock.h>

#include "figures/model_library.h"
#include "support/models.h"

namespace cinderpath {
namespace {

Bitmap pictureOf(const std::string& parts, Vec2 facing = {0, 1}, int pixelsPerTile = 40) {
    const Assets assets = modelsFrom({{"models/thing.json", R"({"parts": [)" + parts + "]}"}});
    return ModelLibrary(assets).still("thing", facing, pixelsPerTile);
}

/// From the ground point. Clear beyond the edges.
Colour pixelOf(const Bitmap& sprite, int right, int up) {
    const int x = sprite.originX + right;
    const int y = sprite.originY - up;
    const bool isInside = x >= 0 && x < sprite.width && y >= 0 && y < sprite.height;
    return isInside ? sprite.at(x, y) : Colour{0, 0, 0, 0};
}

double solidPixelsOf(const Bitmap& sprite) {
    return static_cast<double>(std::ranges::count(sprite.pixels, 255, &Colour::alpha));
}

const std::string globe = R"({"material": "clay", "ball": [1, 1, 1], "sides": 48})";

TEST(Rasteriser, KeepsTheGridAndLeansHeightUpTheScreen) {
    const Bitmap sprite =
        pictureOf(R"({"material": "lamp", "at": [1, 0.5, 2], "ball": [0.1, 0.1, 0.1]})");
    EXPECT_EQ(pixelOf(sprite, 40, 64 - 20).green, 255);
    EXPECT_EQ(pixelOf(sprite, 0, 0).alpha, 0);
}

TEST(Rasteriser, FillsAShapeWithNoHolesAtAnySize) {
    for (const int size : {24, 48, 144}) {
        const double area = std::numbers::pi * size * size * std::hypot(1, 0.8);
        const Bitmap sprite = pictureOf(globe, {0, 1}, size);
        EXPECT_NEAR(solidPixelsOf(sprite) / area, 1, 0.05) << size;

        const int inner = size * 2 / 3;
        for (int up = -inner; up <= inner; ++up) {
            for (int right = -inner; right <= inner; ++right) {
                ASSERT_EQ(pixelOf(sprite, right, up).alpha, 255) << size;
            }
        }
    }
}

TEST(Rasteriser, HidesWhatIsBehindWhicheverWayTheModelFaces) {
    const std::string parts =
        globe + R"(, {"material": "lamp", "at": [0, 1, 0.5], "ball": [0.2, 0.2, 0.2]})";
    const auto showsLamp = [&](Vec2 facing) {
        return std::ranges::count(pictureOf(parts, facing).pixels, 255, &Colour::green) > 100;
    };
    EXPECT_TRUE(showsLamp({0, 1}));
    EXPECT_FALSE(pixelOf(pictureOf(parts, {0, -1}), 0, 45).green == 255);
    EXPECT_EQ(pixelOf(pictureOf(parts, {1, 0}), 42, 18).green, 255);
}

TEST(Rasteriser, LightsFromTheUpperLeft) {
    const Bitmap sprite = pictureOf(globe);
    EXPECT_GT(pixelOf(sprite, -18, 24).red, 2 * pixelOf(sprite, 18, -24).red);
}

TEST(Rasteriser, OutlinesAShapeAndLeavesABorderClear) {
    const Bitmap sprite = pictureOf(R"({"material": "lamp", "box": [0.5, 0.5, 0.5]})");
    EXPECT_GT(pixelOf(sprite, 20, 0).alpha, 64);
    EXPECT_EQ(pixelOf(sprite, 20, 0).green, 0);

    for (int x = 0; x < sprite.width; ++x) {
        EXPECT_EQ(sprite.at(x, 0).alpha + sprite.at(x, sprite.height - 1).alpha, 0);
    }
}

TEST(Rasteriser, ShowsTheOutsideOfAMirroredPart) {
    const Bitmap sprite = pictureOf(
        R"({"material": "clay", "at": [1, 0, 0], "mirror": true, "ball": [0.5, 0.5, 0.5]},
           {"material": "lamp", "at": [-1, 0, 0], "ball": [0.2, 0.2, 0.2]})");
    EXPECT_GT(pixelOf(sprite, -40, 0).red, 100);
}

TEST(Rasteriser, CopesWithPartsOfNoSizeAndOfAnySize) {
    EXPECT_EQ(solidPixelsOf(pictureOf(
                  R"({"material": "clay", "limb": [[0, 0, 0], [0, 0, 0]], "radii": [0]})")),
              0);
    EXPECT_LE(pictureOf(R"({"material": "clay", "ball": [20, 20, 20]})", {0, 1}, 144).width, 2048);
}

}  // namespace
}  // namespace cinderpath
