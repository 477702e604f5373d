#include "io/overlay/survey_overlay.h"

#include <gmock/gmock.h>

#include "support/files.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view ratPawn = R"({"name": "Rat", "radius": 0.2, "speed": 5, "health": 8})";
constexpr std::string_view emptyMap = R"({"tilewidth": 16, "layers": []})";

std::vector<std::string> warningsWith(const std::string& name, std::string_view content) {
    const ScratchFolder folder;
    folder.write("items/tail.json", "{}");
    folder.write(name, content);
    return surveyOverlay(folder.path());
}

TEST(OverlaySurvey, AMissingOrEmptyFolderOrAFileIsAnError) {
    const ScratchFolder folder;
    const auto errorOf = [](const std::filesystem::path& path) {
        return inputErrorOf([&] { surveyOverlay(path); });
    };

    EXPECT_THAT(errorOf(folder.path() / "lost"), HasSubstr("there is no folder"));
    EXPECT_THAT(errorOf(folder.path()), HasSubstr("has nothing that --data reads"));
    EXPECT_THAT(errorOf(folder.write("pawn/rat.json", ratPawn)), HasSubstr("is a file"));
    EXPECT_THAT(errorOf(folder.path()), AllOf(HasSubstr("has nothing"), HasSubstr("'pawns'?")));
}

TEST(OverlaySurvey, MapsAloneAreAWarningUnlessTheyHaveAProject) {
    const ScratchFolder folder;
    folder.write("maps/den.json", emptyMap);
    EXPECT_THAT(surveyOverlay(folder.path()),
                ElementsAre(HasSubstr("has nothing that --data reads")));

    folder.write("den.tiled-project", "{}");
    EXPECT_THAT(surveyOverlay(folder.path()), IsEmpty());
}

TEST(OverlaySurvey, SaysWhatAMisspeltOrStrayFileShouldBe) {
    struct Slip {
        const char* name;
        std::string_view content;
        const char* advice;
    };
    for (const auto& [name, content, advice] : std::initializer_list<Slip>{
             {"pawn/rat.json", ratPawn, "did you mean 'pawns'?"},
             {"data/wepons/old/teeth.json", "{}", "did you mean 'weapons'?"},
             {"icon/fang.svg", "<svg/>", "did you mean 'icons'?"},
             {"monsters/rat.json", ratPawn, "expected one of: pawns, items"},
             {"rat.json", ratPawn, "belongs in pawns/"},
             {"maps/rat.json", ratPawn, "belongs in pawns/"},
             {"rule.json", "{}", "did you mean 'rules.json'?"},
             {"rule.json", "{ broken", "did you mean 'rules.json'?"},
             {"rules.json.txt", "{}", "name it rules.json"},
             {"props.json", "{}", "belongs in scenery/"},
             {"cues.json", "{}", "belongs in sounds/"},
             {"scenery/ground.json", "{}", "did you mean 'grounds.json'?"},
             {"scenery/rules.json", "{}", "belongs at the top"},
             {"pawns/rat.jsonc", ratPawn, "only .json files"},
             {"sounds/bark.wav", "RIFF", "only .json files"},
             {"icons/fang.png", "PNG", "only .svg files"}}) {
        EXPECT_THAT(warningsWith(name, content), ElementsAre(HasSubstr(advice))) << name;
    }
}

TEST(OverlaySurvey, SaysNothingOfWhatElseADesignerKeeps) {
    for (const auto& [name, content] :
         std::initializer_list<std::pair<const char*, std::string_view>>{
             {"den.json", emptyMap},
             {"maps/den.tmj", emptyMap},
             {"tilesets/cave.json", emptyMap},
             {"tilesets/cave.png", "PNG"},
             {"templates/rat.json", R"({"type": "template", "object": {}})"},
             {"maps/patrols.json", R"({"guard": [{"wait": 1}]})"},
             {"tests/rat.json", R"({"map": ["."], "expect": []})"},
             {"README.md", "Rats."},
             {"pawns/README.txt", "Rats."},
             {"pawns/rat.json~", ratPawn},
             {".vscode/settings.json", "{}"}}) {
        EXPECT_THAT(warningsWith(name, content), IsEmpty()) << name;
    }
}

TEST(OverlaySurvey, FindsTheFolderRoundAMapOnlyIfItHasFilesOfItsOwn) {
    const ScratchFolder folder;
    const std::filesystem::path inner = folder.write("maps/den.tmj", emptyMap);
    const std::filesystem::path outer = folder.write("lair.tmj", emptyMap);
    folder.write("sounds/bark.wav", "RIFF");
    EXPECT_EQ(overlayAround(inner), std::nullopt);

    folder.write("data/pawns/rat.json", ratPawn);
    EXPECT_EQ(overlayAround(inner), folder.path());
    EXPECT_EQ(overlayAround(outer), folder.path());

    folder.write("maps/pawns/mole.json", ratPawn);
    EXPECT_EQ(overlayAround(inner), folder.path() / "maps");
}

}  // namespace
}  // namespace cinderpath
