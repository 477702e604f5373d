#include "scenery/light/lighting.h"

#include <gtest/gtest.h>

#include "support/painted_maps.h"

namespace cinderpath {
namespace {

constexpr Box view{{0, 0}, {20, 20}};
const std::vector<Box> noWalls;

/// A red lamp at (10, 10), in a mood whose own light is blue.
class RedLamp {
public:
    explicit RedLamp(const std::vector<Box>& walls, const std::string& objects = "",
                     const std::string& flicker = "0")
        : map_(loadPainted(floorWithWalls(20, walls), R"(
              {"id": 1, "type": "light", "x": 10, "y": 10, "point": true, "properties": [
                  {"name": "colour", "type": "color", "value": "#ffff0000"},
                  {"name": "strength", "type": "float", "value": 6},
                  {"name": "radius", "type": "float", "value": 8},
                  {"name": "flicker", "type": "float", "value": )" +
                                                          flicker + "}]}" + objects)),
          lighting_(*map_.art.scenery) {}

    const Lighting& lit(const std::vector<Box>& shutDoors = {}, double seconds = 0) {
        lighting_.update(view, seconds, shutDoors, {});
        return lighting_;
    }

    /// Whether the point is more red than green, which the mood alone never makes it.
    bool reaches(Vec2 point, const std::vector<Box>& shutDoors = {}) {
        const Vec3 light = lit(shutDoors).onFloorAt(point);
        return light.x > light.y;
    }

private:
    LoadedMap map_;
    Lighting lighting_;
};

TEST(Lighting, ALampGivesItsColourAndFadesToNothingAtItsRadius) {
    RedLamp lamp(noWalls);
    const Lighting& lighting = lamp.lit();

    EXPECT_GT(lighting.onFloorAt({10.5, 10}).x, 1.5);
    EXPECT_LT(lighting.onFloorAt({10.5, 10}).y, 0.5);
    EXPECT_GT(lighting.onFloorAt({12, 10}).x, lighting.onFloorAt({14, 10}).x);
    EXPECT_TRUE(lamp.reaches({14, 10}));
    EXPECT_FALSE(lamp.reaches({18.1, 10}));
}

TEST(Lighting, AWallBlocksIt) {
    RedLamp lamp(std::vector{Box{{12, 6}, {13, 14}}});

    EXPECT_FALSE(lamp.reaches({14, 10}));
    EXPECT_TRUE(lamp.reaches({6, 10}));
}

TEST(Lighting, AWallThatIsOnlyALineBlocksIt) {
    RedLamp lamp(noWalls, R"(, {"id": 2, "type": "wall", "x": 12, "y": 6,
                                "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 8}]})");

    EXPECT_FALSE(lamp.reaches({14, 10}));
    EXPECT_TRUE(lamp.reaches({6, 10}));
}

TEST(Lighting, APillarBlocksIt) {
    RedLamp lamp({}, R"(, {"id": 2, "type": "pillar", "x": 12, "y": 10, "point": true})");

    EXPECT_FALSE(lamp.reaches({14, 10}));
    EXPECT_TRUE(lamp.reaches({13.5, 12}));
}

TEST(Lighting, ADoorBlocksItOnlyWhileItIsShut) {
    RedLamp lamp({{{12, 0}, {13, 9}}, {{12, 11}, {13, 20}}});
    const Box door{{12.4, 9}, {12.55, 11}};

    EXPECT_TRUE(lamp.reaches({14, 10}));
    EXPECT_FALSE(lamp.reaches({14, 10}, {door}));
    EXPECT_TRUE(lamp.reaches({14, 10}));
}

TEST(Lighting, AWallsFrontIsLitFromTheSouthAlone) {
    const auto rednessAt = [](const Lighting& lighting, Vec2 point) {
        const Vec2 cell = (point - lighting.area().min) * lightCellsPerTile;
        const Colour light =
            lighting.picture().at(static_cast<int>(cell.x), static_cast<int>(cell.y));
        return light.red - light.green;
    };
    RedLamp lamp({{{6, 6}, {14, 8}}, {{6, 11}, {14, 13}}});

    EXPECT_GT(rednessAt(lamp.lit(), {10, 7.2}), 80);
    EXPECT_LT(rednessAt(lamp.lit(), {10, 12.2}), 0);
}

TEST(Lighting, OnlyALampThatFlickersChangesWithTime) {
    const auto changes = [](RedLamp lamp) {
        const float first = lamp.lit({}, 1).onFloorAt({11, 10}).x;
        return lamp.lit({}, 1.2).onFloorAt({11, 10}).x != first;
    };

    EXPECT_FALSE(changes(RedLamp(noWalls)));
    EXPECT_TRUE(changes(RedLamp({}, "", "0.3")));
}

TEST(Lighting, ShadowsFallAwayFromTheLamp) {
    RedLamp lamp(noWalls);
    const std::vector<CastShadow> shadows = lamp.lit().shadowsAt({10, 12});

    ASSERT_EQ(shadows.size(), 1);
    EXPECT_EQ(directionOf(shadows[0].away), (Vec2{0, 1}));
    EXPECT_GT(shadows[0].opacity, 0.3);
    EXPECT_TRUE(lamp.lit().shadowsAt({1, 1}).empty());
}

}  // namespace
}  // namespace cinderpath
