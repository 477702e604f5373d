/// What the loader makes of a map painted with the palette.
#include <gmock/gmock.h>

#include "support/files.h"
#include "support/maps.h"
#include "support/painted_maps.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;

bool isSolidAt(const LoadedMap& map, Vec2 point) {
    return std::ranges::any_of(map.level.terrain.solids,
                               [point](const Polygon& solid) { return isInside(point, solid); });
}

TEST(PaintedMap, WallsAndForestBlockButWaterDoesNot) {
    const LoadedMap map = loadPainted({"..#T~,", "......"});

    EXPECT_TRUE(isSolidAt(map, {2.5, 0.5}));
    EXPECT_TRUE(isSolidAt(map, {3.5, 0.5}));
    EXPECT_FALSE(isSolidAt(map, {4.5, 0.5}));
    EXPECT_TRUE(map.art.scenery->isWall(2, 0));
    EXPECT_FALSE(map.art.scenery->isWall(3, 0));
    EXPECT_EQ(map.art.scenery->groundAt({5.5, 0.5}).name, "grass");
}

TEST(PaintedMap, WallsAndEmptyCellsTakeTheNearestGround) {
    const LoadedMap map = loadPainted({",,# ..", ",,# .."});

    EXPECT_EQ(map.art.scenery->groundAt({2.5, 0.5}).name, "grass");
    EXPECT_EQ(map.art.scenery->groundAt({3.5, 0.5}).name, "flagstone");
}

TEST(PaintedMap, APropBlocksItsFootprintTurnedTheWayItFaces) {
    const LoadedMap map = loadPainted(floorWithWalls(10, {}), R"(
        {"id": 1, "type": "fence", "x": 3, "y": 3, "point": true},
        {"id": 2, "type": "Fence", "x": 7, "y": 7, "point": true,
         "properties": [{"name": "facing", "type": "string", "value": "east"}]},
        {"id": 3, "type": "bones", "x": 2, "y": 8, "point": true})");

    EXPECT_EQ(map.art.scenery->props.size(), 3);
    const Terrain& terrain = map.level.terrain;
    EXPECT_TRUE(terrain.isSolidAt({3.8, 3}));
    EXPECT_FALSE(terrain.isSolidAt({3, 3.8}));
    EXPECT_TRUE(terrain.isSolidAt({7, 7.8}));
    EXPECT_FALSE(terrain.isSolidAt({7.8, 7}));
    EXPECT_FALSE(terrain.isSolidAt({2, 8}));
    EXPECT_EQ(terrain.lowCover.size(), 2);
}

TEST(PaintedMap, ATorchOnTheWallOrBeforeItHangsAtItsFoot) {
    const LoadedMap map = loadPainted({"####", "####", "....", "...."}, R"(
        {"id": 1, "type": "sconce", "x": 1.5, "y": 0.5, "point": true},
        {"id": 2, "type": "sconce", "x": 2.5, "y": 2.6, "point": true})");

    ASSERT_EQ(map.art.scenery->props.size(), 2);
    EXPECT_NEAR(map.art.scenery->props[0].at.y, 2, 0.05);
    EXPECT_NEAR(map.art.scenery->props[1].at.y, 2, 0.05);
}

TEST(PaintedMap, ItsMoodGivesItMusicUnlessItNamesItsOwn) {
    const std::string evening = R"({"name": "mood", "type": "string", "value": "evening"})";
    const std::string silent = R"(, {"name": "music", "type": "string", "value": "silence"})";

    EXPECT_EQ(loadPainted({".."}).art.music, "crypt_music");
    EXPECT_EQ(loadPainted({".."}, "", evening).art.music, "camp_music");
    EXPECT_EQ(loadPainted({".."}, "", evening + silent).art.music, "silence");
}

TEST(PaintedMap, AMisspeltMoodIsAnErrorThatSuggestsTheRightOne) {
    const std::string error = inputErrorOf([] {
        loadPainted({".."}, "", R"({"name": "mood", "type": "string", "value": "evning"})");
    });

    EXPECT_THAT(error, AllOf(HasSubstr("map.tmj: line 2"), HasSubstr("'evening'")));
}

TEST(PaintedMap, ForestGoesOnShowingUnderALaterLayerSinceItGoesOnBlocking) {
    const ScratchFolder folder;
    std::filesystem::copy(sourceFolder() / "assets/tilesets", folder.path());
    const std::string layers = tileLayerText("ground", "9,4,4,4, 4,4,4,4, 4,4,4,4") + "," +
                               tileLayerText("path", "3,3,0,0, 0,0,0,0, 0,0,0,0");
    const LoadedMap map = loadMap(
        folder.write("map.tmj", mapText(layers, R"({"firstgid": 1, "source": "palette.tsj"})")),
        shippedData().catalog, shippedData().conventions);

    EXPECT_TRUE(isSolidAt(map, {0.5, 0.5}));
    EXPECT_EQ(map.art.scenery->groundAt({0.5, 0.5}).name, "forest");
    EXPECT_EQ(map.art.scenery->groundAt({1.5, 0.5}).name, "earth");
}

TEST(PaintedMap, APaletteThatIsOutOfDateIsReported) {
    const ScratchFolder folder;
    const std::string palette = R"({"firstgid": 1, "class": "cinderpath_palette", "tilecount": 1,
        "tilewidth": 16, "tileheight": 16, "tiles": [{"id": 0, "type": "forest"}]})";
    const std::string text = mapText(tileLayerText("ground", "1,1,1,1, 1,1,1,1, 1,1,1,1"), palette);
    const LoadedMap map =
        loadMap(folder.write("map.tmj", text), shippedData().catalog, shippedData().conventions);

    EXPECT_THAT(map.warnings, testing::Contains(HasSubstr("whether 'forest' is solid")));
}

TEST(PaintedMap, ALightsColourMayBeSpeltAsTiledSpellsIt) {
    const LoadedMap map = loadPainted({"..", ".."}, R"({"id": 1, "type": "light", "x": 1, "y": 1,
        "properties": [{"name": "color", "type": "color", "value": "#ff00ff00"}]})");

    ASSERT_EQ(map.art.scenery->lamps.size(), 1);
    EXPECT_EQ(map.art.scenery->lamps[0].glow.colour, (Vec3{0, 2, 0}));
}

TEST(PaintedMap, AnObjectThatWouldVanishIsReported) {
    const LoadedMap map = loadPainted(floorWithWalls(10, {}), R"(
        {"id": 1, "type": "brasier", "x": 3, "y": 3, "point": true},
        {"id": 2, "type": "dor", "x": 5, "y": 5, "width": 2, "height": 1},
        {"id": 3, "type": "anvil", "x": 50, "y": 5, "point": true},
        {"id": 4, "type": "wall", "x": 1, "y": 7, "width": 2, "height": 2},
        {"id": 5, "name": "a note to myself", "x": 8, "y": 8, "point": true})");

    EXPECT_THAT(map.warnings, testing::ElementsAre(HasSubstr("did you mean 'brazier'"),
                                                   HasSubstr("did you mean 'door'"),
                                                   HasSubstr("object 3 is off the map")));
}

TEST(OtherMap, AnObjectNamedLikeAPropIsNeitherDrawnAsOneNorSolid) {
    const ScratchFolder folder;
    const std::string anvil = R"({"id": 1, "type": "anvil", "x": 24, "y": 24, "point": true})";
    const LoadedMap map =
        loadMap(folder.write("map.tmj", mapText(objectLayerText("things", anvil))),
                shippedData().catalog, shippedData().conventions);

    EXPECT_EQ(map.art.scenery, nullptr);
    EXPECT_FALSE(isSolidAt(map, {1.5, 1.5}));
}

}  // namespace
}  // namespace cinderpath
