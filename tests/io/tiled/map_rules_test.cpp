#include <gmock/gmock.h>

#include "io/tiled/scratch_maps.h"
#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Tile 1 is plain, 2 collides, 3 has a shape over its left half, and 4 has one but opts out.
constexpr std::string_view fourTiles = R"({"firstgid": 1, "tiles": [
    {"id": 1, "properties": {"Collides": true}},
    {"id": 2, "objectgroup": {"objects": [{"x": 0, "y": 0, "width": 8, "height": 16}]}},
    {"id": 3, "properties": {"solid": "false"},
     "objectgroup": {"objects": [{"x": 0, "y": 0, "width": 8, "height": 16}]}}]})";

LoadedMap loadOnFourTiles(std::string_view layers) {
    return loadMapText(mapText(layers, fourTiles));
}

LoadedMap loadObjectsOnFourTiles(std::string_view objects) {
    return loadOnFourTiles(objectLayerText("things", objects));
}

/// A layer whose top row has one of each tile.
std::string eachTile(std::string_view name, std::string_view moreKeys = "") {
    return tileLayerText(name, "1,2,3,4, 0,0,0,0, 0,0,0,0", moreKeys);
}

std::string group(const std::string& name, const std::string& layers) {
    return R"({"type": "group", "name": ")" + name + R"(", "layers": [)" + layers + "]}";
}

/// The top row, with two characters for each cell.
std::string topRowOf(const LoadedMap& map) {
    std::string row;
    for (int half = 0; half < 8; ++half) {
        row += map.level.terrain.isSolidAt({0.25 + half / 2.0, 0.5}) ? '#' : '.';
    }
    return row;
}

TEST(Solids, ATileBlocksByItsPropertyOrElseItsShapes) {
    EXPECT_EQ(topRowOf(loadOnFourTiles(eachTile("ground"))), "..###...");
}

TEST(Solids, AllOfACollisionLayerBlocksEvenIfHidden) {
    for (const char* name : {"Collision", "tree-colliders", "wallsBlocking", "NPCObstacles2"}) {
        EXPECT_EQ(topRowOf(loadOnFourTiles(eachTile(name, R"(, "visible": false)"))), "########")
            << name;
    }
    EXPECT_EQ(topRowOf(loadOnFourTiles(eachTile("a", R"(, "class": "Solid")"))), "########");
    EXPECT_EQ(topRowOf(loadOnFourTiles(eachTile("a", R"(, "properties": {"solid": 1})"))),
              "########");
    EXPECT_EQ(topRowOf(loadOnFourTiles(group("collisions", eachTile("a")))), "########");
}

TEST(Solids, APartOfAWordOrADenialMarksNothing) {
    for (const char* name : {"nonblocking", "NonBlocking", "no collision", "enemy_boundaries"}) {
        EXPECT_EQ(topRowOf(loadOnFourTiles(eachTile(name))), "..###...") << name;
    }
}

TEST(Solids, ALayerOptsOutWithFalse) {
    EXPECT_EQ(
        topRowOf(loadOnFourTiles(eachTile("collision", R"(, "properties": {"collides": false})"))),
        "........");
}

TEST(Solids, WallsBlockOnlyIfNothingElseDoes) {
    const std::string walls = tileLayerText("Walls", "1,0,0,0, 0,0,0,0, 0,0,0,0");
    EXPECT_EQ(topRowOf(loadOnFourTiles(walls)), "##......");

    const LoadedMap marked = loadOnFourTiles(walls + "," + eachTile("ground"));
    EXPECT_EQ(topRowOf(marked), "..###...");
    EXPECT_THAT(marked.warnings.back(), HasSubstr("the layer 'Walls' is not solid"));
}

TEST(Solids, ObjectsBlockByClassOrProperty) {
    EXPECT_EQ(topRowOf(loadObjectsOnFourTiles(R"(
        {"x": 0, "y": 0, "width": 8, "height": 16, "type": "Wall"},
        {"x": 16, "y": 0, "width": 8, "height": 16, "properties": {"collision": true}},
        {"x": 32, "y": 0, "width": 8, "height": 16, "type": "wall", "properties": {"solid": false}},
        {"x": 48, "y": 0, "width": 8, "height": 16, "type": "rug"})")),
              "#.#.....");
}

TEST(Solids, ATileObjectsShapesScaleAndFlipWithIt) {
    EXPECT_EQ(topRowOf(loadObjectsOnFourTiles(
                  R"({"gid": 3, "x": 0, "y": 16, "width": 48, "height": 16})")),
              "###.....");
    EXPECT_EQ(topRowOf(loadObjectsOnFourTiles(
                  R"({"gid": 2147483651, "x": 0, "y": 16, "width": 48, "height": 16})")),
              "...###..");
}

TEST(Solids, PointsTextFlatShapesPlacementsAndStartsNeverBlock) {
    const LoadedMap map = loadOnFourTiles(objectLayerText("collision", R"(
        {"x": 8, "y": 8, "point": true}, {"x": 8, "y": 8, "width": 16, "ellipse": true},
        {"x": 8, "y": 8, "polyline": [{"x": 1, "y": 1}, {"x": 1, "y": 1}]},
        {"x": 0, "y": 0, "width": 16, "height": 16, "text": {"text": "note"}},
        {"x": 0, "y": 0, "width": 16, "height": 16, "type": "lever"},
        {"x": 0, "y": 0, "width": 16, "height": 16, "name": "start"})"));

    EXPECT_THAT(map.level.terrain.solids, IsEmpty());
}

TEST(Solids, CellsMergeIntoRectangles) {
    const LoadedMap map = loadOnFourTiles(tileLayerText("collision", "1,2,3,0, 4,1,1,0, 0,0,0,0"));

    EXPECT_THAT(map.level.terrain.solids, ElementsAre(Box{{0, 0}, {3, 2}}.corners()));
}

TEST(Inspect, SaysWhichLayerAndRuleMadeAPointSolid) {
    const LoadedMap map = loadOnFourTiles(
        eachTile("World") + "," +
        group("Blocked", objectLayerText("rocks", R"({"id": 7, "name": "big", "x": 0, "y": 32,
                                                      "width": 16, "height": 16})")));

    EXPECT_THAT(inspectionAt(map, {24, 8}), HasSubstr("layer 'World': the tile has Collides=true"));
    EXPECT_THAT(inspectionAt(map, {36, 8}),
                HasSubstr("layer 'World': the tile has a collision shape"));
    EXPECT_THAT(inspectionAt(map, {8, 40}),
                HasSubstr("layer 'rocks', object 7 'big': the name of its group 'Blocked'"));
    EXPECT_THAT(inspectionAt(map, {-1, 8}), HasSubstr(R"("solid": true, "because": "outside)"));
}

TEST(Inspect, SpeaksPixels) {
    const LoadedMap map =
        loadObjectsOnFourTiles(R"({"id": 1, "type": "chest", "x": 8, "y": 8, "width": 16,
        "height": 16, "properties": [{"name": "gold", "type": "int", "value": 9}]})");

    EXPECT_EQ(
        inspectionAt(map, {1, 2}),
        R"({"tile_size": [16, 16], "tiles": 0, "start": [32, 24], "objects": [{"id": 1, )"
        R"("name": "", "class": "chest", "bbox": [8, 8, 24, 24], "properties": {"gold": 9}}], )"
        R"("at": [{"point": [1, 2], "solid": false, "because": "nothing solid is here"}]})");
}

TEST(Start, ThePlainestMarkWins) {
    const std::string layer = tileLayerText("Start", "0,0,0,0, 0,0,1,1, 0,0,0,0");
    const std::string named = R"({"name": "start", "x": 8, "y": 8},
        {"name": "Spawn Point", "x": 16, "y": 0, "width": 16, "height": 16})";
    const std::string hero = R"(, {"type": "Hero", "x": 56, "y": 40})";

    EXPECT_EQ(loadOnFourTiles(layer).level.start, (Vec2{2.5, 1.5}));
    EXPECT_EQ(loadOnFourTiles(layer + "," + objectLayerText("a", named)).level.start,
              (Vec2{1.5, 0.5}));
    EXPECT_EQ(loadObjectsOnFourTiles(named + hero).level.start, (Vec2{3.5, 2.5}));
    EXPECT_THAT(loadObjectsOnFourTiles(named + hero).level.placements, IsEmpty());
}

TEST(Start, IsOtherwiseTheMiddleOfTheLargestPaintedOpenRegion) {
    EXPECT_EQ(loadOnFourTiles(tileLayerText("ground", "1,2,1,1, 1,2,1,1, 0,2,0,0")).level.start,
              (Vec2{3, 1}));
    EXPECT_EQ(loadOnFourTiles(tileLayerText("walls", "0,0,1,0, 0,0,1,0, 0,0,1,0")).level.start,
              (Vec2{1, 1.5}));
}

TEST(Start, MovesOutOfWallsAndDoors) {
    for (const std::string type : {"wall", "door"}) {
        const LoadedMap map = loadObjectsOnFourTiles(R"({"name": "player", "x": 14, "y": 24},
            {"x": 0, "y": 0, "width": 16, "height": 48, "type": ")" +
                                                     type + "\"}");
        EXPECT_LT(distance(map.level.start, {1.3, 1.5}), 0.01) << type;
    }
}

TEST(Start, AMapWithNoRoomIsRefused) {
    EXPECT_THAT(
        inputErrorOf([] { loadOnFourTiles(tileLayerText("walls", "1,1,1,1, 1,1,1,1, 1,1,1,1")); }),
        HasSubstr("map.tmj: line 2, column 11 (layers): there is no room for the hero"));
}

TEST(Placements, AKindStandsAtItsObjectsCentreInPlaceOfItsArt) {
    const LoadedMap map =
        loadObjectsOnFourTiles(R"({"type": "Health_Potion", "gid": 2, "x": 16, "y": 32},
                                         {"type": "barrel", "gid": 1, "x": 0, "y": 16})");

    ASSERT_EQ(map.level.placements.size(), 1);
    EXPECT_EQ(map.level.placements[0].kind, mapCatalog().findKind("health_potion"));
    EXPECT_EQ(map.level.placements[0].at, (Vec2{1.5, 1.5}));
    EXPECT_THAT(map.level.terrain.solids, IsEmpty());
    EXPECT_EQ(map.art.layers.at(0).sprites.size(), 1);
}

TEST(Placements, NamesAreMadeUnique) {
    const LoadedMap map = loadObjectsOnFourTiles(R"(
        {"id": 1, "type": "ghoul", "x": 8, "y": 8, "name": "boss"},
        {"id": 2, "type": "ghoul", "x": 8, "y": 8, "name": "twin"},
        {"id": 3, "type": "ghoul", "x": 8, "y": 8, "name": "twin"},
        {"id": 4, "type": "ghoul", "x": 8, "y": 8, "name": "hero"},
        {"id": 4, "type": "ghoul", "x": 8, "y": 8},
        {"id": 5, "type": "ghoul", "x": 8, "y": 8, "name": "ghoul#2"})");

    std::vector<std::string> names;
    std::ranges::transform(map.level.placements, std::back_inserter(names), &Placement::name);
    EXPECT_THAT(names,
                ElementsAre("boss", "ghoul#2.2", "ghoul#3", "ghoul#4", "ghoul#4.2", "ghoul#2"));
}

TEST(Placements, ADoorFillsItsBoxOrItsCell) {
    const LoadedMap map =
        loadObjectsOnFourTiles(R"({"type": "door", "x": 0, "y": 0, "width": 32, "height": 8},
                                         {"type": "gate", "x": 50, "y": 20, "point": true})");

    EXPECT_EQ(map.level.placements.at(0).halfSize, (Vec2{1, 0.25}));
    EXPECT_EQ(map.level.placements.at(1).halfSize, (Vec2{0.5, 0.5}));
    EXPECT_EQ(map.level.placements.at(1).at, (Vec2{3.5, 1.5}));
}

TEST(Placements, APawnThatDoesNotFitIsMovedWithAWarning) {
    const LoadedMap map = loadObjectsOnFourTiles(R"({"id": 3, "type": "ghoul", "x": 1, "y": 24})");

    EXPECT_LT(distance(map.level.placements.at(0).at, {0.3, 1.5}), 0.01);
    EXPECT_THAT(map.warnings.back(),
                HasSubstr("(layers[0].objects[0]): object 3: the ghoul does not fit here"));
}

TEST(Placements, APawnDeepInAWallIsMovedToTheNearestFloor) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("map.tmj", R"({"orientation": "orthogonal",
        "width": 40, "height": 3, "tilewidth": 1, "tileheight": 1, "layers": [{"objects": [
        {"type": "wall", "x": 0, "y": 0, "width": 10, "height": 3},
        {"type": "wall", "x": 10, "y": 0, "width": 20, "height": 3},
        {"type": "ghoul", "x": 1, "y": 1.5}]}]})");

    EXPECT_LT(distance(loadTestMap(file).level.placements.at(0).at, {30.3, 1.5}), 0.01);
}

std::vector<std::string> opensOf(const std::string& value) {
    const std::string lever = R"({"id": 1, "type": "lever", "x": 8, "y": 8,
                                  "properties": [{"name": "opens", "value": )" +
                              value + "}]},";
    const LoadedMap map = loadObjectsOnFourTiles(lever + R"(
        {"id": 2, "type": "door", "x": 0, "y": 16, "name": "west door"},
        {"id": 3, "type": "gate", "x": 16, "y": 16, "name": "pair"},
        {"id": 4, "type": "gate", "x": 32, "y": 16, "name": "pair"},
        {"id": 5, "type": "rug", "x": 48, "y": 16, "name": "mat"})");
    return map.level.placements.at(0).opens;
}

TEST(Levers, OpenDoorsByReferenceNameOrList) {
    EXPECT_THAT(opensOf("3"), ElementsAre("gate#3"));
    EXPECT_THAT(opensOf("0"), IsEmpty());
    EXPECT_THAT(opensOf(R"("west door , pair")"), ElementsAre("west door", "gate#3", "gate#4"));
    EXPECT_THAT(opensOf(R"([{"type": "object", "value": 4}, {"value": "west door"}, 2])"),
                ElementsAre("gate#4", "west door"));
}

TEST(Levers, ALinkToAnythingElseIsAnError) {
    const auto errorOf = [](const char* value) { return inputErrorOf([&] { opensOf(value); }); };

    EXPECT_THAT(errorOf("5"), HasSubstr("(layers[0].objects[0].properties[0].value): 'opens' of "
                                        "object 1: object 5 'mat' is not a door"));
    EXPECT_THAT(errorOf(R"("mat")"), HasSubstr("object 5 'mat' is not a door"));
    EXPECT_THAT(errorOf("9"), HasSubstr("there is no object 9"));
    EXPECT_THAT(errorOf(R"("west dor")"), HasSubstr("did you mean 'west door'?"));
    EXPECT_THAT(errorOf("true"), HasSubstr("expected an object, the name of a door"));
}

TEST(Art, LayersAreAboveThePawnsByNameGroupOrProperty) {
    const auto isAbove = [](const std::string& layer) {
        return loadOnFourTiles(layer).art.layers.at(0).isAbovePawns;
    };

    EXPECT_TRUE(isAbove(eachTile("trees-over-player")));
    EXPECT_TRUE(isAbove(group("Above", eachTile("lamps"))));
    EXPECT_TRUE(isAbove(eachTile("trees", R"(, "properties": {"ge_alwaysTop": true})")));
    EXPECT_FALSE(isAbove(eachTile("roof", R"(, "properties": {"above": false})")));
    EXPECT_FALSE(isAbove(eachTile("above ground")));
    EXPECT_FALSE(isAbove(eachTile("clover")));
}

TEST(Conventions, AnUnknownKeyIsRefused) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("words.json", R"({"solids": {}})");

    EXPECT_THAT(inputErrorOf([&] { readMapConventions(file); }),
                HasSubstr("did you mean 'solid'?"));
}

}  // namespace
}  // namespace cinderpath
