#include "io/assets/read_models.h"

#include <gmock/gmock.h>

#include "io/assets/check_model_names.h"
#include "support/files.h"
#include "support/models.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string ball = R"("parts": [{"material": "clay", "ball": [1, 1, 1]}])";
const std::string leg = R"("bones": {
    "left_thigh": {"pivot": [0.2, 0, 1]},
    "left_shin": {"parent": "left_thigh", "pivot": [0.2, 0, 0.5]},
    "left_foot": {"parent": "left_shin", "pivot": [0.2, 0, 0], "knee": [0, 1, 0]}})";

std::string errorInModel(const std::string& keys) {
    return inputErrorOf([&] { modelsFrom({{"models/thing.json", "{" + keys + "}"}}); });
}

std::string errorInPart(const std::string& keys) {
    return errorInModel(R"("parts": [{"material": "clay", )" + keys + "}]");
}

std::string errorInClip(const std::string& keys) {
    return inputErrorOf([&] {
        modelsFrom({{"models/thing.json", "{" + leg + "}"},
                    {"clips/moves.json", R"({"walk": {)" + keys + "}}"}});
    });
}

std::string errorInData(const std::string& name, std::string_view content) {
    const ScratchFolder folder;
    std::filesystem::copy(sourceFolder() / "data", folder.path(),
                          std::filesystem::copy_options::recursive);
    folder.write(name, content);
    return inputErrorOf([&] { checkModelNames(folder.path(), shippedModels().models); });
}

TEST(IconNames, OneThatIsMissingIsNamedWithItsFileAndPlace) {
    const ScratchFolder folder;
    std::filesystem::copy(sourceFolder() / "data", folder.path(),
                          std::filesystem::copy_options::recursive);
    const auto warnings = [&] {
        return describeMissingIcons(folder.path(), sourceFolder() / "assets");
    };
    EXPECT_THAT(warnings(), testing::IsEmpty());

    folder.write("weapons/wasp.json", R"({"modes": [{"icon": "arrow"}, {"icon": "sting"}]})");
    folder.write("pawns/wisp.json", R"({"item": {"icon": "glimmer"}})");
    EXPECT_THAT(warnings(),
                testing::ElementsAre(AllOf(HasSubstr("wasp.json"), HasSubstr("modes[1].icon"),
                                           HasSubstr("sting.svg")),
                                     AllOf(HasSubstr("wisp.json"), HasSubstr("item.icon"))));
}

TEST(ReadModels, ALeftBoneBringsAMirroredRightOneHalfAStrideOn) {
    const Model model = modelsFrom({{"models/thing.json", "{" + leg + "}"}}).models.at("thing");
    const Bone& foot = model.bones.at(model.findBone("right_foot").value());

    EXPECT_FLOAT_EQ(foot.pivot.x, -0.2F);
    EXPECT_EQ(foot.parent, model.findBone("right_shin"));
    EXPECT_EQ(foot.end, LimbEnd::Foot);
    EXPECT_FLOAT_EQ(foot.phase, 0.5F);
}

TEST(ReadModels, AMisspeltHandStyleOrClipIsAnError) {
    const auto errorOf = [](const std::string& held, const std::string& clip) {
        return inputErrorOf([&] {
            modelsFrom(
                {{"models/body.json", "{" + leg + "}"},
                 {"models/axe.json", R"({"held": {"tip": [0, 0, 1], )" + held + "}, " + ball + "}"},
                 {"clips/moves.json",
                  R"({"axe_attack": {"keys": []}, ")" + clip + R"(": {"keys": []}})"}});
        });
    };

    EXPECT_EQ(errorOf(R"("style": "axe", "hand": "left_foot")", "die"), "no error");
    EXPECT_THAT(errorOf(R"("style": "axe", "hand": "lfet_foot")", "die"), HasSubstr("'left_foot'"));
    EXPECT_THAT(errorOf(R"("style": "axee")", "die"),
                AllOf(HasSubstr("held.style"), HasSubstr("'axe'")));
    EXPECT_THAT(errorOf(R"("style": "axe")", "dei"),
                AllOf(HasSubstr("moves.json"), HasSubstr("unknown clip 'dei'")));
}

TEST(ReadModels, AModelAddsToWhatItIsBasedOnAndLeavesThatAlone) {
    const Models models =
        modelsFrom(
            {{"models/base.json", R"({"scale": 2, "clips": "old", )" + ball + "}"},
             {"models/deep/heir.json",
              R"({"based_on": "base", "clips": "new", "recolour": {"clay": "lamp"}, )" + ball +
                  "}"},
             {"clips/old.json", R"({"hit": {"keys": []}, "die": {"seconds": 2, "keys": []}})"},
             {"clips/new.json", R"({"die": {"seconds": 3, "keys": []}})"}})
            .models;

    const Model& heir = models.at("heir");
    EXPECT_EQ(heir.scale, 2);
    ASSERT_EQ(heir.parts.size(), 2);
    EXPECT_EQ(heir.parts[0].material.name, "lamp");
    EXPECT_TRUE(heir.clips.contains("hit"));
    EXPECT_EQ(heir.clips.at("die").seconds, 3);

    EXPECT_EQ(models.at("base").parts.at(0).material.name, "clay");
    EXPECT_EQ(models.at("base").clips.at("die").seconds, 2);
}

TEST(ReadModels, AMistakeGivesItsFileItsPlaceAndTheNearestName) {
    EXPECT_THAT(errorInModel(R"("parts": [
                                   {"material": "cley", "ball": [1, 1, 1]}])"),
                AllOf(HasSubstr("thing.json: line 2"), HasSubstr("unknown material 'cley'"),
                      HasSubstr("clay")));
}

TEST(ReadModels, RefusesImpossibleParts) {
    EXPECT_EQ(errorInPart(R"("ball": [1, 1, 1])"), "no error");
    for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"("ball": [1, 1])", "[x, y, z]"},
             {R"("ball": [1, 1, 1], "bone": "tail")", "unknown bone 'tail'"},
             {R"("ball": [1, 1, 1], "radii": [1])", "radii"},
             {R"("ball": [1, 1, 1], "tumble": [1, 1, 1])", "scatter"},
             {R"("ball": [1, 1, 1], "count": 5000, "sides": 64)", "facets"},
             {R"("limb": [[0, 0, 0]], "radii": [1])", "points"},
             {R"("loft": [[0, -1, 1], [1, 1, 1]])", "a radius cannot be less than 0"}}) {
        EXPECT_THAT(errorInPart(keys), HasSubstr(cause)) << keys;
    }
}

TEST(ReadModels, RefusesImpossibleModels) {
    for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "at least one part"},
             {R"("based_on": "thing")", "circle"},
             {R"("based_on": "nothing")", "unknown model 'nothing'"},
             {R"("clips": "dance", )" + ball, "unknown clip file 'dance'"},
             {R"("bones": {"root": {"pivot": [0, 0, 0]}})", "has this bone already"},
             {R"("bones": {"foot": {"pivot": [0, 0, 0], "knee": [0, 1, 0]}})", "two bones above"},
             {R"("bones": {"tail": {"pivot": [0, 0, 0], "phase": 0.5}})", "only a foot"}}) {
        EXPECT_THAT(errorInModel(keys), HasSubstr(cause)) << keys;
    }
}

TEST(ReadModels, RefusesTwoModelsOfOneName) {
    EXPECT_THAT(inputErrorOf([] {
                    modelsFrom({{"models/a/thing.json", "{" + ball + "}"},
                                {"models/b/thing.json", "{" + ball + "}"}});
                }),
                HasSubstr("has the same name"));
}

TEST(ReadModels, RefusesImpossibleClips) {
    for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"("keys": [{"at": 0.5}, {"at": 0.5}])", "later than the one before"},
             {R"("loop": true, "keys": [{"at": 1}])", "give this key at 0"},
             {R"("keys": [{"at": 0, "turn": {"left_fot": [0, 0, 0]}}])", "unknown bone"},
             {R"("keys": [{"at": 0, "reach": {"left_shin": [0, 0, 0]}}])", "a hand or a foot"}}) {
        EXPECT_THAT(errorInClip(keys), AllOf(HasSubstr("moves.json"), HasSubstr(cause))) << keys;
    }
}

TEST(ModelNames, InDataMustBeOfModelsThatExistAndSuit) {
    EXPECT_EQ(errorInData("pawns/rat.json", R"({"name": "Rat"})"), "no error");
    EXPECT_THAT(errorInData("pawns/rat.json", R"({"model": "goul"})"),
                AllOf(HasSubstr("rat.json: line 1"), HasSubstr("unknown model 'goul'"),
                      HasSubstr("ghoul")));
    EXPECT_THAT(errorInData("pawns/rat.json", R"({"model": "person"})"), HasSubstr("no parts"));
    EXPECT_THAT(errorInData("weapons/club.json", R"({"model": "lever"})"),
                HasSubstr("needs 'held'"));
}

}  // namespace
}  // namespace cinderpath
