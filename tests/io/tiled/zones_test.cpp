#include <gmock/gmock.h>

#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

TEST(MapZones, AreItsObjectsOfThatClassThatHaveAnArea) {
    const ScratchFolder folder;
    const LoadedMap map = loadTestMap(folder.write("map.tmj", mapText(objectLayerText("things", R"(
        {"id": 1, "type": "hero", "x": 8, "y": 8, "point": true},
        {"id": 2, "type": "Zone", "name": "crypt", "x": 16, "y": 0, "width": 32, "height": 16},
        {"id": 3, "type": "zone", "x": 0, "y": 32, "width": 16, "height": 16},
        {"id": 4, "type": "zone", "name": "speck", "x": 40, "y": 40, "point": true})"))));

    const Terrain& terrain = map.level.terrain;
    ASSERT_THAT(terrain.zones,
                ElementsAre(Field(&Zone::name, "crypt"), Field(&Zone::name, "zone#3")));
    EXPECT_EQ(boundsOf(terrain.zones[0].outline), (Box{{1, 0}, {3, 1}}));
    EXPECT_TRUE(terrain.solids.empty());
    EXPECT_THAT(map.warnings,
                testing::Contains(HasSubstr("'speck' is left out: a zone needs an area")));
}

}  // namespace
}  // namespace cinderpath
