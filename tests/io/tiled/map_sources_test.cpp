/// The files that a map is made from, which a live reload watches.
#include <gmock/gmock.h>

#include "core/input_error.h"
#include "io/tiled/written_maps.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::IsSupersetOf;

std::vector<std::string> fileNamesOf(const std::vector<std::filesystem::path>& files) {
    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(),
                           [](const std::filesystem::path& file) { return file.filename(); });
    return names;
}

TEST(MapSources, AreAllTheFilesThatItWasMadeFrom) {
    const ScratchFolder folder;
    folder.write("a.tiled-project", "{}");
    folder.write("acts.json", R"({"a": []})");
    folder.write("imp.tj", R"({"type": "template", "object": {"type": "imp"}})");
    const WrittenMap map =
        painted({R"({"id": 1, "x": 5, "y": 5, "template": "imp.tj", "properties": {"tag": "a"}})"},
                R"("scripts": "acts.json")");

    EXPECT_THAT(fileNamesOf(map.load(folder).sources),
                IsSupersetOf({"map.tmj", "a.tiled-project", "acts.json", "imp.tj", "palette.tsj",
                              "palette.png"}));
}

TEST(MapSources, OfALoadThatFailedIncludeTheFileThatIsMissing) {
    const ScratchFolder folder;
    const std::filesystem::path file =
        folder.write("map.tmj", plain({R"({"id": 1, "template": "gone.tj"})"}).text());
    std::vector<std::filesystem::path> touched;

    EXPECT_THROW(loadMap(file, shippedData().catalog, shippedData().conventions, touched),
                 InputError);
    EXPECT_THAT(fileNamesOf(touched), AllOf(Contains("map.tmj"), Contains("gone.tj")));
}

}  // namespace
}  // namespace cinderpath
