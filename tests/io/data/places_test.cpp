#include <gmock/gmock.h>

#include "io/data/read_places.h"
#include "io/tiled/load_map.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

TEST(Places, EachShippedOneHasTheNameThatItsMapShows) {
    const std::filesystem::path maps = sourceFolder() / "maps";
    const GameData& data = shippedData();
    for (const Place& place : readPlaces(sourceFolder() / "data" / "places.json", maps)) {
        EXPECT_EQ(loadMap(maps / place.map, data.catalog, data.conventions).art.title, place.name);
    }
}

TEST(Places, AMapThatIsNotThereOrAnEmptyListIsAnError) {
    const ScratchFolder folder;
    const auto errorOf = [&](const std::string& text) {
        return inputErrorOf([&] { readPlaces(folder.write("places.json", text), folder.path()); });
    };

    EXPECT_THAT(errorOf(R"([{"map": "lost.tmj", "name": "Lost"}])"),
                HasSubstr("([0].map): there is no file"));
    EXPECT_THAT(errorOf("[]"), HasSubstr("expected at least one place"));
}

}  // namespace
}  // namespace cinderpath
