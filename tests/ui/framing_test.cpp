/// The onlooker's camera, and the look that it is given of a bare terrain.
#include "ui/framing.h"

#include <gtest/gtest.h>

#include "content/look/scenery.h"
#include "content/look/terrain_art.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

const Camera playersCamera = Camera::lookingAt({}, {1280, 720});
const Box roomOnScreen{{}, {850, 660}};

TEST(OnlookersCamera, ShowsAllOfASmallMapInTheRoomThatIsLeft) {
    for (const Vec2 size : {Vec2{5, 1}, Vec2{24, 14}, Vec2{3, 30}, Vec2{40, 8}}) {
        const Box map{{-3, 2}, Vec2{-3, 2} + size};
        const Box shown = framed(playersCamera, {map, map.max, roomOnScreen}).toScreen(map);

        EXPECT_TRUE(roomOnScreen.contains(shown.min) && roomOnScreen.contains(shown.max)) << size.x;
        EXPECT_LT(distance(shown.centre(), roomOnScreen.centre()), 1) << size.x;
        EXPECT_GT(std::max(shown.size().x, shown.size().y), 300) << size.x;
    }
}

TEST(OnlookersCamera, KeepsTheSubjectOfALargeOrZoomedMapInView) {
    for (const auto& [side, zoom] : {std::pair{200.0, 0}, {20.0, mostZoomSteps}}) {
        for (const Vec2 subject : {Vec2{0, 0}, Vec2{side / 2, side / 3}, Vec2{side, side}}) {
            const Camera camera =
                framed(playersCamera, {{{}, {side, side}}, subject, roomOnScreen, zoom});
            EXPECT_TRUE(roomOnScreen.contains(camera.toScreen(subject)));
            EXPECT_GT(camera.pixelsPerTile, 32);
        }
    }
}

TEST(TerrainArt, HasWallsJustWhereNothingWalks) {
    const Polygon slanted{{0, 2}, {1, 2}, {0, 3}};
    const Terrain terrain{{{}, {4, 3}}, {Box{{1, 0}, {3, 1}}.corners(), slanted}};
    const MapArt art = artOfTerrain(terrain, shippedData().conventions.scenery);
    const Scenery& scenery = *art.scenery;

    std::string cells;
    for (int y = -1; y <= 3; ++y) {
        for (int x = -1; x <= 4; ++x) {
            cells += scenery.isWall(scenery.columnAt(x), scenery.rowAt(y)) ? '#' : '.';
        }
        cells += ' ';
    }
    EXPECT_EQ(cells, "###### #.##.# #....# #....# ###### ");
    EXPECT_EQ(scenery.wallShapes, std::vector<Polygon>{slanted});
}

}  // namespace
}  // namespace cinderpath
