#include <gmock/gmock.h>

#include "io/tiled/scratch_maps.h"
#include "support/files.h"
#include "support/maps.h"
#include "support/painted_maps.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

LoadedMap loadLayers(const std::string& layers, const std::string& tilesets = "") {
    return loadMapText(mapText(layers, tilesets));
}

std::vector<Box> boxesOf(const std::vector<Polygon>& areas) {
    std::vector<Box> boxes;
    boxes.reserve(areas.size());
    for (const Polygon& area : areas) {
        boxes.push_back(boundsOf(area));
    }
    return boxes;
}

constexpr const char* wetTiles = R"({"firstgid": 1, "name": "t", "tilewidth": 16, "tileheight": 16,
    "tiles": [{"id": 0, "type": "Water", "image": "a.png", "imagewidth": 16, "imageheight": 16},
              {"id": 1, "type": "deep_water", "image": "a.png", "imagewidth": 16, "imageheight": 16},
              {"id": 2, "type": "water", "image": "a.png", "imagewidth": 16, "imageheight": 16,
               "properties": [{"name": "collides", "type": "bool", "value": true}]}]})";

TEST(OpenGround, IsMarkedByTheClassOfAnObjectOrOfItsLayer) {
    const Terrain terrain =
        loadLayers(objectLayerText("things",
                                   R"({"type": "Pit", "x": 0, "y": 0, "width": 16, "height": 8})") +
                   "," +
                   objectLayerText("drains", R"({"x": 32, "y": 0, "width": 16, "height": 16})",
                                   R"(, "class": "crawlway")"))
            .level.terrain;

    EXPECT_THAT(boxesOf(terrain.pits), ElementsAre(Box{{0, 0}, {1, 0.5}}));
    EXPECT_THAT(boxesOf(terrain.crawlways), ElementsAre(Box{{2, 0}, {3, 1}}));
    EXPECT_THAT(terrain.solids, IsEmpty());
}

TEST(OpenGround, NeedsTheVeryClassOfATileAndNotTheNameOfALayer) {
    const Terrain terrain =
        loadLayers(tileLayerText("water", "1,1,2,0, 0,0,0,0, 0,0,0,0"), wetTiles).level.terrain;

    EXPECT_THAT(boxesOf(terrain.water), ElementsAre(Box{{0, 0}, {2, 1}}));
}

TEST(OpenGround, ThatIsAlsoMarkedAsSolidIsSolidAndInspectSaysWhichIsWhich) {
    const LoadedMap map =
        loadLayers(tileLayerText("ground", "1,3,0,0, 0,0,0,0, 0,0,0,0"), wetTiles);

    EXPECT_THAT(inspectionAt(map, {8, 8}), HasSubstr(R"("ground": "water")"));
    EXPECT_THAT(inspectionAt(map, {24, 8}), HasSubstr(R"("solid": true)"));
    EXPECT_THAT(inspectionAt(map, {24, 8}), testing::Not(HasSubstr(R"("ground": "water")")));
}

TEST(OpenGround, IsBridgedByAGroundOfThePaletteOnALaterLayer) {
    const std::string palette =
        R"({"firstgid": 1, "source": )" +
        printJson({(sourceFolder() / "assets/tilesets/palette.tsj").string()}) + "}";
    const ScratchFolder folder;
    const std::string text = mapText(tileLayerText("ground", "5,5,5,1, 14,14,1,1, 1,1,15,1") + "," +
                                         tileLayerText("bridges", "0,0,10,0, 10,0,0,0, 0,0,0,0"),
                                     palette);
    const Terrain terrain =
        loadMap(folder.write("map.tmj", text), shippedData().catalog, shippedData().conventions)
            .level.terrain;

    EXPECT_THAT(boxesOf(terrain.water), ElementsAre(Box{{0, 0}, {2, 1}}));
    EXPECT_THAT(boxesOf(terrain.pits), ElementsAre(Box{{1, 1}, {2, 2}}));
    EXPECT_THAT(boxesOf(terrain.crawlways), ElementsAre(Box{{2, 2}, {3, 3}}));
}

TEST(OpenGround, APawnThatCannotSwimIsMovedToTheBankWithAWarning) {
    const LoadedMap map =
        loadPainted({"...~~~~"}, R"({"id": 1, "type": "ghoul", "x": 4, "y": 0.5, "point": true},
                                    {"id": 2, "type": "hero", "x": 5, "y": 0.5, "point": true})");

    EXPECT_NEAR(map.level.placements.at(0).at.x, 2.7, 0.01);
    EXPECT_EQ(map.level.start, (Vec2{5, 0.5}));
    EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("the ghoul does not fit here")));
}

TEST(OpenGround, AnItemOverAPitAndAPitWithNoAreaAreWarnedOf) {
    const LoadedMap map = loadLayers(objectLayerText("things", R"(
        {"id": 1, "type": "pit", "x": 0, "y": 0, "width": 16, "height": 16},
        {"id": 2, "type": "pit", "x": 40, "y": 8, "point": true},
        {"id": 3, "type": "health_potion", "x": 8, "y": 8, "point": true})"));

    EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("object 2 has no area, so it is not a pit"),
                                          HasSubstr("object 3 is over a pit")));
}

}  // namespace
}  // namespace cinderpath
