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
