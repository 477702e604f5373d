/// Maps as people, other systems and other programs save them.
#include <gmock/gmock.h>

#include "io/tiled/inspect_map.h"
#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

class MapHabits : public testing::Test {
protected:
    LoadedMap load(std::string_view text) const {
        return loadTestMap(folder.write("map.tmj", text));
    }

    std::string reportOf(std::string_view text) const {
        return printJson(inspectMap(load(text), std::array{Vec2{8, 8}, Vec2{24, 8}}));
    }

    std::string errorOf(std::string_view text) const {
        return inputErrorOf([&] { load(text); });
    }

    ScratchFolder folder;
};

/// Long enough to be read in bulk, with each row on a line of its own from line 3.
std::string bulkMap(const std::string& lastRow, std::string_view tilesets = "") {
    std::string rows = "\n";
    for (int row = 0; row < 39; ++row) {
        rows += "7, 0, 0,\r\n";
    }
    return mapText(tileLayerText("a", rows + lastRow, R"(, "width": 3, "height": 40)"), tilesets,
                   R"(, "infinite": true)");
}

TEST_F(MapHabits, LetterCaseQuotesAndNullsChangeNothing) {
    const std::string clean = mapText(
        tileLayerText("a", "1,0,0,0, 0,0,0,0, 0,0,0,0") + "," +
            objectLayerText("b", R"({"id": 4, "name": "7", "x": 32, "y": 16.5, "point": true,
                "properties": [{"name": "n", "type": "int", "value": 5},
                               {"name": "b", "type": "bool", "value": true},
                               {"name": "s", "type": "string", "value": "5"}]})"),
        R"({"firstgid": 1, "tiles": [{"id": 0, "properties": {"solid": true}}]})");
    const std::string loose = R"({"$schema": "a", "Type": "Map", "Orientation": "Orthogonal",
        "Width": "4", "HEIGHT": "3", "tileWidth": "16", "tileHeight": 16.0, "infinite": "0",
        "backgroundcolor": null, "renderorder": "", // comments
        "Layers": [{"type": "TileLayer", "name": "a", "visible": 1, "encoding": "", "chunks": [],
                    "compression": null, "Data": ["1",0,0,0, 0,0,0,0, 0,0,0,0,],},
                   {"type": "ObjectGroup", "name": "b", "Objects": [
                     {"ID": "4", "name": 7, "X": "32", "Y": "16.5", "point": "True", "gid": null,
                      "template": "", "polygon": null, "class": null,
                      "properties": [{"name": "n", "type": "Int", "value": "5"},
                                     {"name": "b", "type": "bool", "value": "true"},
                                     {"name": "s", "type": "string", "value": "5"}]}]}],
        "Tilesets": [{"FirstGid": "1", "source": "",
                      "tiles": [{"id": "0", "properties": {"solid": true}}]}],})";

    EXPECT_EQ(reportOf(loose), reportOf(clean));
    EXPECT_THAT(reportOf(loose), HasSubstr(R"({"n": 5, "b": true, "s": "5"})"));
}

TEST_F(MapHabits, ANoBreakSpaceIsASpaceAndAMissingValueIsEmpty) {
    const std::string map = mapText(objectLayerText("a", R"({"id": 1, "name": "Spawn\u00a0Point",
        "x": 8, "y": 8, "properties": [{"name": "note", "type": "string"}]})"));

    EXPECT_EQ(load(map).level.start, (Vec2{0.5, 0.5}));
    EXPECT_THAT(reportOf(map), HasSubstr(R"({"note": ""})"));
}

TEST_F(MapHabits, ALongListOfTilesIsReadLikeAShortOne) {
    for (const char* lastRow : {"0, 2147483649, 0", "0, 2147483649, 0,\n", "0, /**/ 1, 0",
                                "0, \"1\", 0", "0, 1.0, 0", "0, -2147483647, 0"}) {
        const LoadedMap map = load(bulkMap(lastRow));

        EXPECT_EQ(map.tileCount, 40) << lastRow;
        EXPECT_EQ(map.level.terrain.bounds, (Box{{0, 0}, {2, 40}})) << lastRow;
    }
}

TEST_F(MapHabits, AFaultInALongListOfTilesHasItsOwnLineAndColumn) {
    EXPECT_THAT(errorOf(bulkMap("0, 0 0")),
                HasSubstr("line 42, column 6 (layers[0].data): a comma is missing"));
    EXPECT_THAT(errorOf(bulkMap("0,, 0")),
                HasSubstr("line 42, column 3 (layers[0].data): expected"));
    EXPECT_THAT(errorOf(bulkMap("0, 4294967296, 0")), HasSubstr("line 42, column 4"));
    EXPECT_THAT(errorOf(bulkMap("0, 0")), HasSubstr("expected 120 tiles (3 by 40), found 119"));
    EXPECT_THAT(errorOf(bulkMap("0, 0")), HasSubstr("line 42, column 1 "));
    EXPECT_THAT(errorOf(bulkMap("0, 9, 2", R"({"firstgid": 5})")),
                HasSubstr("line 42, column 7 (layers[0].data): no tileset has the tile id 2"));
}

TEST_F(MapHabits, TileDataMayBeAsConvertersLeaveIt) {
    for (const std::string data :
         {R"("encoding": "csv", "data": "\n1,0,0,0,\n0,0,0,0,\n0,0,0,0\n")",
          R"("encoding": "Base64", "compression": "none",
             "data": "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA")"}) {
        EXPECT_THAT(load(mapText(R"({"name": "collision", )" + data + "}")).level.terrain.solids,
                    ElementsAre(Box{{0, 0}, {1, 1}}.corners()));
    }
}

TEST_F(MapHabits, AnInfiniteMapsLayerNeedNotBeInChunks) {
    const std::string layer =
        tileLayerText("a", "1,1", R"(, "width": 2, "height": 1, "startx": -16, "starty": 4)");

    EXPECT_EQ(load(mapText(layer + R"(, {"type": "tilelayer"})", "", R"(, "infinite": true)"))
                  .level.terrain.bounds,
              (Box{{-16, 4}, {-14, 5}}));
}

TEST_F(MapHabits, PathsMatchAsOnWindowsAndMacOs) {
    folder.write("Mes tuiles/Été.tsj", R"({"image": "ART/sol.PNG"})");
    const std::filesystem::path image = folder.write("Mes tuiles/art/Sol.png", "");

    for (const std::string path : {"mes TUILES/été.TSJ", R"(Mes tuiles/E\u0301te\u0301.tsj)"}) {
        const MapArt art = load(mapText("", R"({"firstgid": 1, "source": ")" + path + "\"}")).art;

        EXPECT_EQ(art.images.at(0).file, image);
        EXPECT_FALSE(art.images.at(0).isMissing);
    }
}

TEST_F(MapHabits, APathThatCouldMeanTwoFilesMeansNeither) {
    folder.write("a.tsj", "{}");
    folder.write("A.tsj", "{}");

    EXPECT_THAT(errorOf(mapText("", R"({"firstgid": 1, "source": "a.TSJ"})")),
                HasSubstr("cannot find the tileset"));
}

TEST_F(MapHabits, AFileFromTheAuthorsMachineIsLookedForBesideTheMap) {
    const std::filesystem::path image = folder.write("sky.png", "");
    const LoadedMap map = load(mapText(R"({"image": "C:/Users/Me/Downloads/sky.png"})"));

    EXPECT_EQ(map.art.images.at(0).file, image);
    EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("taking '" + image.string())));
}

TEST_F(MapHabits, AnXmlMapIsToldHowToConvertItself) {
    const std::string stem = folder.path() / "Zoë";
    const std::filesystem::path file = folder.write("Zoë's.tmx", "<?xml?>\n<map></map>");

    EXPECT_THAT(inputErrorOf([&] { loadTestMap(file); }),
                AllOf(HasSubstr("line 2, column 1: this is XML"),
                      HasSubstr("tiled --export-map json '" + stem + R"('\''s.tmx' ')" + stem +
                                R"('\''s.tmj')")));
}

TEST_F(MapHabits, XmlInLatin1IsReadIfItSaysSoAndElseRefused) {
    const std::string body = "<template><object name=\"Zo\xEB\"/></template>";
    const std::string map =
        mapText(objectLayerText("a", R"({"template": "a.tx", "x": 0, "y": 0})"));

    folder.write("a.tx", R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" + body);
    EXPECT_EQ(load(map).objects.at(0).name, "Zoë");

    folder.write("a.tx", body);
    EXPECT_THAT(errorOf(map), HasSubstr("a.tx: line 1, column 27: this is not UTF-8"));
}

TEST_F(MapHabits, TiledsOwnTilesetForAutomappingIsNoFile) {
    EXPECT_EQ(errorOf(mapText("", R"({"firstgid": 1, "source": ":/automap-tiles.tsx"})")),
              "no error");
}

TEST_F(MapHabits, AnEmptyNameOrSizeLeavesTheTemplates) {
    folder.write("a.tj", R"({"object": {"name": "well", "width": 32, "height": 16}})");
    const LoadedMap map = load(mapText(objectLayerText(
        "a", R"({"template": "a.tj", "name": "", "x": 0, "y": 0, "width": 0, "height": 0})")));

    EXPECT_EQ(map.objects.at(0).name, "well");
    EXPECT_EQ(map.objects.at(0).box, (Box{{0, 0}, {2, 1}}));
}

TEST_F(MapHabits, AClassOfTheProjectMatchesInAnyLetterCase) {
    folder.write("a.tiled-project", R"({"propertyTypes": [{"name": "Chest", "members": [
        {"name": "gold", "type": "int", "value": 4}]}]})");

    EXPECT_THAT(reportOf(mapText(objectLayerText("a", R"({"type": "chest", "x": 0, "y": 0})"))),
                HasSubstr(R"({"gold": 4})"));
}

TEST_F(MapHabits, PropertiesOfAnOldCollisionEditorAreTheTiles) {
    const LoadedMap map = load(mapText(tileLayerText("a", "1,0,0,0, 0,0,0,0, 0,0,0,0"),
                                       R"({"firstgid": 1, "tiles": {"0": {"objectgroup":
                                           {"objects": [], "properties": {"solid": "true"}}}}})"));

    EXPECT_THAT(map.level.terrain.solids, SizeIs(1));
}

TEST_F(MapHabits, WhatTiledOverlooksIsAWarning) {
    const LoadedMap map =
        load(mapText(R"({"type": "objectgroup", "opacity": 100, "tintcolor": "reddish"},)" +
                     objectLayerText("b", R"({"x": 16, "properties": [{"name": "a", "value": 1},
                                                         {"name": "a", "value": 2}]})")));

    EXPECT_THAT(map.warnings, testing::UnorderedElementsAre(
                                  HasSubstr("taking 100 as 1"), HasSubstr("expected a colour"),
                                  HasSubstr("has no 'objects'"), HasSubstr("has no 'y'"),
                                  HasSubstr("'a' is given twice")));
    EXPECT_EQ(printJson({map.objects.at(0).properties}), R"({"a": 2})");
    EXPECT_EQ(map.objects.at(0).box.min, (Vec2{1, 0}));
}

}  // namespace
}  // namespace cinderpath
