#include <gmock/gmock.h>

#include "io/data/read_scenery.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string errorWith(const std::string& file, std::string_view text) {
    const ScratchFolder folder;
    std::filesystem::copy(sourceFolder() / "data/scenery", folder.path());
    folder.write(file, text);
    return inputErrorOf([&] { readSceneryStyles(folder.path()); });
}

TEST(SceneryStyles, TheDefaultsAreThoseNamedAndNotTheFirstInTheirFiles) {
    const ScratchFolder folder;
    std::filesystem::copy(sourceFolder() / "data/scenery", folder.path());
    folder.write("palette.json",
                 R"({"tiles": ["wall"], "default_ground": "earth", "default_mood": "night"})");
    const SceneryStyles styles = readSceneryStyles(folder.path());

    EXPECT_EQ(styles.grounds.front().name, "earth");
    EXPECT_EQ(styles.moods.front().name, "night");
}

TEST(SceneryStyles, MistakesAreNamedWithTheirFileAndPlace) {
    EXPECT_THAT(
        errorWith("props.json", R"({"urn": {"solid": [1]}})"),
        AllOf(HasSubstr("props.json"), HasSubstr("urn.solid"), HasSubstr("a width and a depth")));
    EXPECT_THAT(errorWith("grounds.json", R"({"mud": {"pattern": "soyl", "colour": "#402010"}})"),
                AllOf(HasSubstr("grounds.json"), HasSubstr("mud.pattern"), HasSubstr("'soil'")));
    EXPECT_THAT(errorWith("grounds.json", R"({"mud": {"pattern": "soil", "colour": "#402010",
                                                      "litter": [{"prop": "brazier"}]}})"),
                HasSubstr("litter gives no light"));
    EXPECT_THAT(errorWith("props.json", R"({"bench": {"solid": [2, 1], "turns": true}})"),
                HasSubstr("needs a radius"));
    EXPECT_THAT(errorWith("moods.json", "{}"), HasSubstr("at least one entry"));
    EXPECT_THAT(
        errorWith("palette.json",
                  R"({"tiles": ["lava"], "default_ground": "earth", "default_mood": "night"})"),
        AllOf(HasSubstr("palette.json"), HasSubstr("'lava'")));
}

}  // namespace
}  // namespace cinderpath
