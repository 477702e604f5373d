#include <gmock/gmock.h>

#include "io/tiled/scratch_maps.h"
#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

std::string errorOfMapText(std::string_view text) {
    return inputErrorOf([&] { loadMapText(text); });
}

std::string withObjects(std::string_view objects) {
    return mapText(objectLayerText("things", objects));
}

std::string firstCell(std::string_view name, std::string_view moreKeys = "") {
    return tileLayerText(name, "1,0,0,0, 0,0,0,0, 0,0,0,0", moreKeys);
}

/// A map of one tile. `moreKeys` describe it, and start with a comma.
std::string withTile(const std::string& moreKeys) {
    return mapText(firstCell("a"), R"({"firstgid": 1, "tiles": [{"id": 0)" + moreKeys + "}]}");
}

std::string withTileShape(const std::string& shape) {
    return withTile(R"(, "objectgroup": {"objects": [)" + shape + "]}");
}

std::string property(const std::string& name, const std::string& type, const std::string& text) {
    return R"(, "properties": [{"name": ")" + name + R"(", "type": ")" + type + R"(", "value": ")" +
           text + "\"}]";
}

/// A map for each sort of thing that can be marked, with a mark whose value is "ture".
std::vector<std::string> mapsWithAMisspeltMark(const std::string& type) {
    const std::string mark = property("solid", type, "ture");
    const std::string box = R"({"x": 0, "y": 0, "width": 8, "height": 8)" + mark + "}";
    return {mapText(firstCell("a", mark)),
            mapText(firstCell("a", property("above", type, "ture"))),
            mapText(R"({"layers": [)" + firstCell("a") + "]" + mark + "}"),
            withObjects(box),
            withTile(mark),
            withTileShape(box),
            mapText(firstCell("a", R"(, "properties": {"solid": "ture"},
                                        "propertytypes": {"solid": ")" +
                                       type + "\"}")),
            mapText(firstCell("a"), R"({"firstgid": 1, "tileproperties": {"0": {"solid": "ture"}},
                                        "tilepropertytypes": {"0": {"solid": ")" +
                                        type + "\"}}}")};
}

TEST(Marks, PlainSpellingsOfYesAndNoCount) {
    const auto solidsOf = [](const char* layer, const char* word) {
        return loadMapText(mapText(firstCell(layer, property("collides", "string", word))))
            .level.terrain.solids;
    };

    for (const char* word : {"yes", "On", "TRUE"}) {
        EXPECT_THAT(solidsOf("stuff", word), SizeIs(1)) << word;
    }
    for (const char* word : {"No", "OFF", "false"}) {
        EXPECT_THAT(solidsOf("collision", word), IsEmpty()) << word;
    }
}

TEST(Marks, ABoolThatIsNeitherIsAnError) {
    for (const std::string& text : mapsWithAMisspeltMark("bool")) {
        EXPECT_THAT(errorOfMapText(text), HasSubstr(R"(expected true or false, found "ture")"))
            << text;
    }
}

TEST(Marks, AnotherTypeThatIsNeitherIsAWarning) {
    for (const std::string& text : mapsWithAMisspeltMark("string")) {
        EXPECT_THAT(loadMapText(text).warnings,
                    Contains(HasSubstr(R"(is "ture", which is neither)")))
            << text;
    }
}

TEST(Start, AMarkerThatMovesMoreThanATileGivesAWarning) {
    EXPECT_THAT(
        loadMapText(withObjects(R"({"id": 1, "name": "start", "x": 9999, "y": 24})")).warnings,
        ElementsAre(HasSubstr("objects[0]): object 1 'start': the hero does not fit here, "
                              "and starts at 59,24")));
    EXPECT_THAT(loadMapText(withObjects(R"({"name": "start", "x": 66, "y": 24})")).warnings,
                IsEmpty());

    const std::string walls = tileLayerText("collision", "1,1,1,0, 1,1,1,0, 1,1,1,0");
    EXPECT_THAT(loadMapText(mapText(walls + "," + firstCell("start"))).warnings,
                Contains(HasSubstr("(layers[1]): the first tile of layer 'start': the hero")));
}

TEST(LayerSizes, OneThatDiffersFromAFixedMapsGivesAWarning) {
    const std::string layer = tileLayerText("a", "1,1", R"(, "width": 2, "height": 1)");

    EXPECT_THAT(
        loadMapText(mapText(layer)).warnings,
        Contains(HasSubstr("(layers[0]): layer 'a' is 2 by 1 tiles, but the map is 4 by 3")));
    EXPECT_THAT(loadMapText(mapText(layer, "", R"(, "infinite": true)")).warnings,
                Not(Contains(HasSubstr("but the map is"))));
}

TEST(LayerSizes, ChunksInAFixedMapGiveAWarning) {
    const std::string layer = R"({"type": "tilelayer", "name": "a", "chunks": [
        {"x": 9, "y": 0, "width": 1, "height": 1, "data": [1]}]})";

    EXPECT_THAT(loadMapText(mapText(layer)).warnings,
                Contains(HasSubstr("layer 'a' is in chunks, but the map is 4 by 3")));
}

TEST(ObjectIds, SharedOnesGiveOneWarningAndMissingOnesNone) {
    EXPECT_THAT(
        loadMapText(withObjects(R"({"id": 2, "name": "a", "x": 0, "y": 0},
        {"id": 2, "name": "b", "x": 0, "y": 0},
        {"id": 3, "x": 0, "y": 0}, {"id": 3, "x": 0, "y": 0})"))
            .warnings,
        ElementsAre(HasSubstr("objects[1]): object 2 'b' has the same id as the object at")));
    EXPECT_THAT(loadMapText(withObjects(R"({"x": 0, "y": 0}, {"x": 0, "y": 0})")).warnings,
                IsEmpty());
}

TEST(ObjectIds, ALinkToASharedOneIsAnError) {
    EXPECT_THAT(errorOfMapText(withObjects(R"({"id": 2, "type": "door", "x": 0, "y": 0},
        {"id": 2, "type": "door", "x": 16, "y": 0},
        {"id": 3, "type": "lever", "x": 8, "y": 40, "properties": {"opens": 2}})")),
                HasSubstr("'opens' of object 3: more than one object has the id 2"));
}

TEST(FlatShapes, ARectangleWithOneZeroSideIsAThinWall) {
    const auto solidsOf = [](const std::string& text) {
        return loadMapText(text).level.terrain.solids;
    };
    const std::vector<Polygon> line = solidsOf(withObjects(
        R"({"type": "wall", "x": 8, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 16}]})"));

    EXPECT_EQ(solidsOf(withObjects(R"({"type": "wall", "x": 8, "y": 0, "height": 16})")), line);
    EXPECT_EQ(solidsOf(withObjects(R"({"type": "wall", "x": 8, "y": 0, "width": 16,
                                       "rotation": 90})")),
              line);
    EXPECT_EQ(solidsOf(withTileShape(R"({"x": 8, "y": 0, "height": 16})")), line);
}

TEST(FlatShapes, AnyOtherSolidWithNoAreaGivesAWarning) {
    for (const std::string shape :
         {R"("width": 0)", R"("point": true)", R"("ellipse": true, "width": 16)",
          R"("polygon": [{"x": 0, "y": 0}, {"x": 4, "y": 4}, {"x": 8, "y": 8}])",
          R"("polyline": [{"x": 1, "y": 1}, {"x": 1, "y": 1}])"}) {
        EXPECT_THAT(
            loadMapText(withObjects(R"({"id": 1, "type": "wall", "x": 8, "y": 8, )" + shape + "}"))
                .warnings,
            ElementsAre(HasSubstr("objects[0]): object 1 has no area, so it blocks nothing")))
            << shape;
    }

    const auto warnsOfArea = Contains(HasSubstr("this collision shape has no area"));
    EXPECT_THAT(loadMapText(withTileShape(R"({"x": 8, "y": 8})")).warnings, warnsOfArea);
    EXPECT_THAT(loadMapText(withTileShape(R"({"x": 8, "y": 8, "point": true})")).warnings,
                Not(warnsOfArea));
}

TEST(Inspect, NamesTheDoorAtAPoint) {
    const LoadedMap map =
        loadMapText(withObjects(R"({"type": "door", "name": "west", "x": 0, "y": 0},
        {"type": "wall", "x": 0, "y": 0, "width": 4, "height": 16},
        {"type": "lever", "x": 40, "y": 8})"));

    EXPECT_THAT(inspectionAt(map, {8, 8}),
                HasSubstr(R"("solid": false, "because": "the door 'west' stands here")"));
    EXPECT_THAT(inspectionAt(map, {2, 8}),
                HasSubstr("its class is 'wall'; the door 'west' stands here"));
    EXPECT_THAT(inspectionAt(map, {40, 8}), HasSubstr("nothing solid is here"));
}

TEST(Curves, HaveTheSameSidesAtAnyTileSize) {
    for (const int pixels : {8, 48, 256}) {
        const auto sized = [pixels](std::string text) {
            for (const std::string key : {R"("tilewidth": )", R"("tileheight": )"}) {
                text.replace(text.find(key) + key.size(), 2, std::to_string(pixels));
            }
            return text;
        };
        const std::string side = std::to_string(0.88 * pixels);
        std::string circle = R"({"type": "wall", "x": 0, "y": 0, "ellipse": true, "width": )";
        circle.append(side).append(R"(, "height": )").append(side).append("}");

        for (const std::string& text : {withObjects(circle), withTileShape(circle)}) {
            EXPECT_THAT(loadMapText(sized(text)).level.terrain.solids, ElementsAre(SizeIs(16)))
                << pixels;
        }
    }
}

}  // namespace
}  // namespace cinderpath
