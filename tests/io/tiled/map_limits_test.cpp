#include <gmock/gmock.h>

#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

class MapLimits : public testing::Test {
protected:
    std::string errorOf(std::string_view text) const {
        return inputErrorOf([&] { loadTestMap(folder.write("map.tmj", text)); });
    }

    ScratchFolder folder;
};

std::string repeated(const std::string& item, int count) {
    std::string list = item;
    for (int index = 1; index < count; ++index) {
        list.append(",").append(item);
    }
    return list;
}

constexpr std::string_view fine = "no error";
constexpr std::string_view emptyLayer = R"({"objects": []})";

/// Not an object, so a count that is within its limit is known by the complaint about this.
constexpr std::string_view counted = "expected an object";

std::string polygonOf(int corners) {
    return R"({"x": 0, "y": 0, "polygon": [)" + repeated(R"({"x": 0, "y": 0})", corners) + "]}";
}

TEST_F(MapLimits, LayersAreCountedWithThoseInGroups) {
    const auto errorFor = [this](int count) {
        return errorOf(
            mapText(R"({"layers": [)" + repeated(std::string(emptyLayer), count - 1) + "]}"));
    };

    EXPECT_EQ(errorFor(4096), fine);
    EXPECT_THAT(errorFor(4097), HasSubstr("(layers[0].layers): the map has more than 4096 layers"));
}

TEST_F(MapLimits, GroupsNestSixtyFourDeep) {
    std::string layer(emptyLayer);
    for (int depth = 0; depth < 64; ++depth) {
        layer.insert(0, R"({"layers": [)").append("]}");
    }

    EXPECT_EQ(errorOf(mapText(layer)), fine);
    EXPECT_THAT(errorOf(mapText(R"({"layers": [)" + layer + "]}")),
                HasSubstr("groups are nested more than 64 deep"));
}

TEST_F(MapLimits, ListsAreCountedBeforeTheyAreRead) {
    struct ListLimit {
        std::string before;
        std::string after;
        int most;
        std::string excess;
    };
    const std::string header = R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, )";
    for (const auto& [before, after, most, excess] : std::vector<ListLimit>{
             {R"("layers": [{"objects": [)", "]}]}", 100'000, "more than 100000 objects"},
             {R"("layers": [{"chunks": [)", "]}]}", 100'000, "more than 100000 chunks"},
             {R"("layers": [], "tilesets": [)", "]}", 1024, "more than 1024 tilesets"},
             {R"("layers": [], "tilesets": [{"tiles": [)", "]}]}", 200'000,
              "describe more than 200000 tiles"},
             {R"("layers": [{"objects": [{"polygon": [)", "]}]}]}", 10'000,
              "this shape has more than 10000 corners"},
             {R"("layers": [{"objects": [], "properties": [)", "]}]}", 10'000,
              "more than 10000 properties"}}) {
        const std::string start = header + before + repeated("0", most);

        EXPECT_THAT(errorOf(start + after), HasSubstr(counted)) << before;
        EXPECT_THAT(errorOf(std::string(start).append(",0").append(after)), HasSubstr(excess));
    }
}

TEST_F(MapLimits, CompressedLayersAreCountedBeforeAnyIsUnpacked) {
    const std::string layer =
        R"({"width": 2048, "height": 2048, "compression": "zlib", "data": "AAAA"})";

    EXPECT_THAT(errorOf(mapText(repeated(layer, 16))), HasSubstr("damaged or cut short"));
    EXPECT_THAT(
        errorOf(mapText(repeated(layer, 16) + R"(, {"width": 1, "height": 1, "data": [0]})")),
        HasSubstr("(layers[16]): the tile layers have more than 67108864 cells"));
}

TEST_F(MapLimits, WhatTemplatesMultiplyIsCounted) {
    const auto errorWith = [this](const std::string& object, int uses) {
        folder.write("a.tj", R"({"object": )" + object + "}");
        return errorOf(mapText(
            objectLayerText("a", repeated(R"({"template": "a.tj", "x": 0, "y": 0})", uses))));
    };
    const std::string megabyte(1 << 20U, 'a');

    EXPECT_THAT(errorWith(polygonOf(10'000), 401),
                HasSubstr("objects[400]): the shapes have more than 4000000 corners"));
    EXPECT_THAT(errorWith(R"({"name": ")" + megabyte + "\"}", 129),
                HasSubstr("objects[128]): what is inherited"));
    EXPECT_THAT(errorWith(R"({"properties": {"a": ")" + megabyte + "\"}}", 128),
                HasSubstr("objects[127]): what is inherited"));
}

TEST_F(MapLimits, SolidObjectsMayBePiledOnlySoHigh) {
    const auto errorFor = [this](const std::string& className, int count) {
        const std::string box =
            R"({"x": 1, "y": 1, "width": 8, "height": 8, "type": ")" + className + "\"}";
        return errorOf(mapText(objectLayerText("a", repeated(box, count))));
    };

    EXPECT_EQ(errorFor("wall", 354), fine);
    EXPECT_THAT(errorFor("wall", 355),
                HasSubstr("objects[354]): the edges of solid objects cross"));
    EXPECT_EQ(errorFor("note", 355), fine);
}

TEST_F(MapLimits, SolidObjectsMayBeCrowdedOnlySoClosely) {
    std::string specks;
    for (int speck = 0; speck < 2600; ++speck) {
        specks.append(R"({"type": "wall", "y": 1, "width": 0.005, "height": 1, "x": )")
            .append(std::to_string(speck * 0.01))
            .append("},");
    }

    EXPECT_THAT(errorOf(mapText(objectLayerText("a", specks))),
                HasSubstr("more than 50000000 pairs"));
}

TEST_F(MapLimits, WhatClassDefaultsMultiplyIsCounted) {
    folder.write("game.tiled-project", R"({"propertyTypes": [{"name": "book", "members": [
        {"name": "text", "value": ")" + std::string(65'000, 'a') +
                                           "\"}]}]}");
    const std::string member = R"({"x": 0, "y": 0, "properties": [
        {"name": "a", "type": "class", "propertytype": "book"}]})";

    for (const std::string& object : {std::string(R"({"type": "book", "x": 0, "y": 0})"), member}) {
        EXPECT_THAT(errorOf(mapText(objectLayerText("a", repeated(object, 2100)))),
                    HasSubstr("comes to more than 134217728 bytes"));
    }
}

TEST_F(MapLimits, ClassesNestSixteenDeep) {
    const auto errorFor = [this](int depth) {
        std::string classes = R"({"name": "c1", "members": []})";
        for (int level = 2; level <= depth; ++level) {
            classes.append(R"(, {"name": "c)" + std::to_string(level))
                .append(R"(", "members": [{"name": "a", "type": "class", "propertyType": "c)")
                .append(std::to_string(level - 1) + "\"}]}");
        }
        folder.write("game.tiled-project", R"({"propertyTypes": [)" + classes + "]}");
        return errorOf(mapText(objectLayerText(
            "a", R"({"x": 0, "y": 0, "type": "c)" + std::to_string(depth) + "\"}")));
    };

    EXPECT_EQ(errorFor(16), fine);
    EXPECT_THAT(errorFor(17), HasSubstr("classes are nested more than 16 deep"));
}

TEST_F(MapLimits, AMapsFilesShareTheLimitsOfOne) {
    const std::string map = mapText("", R"({"firstgid": 1, "source": "a.tsx"})");
    std::filesystem::resize_file(folder.write("a.tsx", ""), (128 << 20U) - map.size() + 1);
    EXPECT_THAT(errorOf(map), HasSubstr("source): the map's files have more than 134217728 bytes"));

    folder.write("a.tsx", std::string(2'000'000, '<').insert(1, "a/>"));
    EXPECT_THAT(errorOf(map), HasSubstr("source): the map's files have more than 2000000 values"));
}

TEST_F(MapLimits, ACornerInXmlCountsAsItDoesInJson) {
    folder.write("a.tsx", "<tileset a='" + std::string(666'667, ',') + "'/>");

    EXPECT_THAT(errorOf(mapText("", R"({"firstgid": 1, "source": "a.tsx"})")),
                HasSubstr("more than 2000000 values"));
}

TEST_F(MapLimits, XmlNestsAHundredDeep) {
    const auto errorFor = [this](int depth) {
        std::string nested = "text";
        for (int level = 0; level < depth; ++level) {
            nested.insert(0, "<tileset>").append("</tileset>");
        }
        folder.write("a.tsx", nested);
        return errorOf(mapText("", R"({"firstgid": 1, "source": "a.tsx"})"));
    };

    EXPECT_EQ(errorFor(100), fine);
    EXPECT_THAT(errorFor(101), HasSubstr("column 901: nested more than 100 deep"));
}

TEST_F(MapLimits, AMapIsMadeOfOnlySoManyFilesAndImages) {
    std::string objects;
    for (int index = 0; index < 4096; ++index) {
        const std::string name = std::to_string(index);
        folder.write(name, R"({"object": {}})");
        objects.append(R"({"x": 0, "y": 0, "template": ")").append(name).append("\"},");
    }
    EXPECT_THAT(errorOf(mapText(objectLayerText("a", objects))),
                HasSubstr("objects[4095].template): the map is made of more than 4096 files"));

    std::string tiles;
    std::string ids;
    for (int id = 0; id <= 20'000; ++id) {
        const std::string name = std::to_string(id);
        tiles.append(R"({"image": ")").append(name).append(R"(.png", "id": )").append(name + "},");
        ids.append(std::to_string(id + 1)).append(",");
    }
    const ScratchFolder empty;
    const std::string text = mapText(tileLayerText("a", ids, R"(, "width": 177, "height": 113)"),
                                     R"({"firstgid": 1, "tiles": [)" + tiles + "]}");
    EXPECT_THAT(inputErrorOf([&] { loadTestMap(empty.write("map.tmj", text)); }),
                HasSubstr("tiles[20000].image): the map uses more than 20000 images"));
}

TEST_F(MapLimits, LongNamesAndCrowdsOfKeysAreRefused) {
    EXPECT_EQ(errorOf(mapText(objectLayerText(std::string(1024, 'a'), ""))), fine);
    EXPECT_THAT(errorOf(mapText(objectLayerText(std::string(1025, 'a'), ""))),
                HasSubstr("over 1024 bytes"));

    std::string keys;
    for (int key = 3; key < 256; ++key) {
        keys.append(", \"").append(std::to_string(key)).append("\": 0");
    }
    EXPECT_EQ(errorOf(mapText(objectLayerText("a", "", keys))), fine);
    EXPECT_THAT(errorOf(mapText(objectLayerText("a", "", keys + R"(, "more": 0)"))),
                HasSubstr("more than 256 keys"));
}

TEST_F(MapLimits, TooManyCellsAreRefused) {
    // Two far corners ask for a layer of the largest size with no data to decode.
    const std::string layer = R"({"type": "tilelayer", "chunks": [
        {"x": 0, "y": 0, "width": 1, "height": 1, "data": [1]},
        {"x": 2047, "y": 2047, "width": 1, "height": 1, "data": [1]}]})";

    EXPECT_THAT(errorOf(mapText(repeated(layer, 16), "", R"(, "infinite": true)")),
                HasSubstr("(layers[15].chunks): the tile layers have more than 67108864 cells"));
}

TEST_F(MapLimits, TooManyDifferentTilesAreRefused) {
    std::string ids = "1";
    for (int id = 2; id <= 489 * 409; ++id) {  // one over the limit
        ids.append(",").append(std::to_string(id));
    }

    EXPECT_THAT(errorOf(mapText(tileLayerText("a", ids, R"(, "width": 489, "height": 409)"))),
                HasSubstr("(layers[0].data): the map uses more than 200000 different tiles"));
}

TEST_F(MapLimits, TooManySolidCornersAreRefused) {
    const std::string corners =
        repeated(R"({"x": 0, "y": 0}, {"x": 8, "y": 0}, {"x": 8, "y": 8}, {"x": 0, "y": 8})", 2500);
    const std::string tileset = R"({"firstgid": 1, "tiles": [{"id": 0, "objectgroup":
        {"objects": [{"x": 0, "y": 0, "polygon": [)" +
                                corners + "]}]}}]}";
    const std::string layer =
        tileLayerText("a", repeated("1", 1001), R"(, "width": 1001, "height": 1)");

    EXPECT_THAT(errorOf(mapText(layer, tileset)),
                HasSubstr("(layers[0]): the solid shapes have more than 10000000 corners"));
}

TEST_F(MapLimits, AClassWithTooLargeDefaultsIsRefused) {
    folder.write("game.tiled-project", R"({"propertyTypes": [{"name": "book", "members": [
        {"name": "text", "value": ")" + std::string(65'536, 'a') +
                                           "\"}]}]}");

    EXPECT_THAT(errorOf(mapText(objectLayerText("a", R"({"type": "book", "x": 0, "y": 0})"))),
                HasSubstr("the defaults of the class 'book' are over the limit of 65536 bytes"));
}

}  // namespace
}  // namespace cinderpath
