/// How pits, crawlways, pools and low cover are drawn.
#include <gmock/gmock.h>

#include "content/look/terrain_art.h"
#include "figures/model_library.h"
#include "scenery/dresser.h"
#include "support/painted_maps.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

/// The first chunk of a map.
struct Corner {
    static constexpr int density = 24;

    explicit Corner(const MapArt& art)
        : picture(Dresser(*art.scenery, models, density).paint({0, 0})),
          origin(art.scenery->grounds.origin) {}

    Colour pixelOf(const Bitmap& bitmap, Vec2 point) const {
        const Vec2 pixel = (point - origin) * density;
        return bitmap.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }

    /// The mean along a tile, from `start` eastwards.
    template <typename Measure>
    double along(const Bitmap& bitmap, Vec2 start, Measure measure) const {
        double sum = 0;
        for (int step = 0; step < density; ++step) {
            sum += measure(pixelOf(bitmap, start + Vec2{(step + 0.5) / density, 0}));
        }
        return sum / density;
    }

    double brightnessAlong(Vec2 start) const {
        return along(picture.ground, start, [](Colour pixel) { return length(toVec3(pixel)); });
    }

    Assets assets;
    ModelLibrary models{assets};
    ChunkPicture picture;
    Vec2 origin;
};

TEST(OpenGround, APitHasABrightLipAndAFaceThatGoesDownIntoTheDark) {
    const Corner corner(
        loadPainted({"......", "oooo..", "oooo..", "oooo..", "oooo..", "......"}).art);

    EXPECT_GT(corner.brightnessAlong({1, 0.98}), 1.2 * corner.brightnessAlong({1, 0.4}));
    EXPECT_GT(corner.brightnessAlong({1, 1.3}), 3 * corner.brightnessAlong({1, 2.1}));
    EXPECT_LT(corner.brightnessAlong({1, 3}), 0.13);
    EXPECT_TRUE(corner.picture.hasPit);
}

TEST(OpenGround, NoLitterLiesInAPit) {
    const auto litterIn = [](char symbol) {
        std::vector<std::string> rows(24, "," + std::string(23, symbol));
        const LoadedMap map = loadPainted(rows);
        return PropLayout(*map.art.scenery).propsIn({{1, 0}, {24, 24}}).size();
    };

    EXPECT_GT(litterIn(','), 0);
    EXPECT_EQ(litterIn('o'), 0);
}

TEST(OpenGround, ACrawlerShowsThroughTheGratingWhicheverWayTheWallRuns) {
    for (const std::vector<std::string>& rows :
         {std::vector<std::string>{"......", "......", "#_####", "......"},
          std::vector<std::string>{".#....", ".#....", "._....", ".#...."}}) {
        const Corner corner(loadPainted(rows).art);
        const double hidden = corner.along(corner.picture.overhang.picture, {1, 2.1},
                                           [](Colour pixel) { return pixel.alpha / 255.0; });

        EXPECT_THAT(hidden, testing::AllOf(testing::Gt(0.2), testing::Lt(0.6)));
        EXPECT_LT(corner.brightnessAlong({1, 2.5}), 0.35);
    }
}

TEST(OpenGround, ObjectsAreDrawnInTheirOwnShapes) {
    const LoadedMap map = loadPainted(floorWithWalls(8, {}), R"(
        {"id": 1, "type": "water", "x": 0.3, "y": 0.3, "width": 1.4, "height": 1.4},
        {"id": 2, "type": "pit", "x": 2.3, "y": 0.3, "width": 1.4, "height": 2.4},
        {"id": 3, "type": "low_cover", "x": 0.3, "y": 3, "width": 2, "height": 0.6})");
    const Corner corner(map.art);
    const auto alphaAt = [&](Vec2 point) {
        return corner.pixelOf(corner.picture.ground, point).alpha;
    };

    EXPECT_LT(alphaAt({0.4, 1}), 210);
    EXPECT_EQ(alphaAt({0.2, 1}), 255);
    EXPECT_NEAR(alphaAt({3, 2.4}), 255 * ChunkPicture::pitAlpha, 1);
    EXPECT_EQ(alphaAt({3, 2.8}), 255);
    EXPECT_EQ(map.art.scenery->lowWallShapes, map.level.terrain.lowCover);
}

TEST(OpenGround, BareTerrainGetsWaterPitsCrawlwaysAndLowWalls) {
    const auto cells = [](double left, double right) {
        return std::vector<Polygon>{Box{{left, 1}, {right, 2}}.corners()};
    };
    const Terrain terrain{.bounds = {{}, {8, 3}},
                          .lowCover = cells(0, 2),
                          .water = cells(2, 4),
                          .pits = cells(4, 6),
                          .crawlways = cells(6, 8)};
    const MapArt art = artOfTerrain(terrain, shippedData().conventions.scenery);

    EXPECT_EQ(art.scenery->props.size(), 2);
    EXPECT_THAT(art.solidsByLayer, testing::IsEmpty());
    EXPECT_TRUE(art.scenery->groundAt({3.5, 1.5}).isWater());
    EXPECT_FALSE(art.scenery->groundAt({3.5, 0.5}).isWater());
    EXPECT_TRUE(art.scenery->isPitAt({5, 1.5}));
    EXPECT_EQ(art.scenery->crawlways, terrain.crawlways);
    EXPECT_EQ(artOfTerrain(terrain, nullptr).plainGrounds.size(), 3);
}

}  // namespace
}  // namespace cinderpath
