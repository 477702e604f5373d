/// Walls, ground and litter as the game draws them from what was painted.
#include <gtest/gtest.h>

#include "figures/model_library.h"
#include "io/assets/read_assets.h"
#include "scenery/dresser.h"
#include "scenery/see_through.h"
#include "scenery/wall_plan.h"
#include "support/files.h"
#include "support/painted_maps.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

constexpr int density = 12;

/// What is drawn down a line, a letter for each quarter of a tile: front or top, in capitals
/// where it is solid.
std::string surfacesDown(const LoadedMap& map, double x, int tiles) {
    const WallPlan plan(*map.art.scenery, {x, 0}, 1, tiles * 4, 4);
    std::string letters;
    for (int row = 0; row < plan.rows(); ++row) {
        const WallSample& sample = plan.at(0, row);
        letters += std::string_view(
            sample.isSolid ? "?FT" : ".ft")[static_cast<std::size_t>(sample.surface)];
    }
    return letters;
}

TEST(WallPlan, AThickWallHasATallFrontAndOverhangsOneTile) {
    const LoadedMap map = loadPainted(floorWithWalls(8, {{{2, 2}, {6, 5}}}));
    EXPECT_EQ(surfacesDown(map, 3, 6), "....ttttTTTTFFFFFFFF....");
}

TEST(WallPlan, AThinWallHasALowerFront) {
    const LoadedMap map = loadPainted(floorWithWalls(8, {{{2, 2}, {6, 3}}}));
    EXPECT_EQ(surfacesDown(map, 3, 4), "....tttfFFFF....");
}

TEST(WallPlan, ALowWallCoversNoFloor) {
    LoadedMap map = loadPainted(floorWithWalls(8, {{{2, 2}, {6, 3}}}));
    Scenery low = *map.art.scenery;
    low.hasLowWalls = true;
    map.art.scenery = std::make_shared<const Scenery>(low);
    EXPECT_EQ(surfacesDown(map, 3, 4), "........TTFF....");
}

TEST(WallPlan, AnObjectThatIsAWallHasAFrontAndATop) {
    const LoadedMap map =
        loadPainted(floorWithWalls(8, {}),
                    R"({"id": 1, "type": "wall", "x": 2, "y": 2, "width": 3, "height": 2})");
    EXPECT_EQ(surfacesDown(map, 3, 5), "....ttttTTTTFFFF....");
}

class Dressing : public testing::Test {
protected:
    Assets assets;
    ModelLibrary models{assets};
    LoadedMap pond = loadPainted({",,,,,,,,,,,,", ",,~~~~~,,..,", ",~~~~~~~,..,", ",~~~~~~~,##,",
                                  ",~~~~~~~,##,", ",,~~~~~,,,,,", ",,,,,,,,,,,,", "TTTTTTTTTTTT"});
};

TEST_F(Dressing, AChunkIsTheSameWhicheverWereMadeBeforeIt) {
    Dresser fresh(*pond.art.scenery, models, density);
    Dresser used(*pond.art.scenery, models, density);
    used.paint({2, 1});
    used.paint({0, 0});

    EXPECT_EQ(fresh.paint({1, 0}).ground.pixels, used.paint({1, 0}).ground.pixels);
    EXPECT_NE(fresh.paint({1, 0}).ground.pixels, used.paint({1, 1}).ground.pixels);
}

TEST_F(Dressing, TheShoreCrossesFromChunkToChunkWithoutAStep) {
    Dresser dresser(*pond.art.scenery, models, density);
    const Bitmap west = dresser.paint({0, 0}).ground;
    const Bitmap east = dresser.paint({1, 0}).ground;

    int wet = 0;
    int mismatched = 0;
    for (int y = 0; y < west.height; ++y) {
        const bool isWet = west.at(west.width - 1, y).alpha < 255;
        wet += static_cast<int>(isWet);
        mismatched += static_cast<int>(isWet != (east.at(0, y).alpha < 255));
    }
    EXPECT_NEAR(wet, 3 * density, density / 2.0);
    EXPECT_LE(mismatched, 2);
}

TEST_F(Dressing, OnlyChunksWithAWallToTheSouthHaveAnOverhang) {
    Dresser dresser(*pond.art.scenery, models, density);
    const Overhang overhang = dresser.paint({2, 0}).overhang;

    ASSERT_EQ(overhang.pieces.size(), 2);
    EXPECT_EQ(overhang.pieces[0].area, (Box{{9, 2}, {10, 3}}));
    EXPECT_NEAR(overhang.pieces[0].foot, 3, 1e-4);
    EXPECT_TRUE(dresser.paint({0, 0}).overhang.pieces.empty());
}

TEST_F(Dressing, LitterKeepsToItsOwnGroundAndOutOfWalls) {
    const Scenery& scenery = *pond.art.scenery;
    PropLayout layout(scenery);

    int trees = 0;
    for (const Prop* prop : layout.propsIn(scenery.bounds.grown(4))) {
        EXPECT_FALSE(scenery.isWall(scenery.columnAt(prop->at.x), scenery.rowAt(prop->at.y)));
        if (prop->style->name == "tree") {
            EXPECT_EQ(scenery.groundAt(prop->at).name, "forest");
            ++trees;
        }
    }
    EXPECT_GT(trees, 4);
}

TEST(ShippedProps, EachHasAModelThatKeepsWithinTheReachOfProps) {
    const Assets assets = readAssets(sourceFolder() / "assets");
    ModelLibrary models(assets);
    for (const PropStyle& style : shippedData().conventions.scenery->props) {
        for (const std::string& name : style.models) {
            const Bitmap picture = models.still(name, {0, 1}, density);
            EXPECT_FALSE(picture.pixels.empty()) << name;
            EXPECT_LE(std::max(picture.originX, picture.width - picture.originX),
                      propReachAside * density)
                << name;
            EXPECT_LE(picture.originY, propReachUp * density) << name;
        }
    }
}

/// Two tiles wide, and solid all over.
Bitmap screenOf(int tilesTall) {
    const int height = tilesTall * density;
    return {2 * density, height, std::vector<Colour>(std::size_t{2} * density * height), density,
            height};
}

TEST(SeeThrough, APropHidesOnlyWhatIsBehindItsPictureFromTheWaistUp) {
    const auto hides = [](int tilesTall, Vec2 at) {
        return hidesAny(screenOf(tilesTall), {5, 5}, density, std::array{Watched{at, 1.8}});
    };

    EXPECT_TRUE(hides(4, {5, 4}));
    EXPECT_FALSE(hides(4, {5, 5.2}));
    EXPECT_FALSE(hides(4, {7, 4}));
    EXPECT_FALSE(hides(1, {5, 4.5}));
    EXPECT_TRUE(hidesAny(screenOf(1), {5, 5}, density, std::array{Watched{{5, 4.1}, 0.5}}));
}

TEST(SeeThrough, AWallsTopClearsOnlyNearWhatStandsJustBehindIt) {
    const auto opacityWith = [](Vec2 at) {
        return opacityOfWallTop(5, 5, std::array{Watched{at, 1.8}});
    };

    EXPECT_NEAR(opacityWith({5, 4.6}), hidingOpacity, 1e-4);
    EXPECT_EQ(opacityWith({5, 3}), 1);
    EXPECT_EQ(opacityWith({8, 4.6}), 1);
    EXPECT_EQ(opacityWith({5, 7}), 1);
}

}  // namespace
}  // namespace cinderpath
