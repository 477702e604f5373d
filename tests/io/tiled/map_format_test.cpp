#include <gmock/gmock.h>

#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class MapFormat : public testing::Test {
protected:
    LoadedMap load(std::string_view text) const {
        return loadTestMap(folder.write("maps/map.tmj", text));
    }

    LoadedMap loadObjects(std::string_view objects, std::string_view tilesets = "") const {
        return load(mapText(objectLayerText("things", objects), tilesets));
    }

    std::string errorOf(std::string_view text) const {
        return inputErrorOf([&] { load(text); });
    }

    std::string errorOfObject(std::string_view object) const {
        return errorOf(mapText(objectLayerText("things", object)));
    }

    std::string errorOfData(const std::string& data, const std::string& compression) const {
        return errorOf(mapText(R"({"name": "a", "encoding": "base64", "compression": ")" +
                               compression + R"(", "data": ")" + data + "\"}"));
    }

    ScratchFolder folder;
};

std::string propertiesOf(const ObjectSummary& object) {
    return printJson({object.properties});
}

std::string oneTile(const std::string& id) {
    return tileLayerText("ground", id + ",0,0,0, 0,0,0,0, 0,0,0,0");
}

TEST_F(MapFormat, AMinimalMapLoadsWithWarnings) {
    const LoadedMap map = load(R"({"width": 2, "height": 1, "tilewidth": 8, "tileheight": 16,
                                   "layers": [{"name": "walls", "data": [7, 0]}]})");

    EXPECT_EQ(map.level.terrain.bounds, (Box{{0, 0}, {2, 2}}));
    EXPECT_THAT(map.level.terrain.solids, ElementsAre(Box{{0, 0}, {1, 2}}.corners()));
    EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("no 'orientation'"), HasSubstr("no tilesets")));
}

TEST_F(MapFormat, GroupsPassOnOffsetOpacityTintAndVisibility) {
    const std::string inner =
        tileLayerText("solid", "1,0,0,0, 0,0,0,0, 0,0,0,0",
                      R"(, "offsetx": 8, "opacity": 0.5, "tintcolor": "#80ffff")");
    const LoadedMap map = load(mapText(
        R"({"offsetx": 16, "offsety": 4, "opacity": 0.5, "tintcolor": "#80ff00", "layers": [)" +
        inner + R"(]}, {"visible": false, "layers": [)" + oneTile("1") + "]}"));

    EXPECT_THAT(map.level.terrain.solids, ElementsAre(Box{{1.5, 0.25}, {2.5, 1.25}}.corners()));
    ASSERT_EQ(map.art.layers.size(), 1);
    EXPECT_EQ(map.art.layers[0].tint, (Colour{64, 255, 0, 64}));
    EXPECT_EQ(map.tileCount, 2);
}

TEST_F(MapFormat, ObjectsTurnClockwiseAndTilesFollowTheirAlignment) {
    const LoadedMap map =
        loadObjects(R"({"x": 16, "y": 16, "width": 32, "height": 8, "rotation": 90},
                       {"x": 32, "y": 32, "width": 32, "height": 32, "gid": 1})",
                    R"({"firstgid": 1, "objectalignment": "center", "tileoffset": {"x": 4}})");

    EXPECT_EQ(map.objects.at(0).box, (Box{{0.5, 1}, {1, 3}}));
    EXPECT_EQ(map.objects.at(1).box, (Box{{1.5, 1}, {3.5, 3}}));
}

TEST_F(MapFormat, LargeTilesOfACollectionRiseFromTheBottomLeft) {
    const LoadedMap map =
        load(mapText(tileLayerText("ground", "0,0,0,0, 0,0,0,0, 8,536870920,0,0"),
                     R"({"firstgid": 1, "tiles": [{"id": 7, "image": "tree.png", "imagewidth": 64,
            "imageheight": 64, "x": 16, "width": 32, "height": 48, "properties": {"solid": true}}]})"));

    EXPECT_EQ(boundsOf(map.art.stamps.at(0).quad.corners()), (Box{{0, -2}, {2, 1}}));
    EXPECT_EQ(boundsOf(map.art.stamps.at(1).quad.corners()), (Box{{0, -1}, {3, 1}}));
    EXPECT_EQ(map.art.pictures.at(0).at(0).source, (Box{{16, 0}, {48, 48}}));
    EXPECT_THAT(map.level.terrain.solids, ElementsAre(Box{{0, 2}, {2, 3}}.corners()));
    EXPECT_THAT(map.warnings,
                ElementsAre(AllOf(HasSubstr("map.tmj: line"), HasSubstr("tree.png"))));
}

TEST_F(MapFormat, AnObjectInheritsFromItsTemplateThenItsTileThenItsClass) {
    folder.write("game.tiled-project", R"({"propertyTypes": [{"name": "chest", "members": [
        {"name": "c", "value": 4}, {"name": "d", "value": 4}]}]})");
    folder.write("art/set.tsx",
                 R"(<tileset tilewidth="16" tileheight="16"><tile id="2" type="chest">
        <properties><property name="b" type="int" value="3"/>
                    <property name="c" type="int" value="3"/></properties></tile></tileset>)");
    folder.write("art/chest.tx", R"(<template><tileset firstgid="5" source="set.tsx"/>
        <object name="old" gid="7" width="32" height="16">
        <properties><property name="a" type="int" value="2"/>
                    <property name="b" type="int" value="2"/></properties></object></template>)");

    const LoadedMap map = loadObjects(
        R"({"template": "../art/chest.tx", "x": 0, "y": 32, "height": 32, "properties": {"a": 1}})",
        R"({"firstgid": 1})");

    const ObjectSummary& object = map.objects.at(0);
    EXPECT_EQ(object.name, "old");
    EXPECT_EQ(object.className, "chest");
    EXPECT_EQ(object.box, (Box{{0, 0}, {2, 2}}));
    EXPECT_EQ(propertiesOf(object), R"({"a": 1, "b": 2, "c": 3, "d": 4})");
}

TEST_F(MapFormat, XmlShapesAndPropertiesOfEveryTypeAreRead) {
    folder.write("game.tiled-project", R"({"propertyTypes": [{"name": "Loot", "members": [
        {"name": "gold", "value": 1}, {"name": "rare", "value": false}]}]})");
    folder.write("maps/a.tx", R"(<template><object><polygon points="0,0 16,0 8,-32"/><properties>
        <property name="tint" type="color" value="#ff102030"/><property name="says">a&#10;b</property>
        <property name="loot" type="class" propertytype="Loot">
            <properties><property name="rare" type="bool" value="true"/></properties></property>
        <property name="list" type="list"><item type="float" value="0.5"/><item value="7"/></property>
        </properties></object></template>)");

    const LoadedMap map = loadObjects(R"({"template": "a.tx", "x": 16, "y": 32})");

    EXPECT_EQ(map.objects.at(0).box, (Box{{1, 0}, {2, 2}}));
    EXPECT_EQ(propertiesOf(map.objects.at(0)),
              R"({"tint": "#ff102030", "says": "a\nb", "loot": {"rare": true, "gold": 1}, )"
              R"("list": [0.5, "7"]})");
}

TEST_F(MapFormat, AnXmlSheetKeepsItsAnimationOffsetAndTransparentColour) {
    folder.write("maps/a.tsx", R"(<tileset tilewidth="16" tileheight="16" margin="1" spacing="2">
        <tileoffset x="8" y="0"/><image source="a.png" trans="ff00ff" width="36" height="36"/>
        <tile id="0"><animation><frame tileid="3" duration="250"/></animation></tile></tileset>)");

    const MapArt art = load(mapText(oneTile("1"), R"({"firstgid": 1, "source": "a.tsx"})")).art;

    EXPECT_EQ(art.images.at(0).transparent, (Colour{255, 0, 255}));
    EXPECT_EQ(art.stamps.at(0).quad.corner, (Vec2{0.5, 0}));
    EXPECT_EQ(art.pictures.at(0).at(0).source, (Box{{19, 19}, {35, 35}}));
    EXPECT_EQ(art.pictures.at(0).at(0).seconds, 0.25);
}

TEST_F(MapFormat, AnXmlShapeMayLeaveOutItsPosition) {
    folder.write("maps/a.tsx", R"(<tileset><tile id="0">
        <objectgroup><object width="8" height="4"/></objectgroup></tile></tileset>)");

    const LoadedMap map = load(mapText(oneTile("1"), R"({"firstgid": 1, "source": "a.tsx"})"));

    EXPECT_THAT(map.level.terrain.solids, ElementsAre(Box{{0, 0}, {0.5, 0.25}}.corners()));
}

TEST_F(MapFormat, BackslashesAndTilesPastTheSheetAreWarnings) {
    EXPECT_THAT(loadTestMap(mapCase("backslash-paths")).warnings,
                ElementsAre(AllOf(HasSubstr("map.tmj: "), HasSubstr("backslashes")),
                            AllOf(HasSubstr("x.tsj: "), HasSubstr("backslashes"))));

    const LoadedMap map = load(mapText(oneTile("9"), R"({"firstgid": 1, "name": "a",
        "image": "a.png", "imagewidth": 32, "imageheight": 16})"));
    EXPECT_THAT(map.warnings.back(), HasSubstr("data[0]): the tileset 'a' has no tile 8"));
}

TEST_F(MapFormat, WhatIsNotAnOrthogonalMapIsRefusedByName) {
    EXPECT_THAT(errorOf(R"({"orientation": "isometric", "layers": []})"),
                HasSubstr("map.tmj: line 1, column 17 (orientation): the map is isometric"));
    EXPECT_THAT(errorOf(R"({"type": "tileset"})"), HasSubstr("this is a tileset, not a map"));
    EXPECT_THAT(errorOf("{}"), HasSubstr("this is not a Tiled map"));
    EXPECT_THAT(errorOf(R"({"layers": [], "tilewidth": 0})"), HasSubstr("(tilewidth): expected"));
    EXPECT_THAT(errorOf(mapText(R"({"type": "tilelayr"})")), HasSubstr("did you mean 'tilelayer'"));
}

TEST_F(MapFormat, BadTileDataIsRefused) {
    EXPECT_THAT(errorOf(mapText(tileLayerText("a", "1, 2"))),
                HasSubstr("(layers[0].data): layer 'a': expected 12 tiles (4 by 3), found 2"));
    EXPECT_THAT(errorOf(mapText(oneTile("-1"))), HasSubstr("data[0]): expected a whole number"));
    EXPECT_THAT(errorOf(mapText(oneTile("2"), R"({"firstgid": 5})")),
                HasSubstr("data[0]): no tileset has the tile id 2"));
    EXPECT_THAT(errorOfData("AAAAAA==", ""), HasSubstr("expected 12 tiles (4 by 3), found 1"));
    EXPECT_THAT(errorOfData("1,2", ""), HasSubstr("not base64"));
    EXPECT_THAT(errorOfData("AAAA", "lzma"), HasSubstr("unknown compression 'lzma'"));
    for (const char* compression : {"zlib", "gzip", "zstd"}) {
        EXPECT_THAT(errorOfData("AAAAAAAA", compression), HasSubstr("damaged or cut short"));
    }
}

TEST_F(MapFormat, DataThatUnpacksToTooMuchIsRefused) {
    EXPECT_THAT(errorOfData("eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB", "zlib"),
                HasSubstr("found more"));
    EXPECT_THAT(errorOfData("KLUv/SRAZQAAMAAAAgAAgAEAPwEWRZi0sw==", "zstd"),
                HasSubstr("found more"));
}

TEST_F(MapFormat, WhatIsTooLargeOrTooFarIsRefused) {
    const std::string header = R"({"tilewidth": 16, "tileheight": 16, )";
    EXPECT_THAT(errorOf(header + R"("width": 2049, "height": 1, "layers": []})"),
                HasSubstr("too large: 2049 by 1 tiles, and the limit is 2048 a side"));
    EXPECT_THAT(errorOf(mapText(R"({"width": 900000, "height": 900000, "data": ""})")),
                HasSubstr("(layers[0]): the map is too large"));
    EXPECT_THAT(errorOf(header + R"("infinite": true, "layers": [{"type": "tilelayer", "chunks": [
                    {"x": -9000, "y": 0, "width": 1, "height": 1, "data": [1]},
                    {"x": 9000, "y": 0, "width": 1, "height": 1, "data": [1]}]}]})"),
                HasSubstr("too large: 18001 by 1"));
    EXPECT_THAT(errorOf(header + R"("infinite": true, "layers": []})"), HasSubstr("has no size"));
    EXPECT_THAT(errorOfObject(R"({"x": 2000000, "y": 0})"),
                HasSubstr("objects[0]): this reaches more than 100000 tiles"));
}

TEST_F(MapFormat, AFaultInAnotherFileIsPlacedInThatFile) {
    const std::string map = mapText("", R"({"firstgid": 1, "source": "a.tsx"})");
    EXPECT_THAT(errorOf(map), HasSubstr("(tilesets[0].source): cannot find the tileset"));

    folder.write("maps/a.tsx", "<tileset>\n<tile id='x'/></tileset>");
    EXPECT_THAT(errorOf(map),
                HasSubstr("a.tsx: line 2, column 1 (tiles[0].id): expected a number"));

    folder.write("maps/a.tsx", "<tileset>\n<tile></tileset>");
    EXPECT_THAT(errorOf(map), AllOf(HasSubstr("a.tsx: line 2"), HasSubstr("not valid XML")));

    std::string nested = "<tileset/>";
    for (int level = 0; level < 200; ++level) {
        nested.insert(0, "<tileset>").append("</tileset>");
    }
    folder.write("maps/a.tsx", nested);
    EXPECT_THAT(errorOf(map), HasSubstr("nested more than 100 deep"));
}

TEST_F(MapFormat, CyclesAreRefused) {
    folder.write("maps/a.tsj", R"({"source": "a.tsj"})");
    EXPECT_THAT(errorOf(mapText("", R"({"firstgid": 1, "source": "a.tsj"})")),
                HasSubstr("cannot itself point to a tileset file"));
    EXPECT_THAT(errorOf(mapText("", R"({"firstgid": 1, "source": "map.tmj"})")),
                HasSubstr("is a map, not a tileset"));

    folder.write("maps/a.tj", R"({"object": {"template": "a.tj"}})");
    EXPECT_THAT(errorOfObject(R"({"template": "a.tj"})"),
                HasSubstr("cannot itself use a template"));

    folder.write("game.tiled-project", R"({"propertyTypes": [{"name": "box", "members": [
        {"name": "inner", "type": "class", "propertyType": "box", "value": {}}]}]})");
    EXPECT_THAT(errorOfObject(R"({"type": "box", "x": 0, "y": 0})"),
                HasSubstr("the class 'box' contains itself"));
}

}  // namespace
}  // namespace cinderpath
