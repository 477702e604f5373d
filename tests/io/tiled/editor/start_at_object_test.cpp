#include "io/tiled/editor/start_at_object.h"

#include <gmock/gmock.h>

#include "support/files.h"
#include "support/painted_maps.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

Vec2 startAt(std::string_view id) {
    const LoadedMap map = loadPainted(floorWithWalls(12, {}), R"(
        {"id": 1, "type": "hero", "x": 1, "y": 1},
        {"id": 2, "type": "health_potion", "x": 9, "y": 2},
        {"id": 3, "type": "ghoul", "x": 5, "y": 5},
        {"id": 4, "type": "door", "x": 7, "y": 8, "width": 3, "height": 1},
        {"id": 5, "type": "zone", "x": 1, "y": 6, "width": 2, "height": 4},
        {"id": 6, "x": 40, "y": 2}, {"id": 7, "x": 2, "y": 2}, {"id": 7, "x": 3, "y": 2})");
    return startAtObject(id, map, shippedData().catalog, "map.tmj");
}

TEST(StartAtObject, IsTheMiddleOfWhatHasNoBody) {
    EXPECT_EQ(startAt("2"), (Vec2{9, 2}));
    EXPECT_EQ(startAt("5"), (Vec2{2, 8}));
}

TEST(StartAtObject, IsInFrontOfAPawnOrADoor) {
    EXPECT_LT(distance(startAt("3"), {5, 5.6}), 0.05);
    EXPECT_LT(distance(startAt("4"), {8.5, 9.3}), 0.05);
}

TEST(StartAtObject, IsTheStartWithNothingSelected) {
    EXPECT_EQ(startAt("%objectid"), (Vec2{1, 1}));
    EXPECT_EQ(startAt(""), (Vec2{1, 1}));
}

TEST(StartAtObject, SaysWhyAnIdIsOfNoUse) {
    const auto errorAt = [](std::string_view id) { return inputErrorOf([id] { startAt(id); }); };

    EXPECT_THAT(errorAt("99"), HasSubstr("map.tmj: there is no object 99"));
    EXPECT_THAT(errorAt("6"), HasSubstr("object 6 is off the map"));
    EXPECT_THAT(errorAt("7"), HasSubstr("2 objects have the id 7"));
    for (const std::string id : {"door", "2x", "0", "-2", "99999999999999999999"}) {
        EXPECT_THAT(errorAt(id), HasSubstr("a whole number from 1, and found '" + id + "'"));
    }
}

}  // namespace
}  // namespace cinderpath
