/// A designer's folder laid over the game's data and assets.
#include <gmock/gmock.h>

#include "content/look/scenery_styles.h"
#include "io/assets/check_model_names.h"
#include "io/assets/read_assets.h"
#include "io/data/read_places.h"
#include "playthrough/recording/hashes.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::string pawnNamed(const std::string& name, const std::string& more = "") {
    return R"({"name": ")" + name + R"(", "radius": 0.2, "speed": 5, "health": 8)" + more + "}";
}

const Kind& kindOf(const Catalog& catalog, std::string_view id) {
    return catalog[catalog.findKind(id).value()];
}

class Overlay : public testing::Test {
protected:
    GameData data() const { return readGameData(gameData, folders); }
    Assets assets() const { return readAssets(gameAssets, folders); }
    std::string dataError() const {
        return inputErrorOf([this] { data(); });
    }

    ScratchFolder own;
    ScratchFolder later;
    std::vector<fs::path> folders{own.path(), later.path()};
    fs::path gameData = sourceFolder() / "data";
    fs::path gameAssets = sourceFolder() / "assets";
};

TEST_F(Overlay, AddsKindsWeaponsAndDialogueAtTheTopOrUnderDataInAnyLetterCase) {
    own.write("pawns/small/rat.json",
              pawnNamed("Rat", R"(, "weapon": "teeth", "drops": [{"item": "tail"}])"));
    own.write("data/weapons/teeth.json",
              R"({"name": "Teeth", "modes": [{"delivery": "melee", "damage": 2, "range": 1}]})");
    own.write("Data/Items/tail.json", R"({"name": "Tail", "radius": 0.1})");
    own.write("dialogue/squeak.json", R"({"lines": ["Eek."]})");

    const Catalog catalog = data().catalog;
    const PawnPart& rat = kindOf(catalog, "rat").pawn.value();
    EXPECT_EQ(catalog[rat.weapon.value()].name, "Teeth");
    EXPECT_EQ(catalog[rat.drops.at(0).item].name, "Tail");
    EXPECT_THAT(catalog.findDialogue("squeak")->lines, ElementsAre("Eek."));
    EXPECT_EQ(kindOf(catalog, "ghoul").name, "Ghoul");
}

TEST_F(Overlay, AFileReplacesTheWholeDefinitionOfItsIdWhereverItSitsAndTheLastFolderWins) {
    own.write("pawns/mine/Ghoul.json", pawnNamed("First"));
    own.write("pawns/imp.json", pawnNamed("First"));
    later.write("pawns/imp.json", pawnNamed("Second"));
    own.write("props/brute.json", R"({"name": "Statue", "radius": 1})");

    const Catalog catalog = data().catalog;
    EXPECT_EQ(kindOf(catalog, "ghoul").name, "First");
    EXPECT_FALSE(kindOf(catalog, "ghoul").pawn.value().mind);
    EXPECT_EQ(kindOf(catalog, "imp").name, "Second");
    EXPECT_TRUE(kindOf(catalog, "brute").prop);
    EXPECT_EQ(catalog.kindIds().size(), shippedData().catalog.kindIds().size());
}

TEST_F(Overlay, OneFolderMayNotDefineAThingTwice) {
    const fs::path first = own.write("items/rat.json", R"({"name": "Rat", "radius": 1})");
    const fs::path second = own.write("data/pawns/rat.json", pawnNamed("Rat"));
    EXPECT_THAT(dataError(), AllOf(StartsWith(second), HasSubstr(first)));

    own.write("rules.json", "{}");
    own.write("data/rules.json", "{}");
    EXPECT_THAT(dataError(), HasSubstr("keep one of them"));
}

TEST_F(Overlay, TheHeroStaysAPawn) {
    const fs::path file = own.write("props/hero.json", R"({"name": "Hero", "radius": 1})");
    EXPECT_THAT(dataError(), AllOf(StartsWith(file), HasSubstr("belongs in pawns/")));
}

TEST_F(Overlay, TheOrderOfKindsDoesNotDependOnWhereTheirFilesAre) {
    own.write("pawns/z/ant.json", pawnNamed("Ant"));
    own.write("pawns/bee.json", pawnNamed("Bee"));
    later.write("pawns/ant.json", pawnNamed("Ant"));
    later.write("data/pawns/a/bee.json", pawnNamed("Bee"));

    const Catalog one = readGameData(gameData, std::span(folders).first(1)).catalog;
    const Catalog other = readGameData(gameData, std::span(folders).last(1)).catalog;
    EXPECT_EQ(one.kindIds(), other.kindIds());
}

TEST_F(Overlay, ANewTeamChangesTheFingerprintOfNoOtherKind) {
    own.write("pawns/ash_hound.json", pawnNamed("Hound", R"(, "team": "strays")"));

    ContentFingerprints before = fingerprintsOf(shippedData().catalog);
    ContentFingerprints after = fingerprintsOf(data().catalog);
    EXPECT_NE(before.extract("kind ash_hound").mapped(), after.extract("kind ash_hound").mapped());
    EXPECT_EQ(before, after);
}

TEST_F(Overlay, SettingsAreMergedByKeyAtEveryDepth) {
    own.write("rules.json", R"({"Hand_Reach": 2, "skill": {"worst": {"lead": 0.5}}})");
    later.write("rules.json", R"({"skill": {"difficulty": 9}})");
    own.write("map_conventions.json", R"({"solid": {"object_classes": ["rock"]}})");

    const GameData merged = data();
    const Rules& rules = merged.catalog.rules;
    EXPECT_EQ(rules.handReach, 2);
    EXPECT_EQ(rules.skill.worst.lead, 0.5);
    EXPECT_EQ(rules.skill.difficulty, 9);
    EXPECT_EQ(rules.skill.worst.reaction, shippedData().catalog.rules.skill.worst.reaction);
    EXPECT_THAT(merged.conventions.solidClasses, ElementsAre("rock"));
    EXPECT_EQ(merged.conventions.solid.words, shippedData().conventions.solid.words);
}

TEST_F(Overlay, AFaultInAMergedFileIsPlacedInTheFileThatBringsIt) {
    const std::string file = own.write("rules.json", "{\n  \"noise\": {\"run\": -1}\n}");
    later.write("rules.json", R"({"hand_reach": 1})");
    EXPECT_THAT(dataError(),
                StartsWith(file + ": line 2, column 20 (noise.run): expected a number"));

    own.write("rules.json", "{\n  \"hand_raech\": 1}");
    EXPECT_THAT(dataError(), AllOf(StartsWith(file + ": line 2"), HasSubstr("'hand_reach'?")));

    own.write("rules.json", "{\"hand_reach\": 1,\n \"Hand_Reach\": 2}");
    EXPECT_THAT(dataError(), AllOf(StartsWith(file + ": line 2"), HasSubstr("given twice")));

    // The game's own value has become impossible.
    own.write("rules.json", "\n {\"follow_near\": 50}");
    EXPECT_THAT(dataError(), StartsWith(file + ": line 2, column 2 (follow_far): expected"));
}

TEST_F(Overlay, SceneryIsChangedAndAddedToAndThePaletteKeepsItsOrder) {
    own.write("scenery/props.json", R"({"pillar": {"solid": 0.9}, "menhir": {"solid": 0.5}})");
    own.write("scenery/grounds.json", R"({"snow": {"pattern": "soil", "colour": "#ffffff",
                                                  "litter": [{"prop": "menhir"}]}})");
    own.write("scenery/palette.json", R"({"tiles": ["snow", "grass"], "default_mood": "night"})");

    const std::shared_ptr<const SceneryStyles> styles = data().conventions.scenery;
    const auto pillar = std::ranges::find(styles->props, "pillar", &PropStyle::name);
    EXPECT_EQ(pillar->radius, 0.9);
    EXPECT_TRUE(pillar->blocksLight);
    EXPECT_EQ(styles->moods.front().name, "night");
    EXPECT_EQ(styles->grounds.front().name, "flagstone");

    std::vector<std::string> palette = shippedData().conventions.scenery->palette;
    palette.emplace_back("snow");
    EXPECT_EQ(styles->palette, palette);
}

TEST_F(Overlay, AssetsAreAddedReplacedAndMerged) {
    own.write("materials.json", R"({"slime": {"colour": "#00ff00"}, "wood": {"glow": 2}})");
    own.write("assets/models/blob.json", R"({"clips": "ooze", "parts": [
        {"material": "slime", "ball": [1, 1, 1]}, {"material": "wood", "ball": [1, 1, 1]}]})");
    own.write("models/crate.json", R"({"based_on": "blob"})");
    own.write("clips/ooze.json", R"({"walk": {"seconds": 7, "keys": []}})");
    own.write("sounds/click.json", R"({"takes": 7, "layers": {"wave": "noise", "decay": 1}})");
    own.write("sounds/cues.json", R"({"kinds": {"blob": {"step": "click"}}, "title": null})");
    own.write("effects.json", R"({"wounds": {"blob": "hit"}})");

    const Assets merged = assets();
    const Model& crate = merged.models.at("crate");
    ASSERT_EQ(crate.parts.size(), 2);
    EXPECT_EQ(crate.parts[1].material.glow, 2);
    EXPECT_EQ(crate.clips.at("walk").seconds, 7);
    EXPECT_EQ(merged.sounds.recipe(merged.sounds.find("click").value())->takes, 7);
    EXPECT_TRUE(merged.sounds.cues.kinds.contains("blob"));
    EXPECT_TRUE(merged.sounds.cues.kinds.contains("ghoul"));
    EXPECT_FALSE(merged.sounds.cues.title);
    EXPECT_EQ(merged.effects.wounds.at("blob"), "hit");
    EXPECT_GT(merged.effects.wounds.size(), 1);
}

TEST_F(Overlay, ItsModelsAndIconsAreHeldToTheFilesThatThereAre) {
    const std::string item = own.write(
        "items/fang.json", R"({"name": "Fang", "radius": 1, "icon": "fang", "model": "fang"})");
    EXPECT_THAT(inputErrorOf([&] { checkModelNames(gameData, assets().models, folders); }),
                AllOf(StartsWith(item), HasSubstr("unknown model 'fang'")));
    EXPECT_THAT(describeMissingIcons(gameData, gameAssets, folders), ElementsAre(StartsWith(item)));

    own.write("icons/fang.svg", "<svg/>");
    const std::string icon = later.write("assets/interface/icons/fang.svg", "<svg/>");
    EXPECT_THAT(describeMissingIcons(gameData, gameAssets, folders), IsEmpty());
    EXPECT_THAT(assets().pictureFiles, ElementsAre(testing::Pair("icons/fang", icon)));
}

TEST_F(Overlay, ItsPlacesComeFirstAndMayRenameTheGames) {
    const fs::path den = own.write("maps/den.tmj", "");
    const fs::path lair = own.write("lair.tmj", "");
    own.write("places.json",
              R"([{"map": "den.tmj", "name": "Den"}, {"map": "lair.tmj", "name": "Lair"},
                                 {"map": "range.tmj", "name": "Butts"}])");
    const auto read = [&] {
        return readPlaces(gameData / "places.json", sourceFolder() / "maps", folders);
    };

    std::vector<std::string> maps;
    for (const Place& place : read()) {
        maps.push_back(place.map);
    }
    EXPECT_THAT(maps, ElementsAre(den, lair, "range.tmj", "camp.tmj", "undercroft.tmj",
                                  "trials.tmj", "horde.tmj"));
    EXPECT_EQ(read().at(2).name, "Butts");

    const std::string file = later.write("places.json", R"([{"map": "den.tmj", "name": "Den"}])");
    EXPECT_THAT(inputErrorOf(read), AllOf(StartsWith(file), HasSubstr("there is no file")));
}

}  // namespace
}  // namespace cinderpath
