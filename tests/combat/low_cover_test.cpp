/// How a map marks what stops a flat shot but not a lob.
#include <gmock/gmock.h>

#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::IsEmpty;

TEST(LowCover, IsMarkedByTheClassOfAnObjectOrALayerAndIsNoSolid) {
    const ScratchFolder folder;
    const std::string layers =
        objectLayerText("collision",
                        R"({"type": "Low_Cover", "x": 0, "y": 0, "width": 16, "height": 8})") +
        "," +
        objectLayerText("hedges", R"({"x": 32, "y": 0, "width": 16, "height": 16})",
                        R"(, "class": "low_cover")");
    const Terrain terrain = loadTestMap(folder.write("map.tmj", mapText(layers))).level.terrain;

    EXPECT_THAT(terrain.solids, IsEmpty());
    ASSERT_EQ(terrain.lowCover.size(), 2);
    EXPECT_EQ(boundsOf(terrain.lowCover[0]), (Box{{0, 0}, {1, 0.5}}));
    EXPECT_EQ(boundsOf(terrain.lowCover[1]), (Box{{2, 0}, {3, 1}}));
}

TEST(LowCover, IsMarkedByTheClassOfATile) {
    const ScratchFolder folder;
    const std::string tileset = R"({"firstgid": 1, "name": "t", "tilewidth": 16, "tileheight": 16,
        "tiles": [{"id": 0, "type": "low_cover", "image": "a.png", "imagewidth": 16, "imageheight": 16},
                  {"id": 1, "image": "a.png", "imagewidth": 16, "imageheight": 16}]})";
    const std::string layer = tileLayerText("collision", "1,1,2,0, 0,0,0,0, 0,0,0,0");
    const Terrain terrain =
        loadTestMap(folder.write("map.tmj", mapText(layer, tileset))).level.terrain;

    ASSERT_EQ(terrain.lowCover.size(), 1);
    ASSERT_EQ(terrain.solids.size(), 1);
    EXPECT_EQ(boundsOf(terrain.lowCover[0]), (Box{{0, 0}, {2, 1}}));
}

}  // namespace
}  // namespace cinderpath
