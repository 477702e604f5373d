#include "io/data/game_data.h"

#include <gmock/gmock.h>

#include "support/files.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

/// The game's own data, with one file written over it or beside it.
GameData dataWith(const std::string& name, std::string_view content) {
    const ScratchFolder folder;
    std::filesystem::copy(sourceFolder() / "data", folder.path(),
                          std::filesystem::copy_options::recursive);
    folder.write(name, content);
    return readGameData(folder.path());
}

std::string errorWith(const std::string& name, std::string_view content) {
    return inputErrorOf([&] { dataWith(name, content); });
}

std::string weaponWith(const std::string& mode) {
    return R"({"name": "Test", "modes": [{"damage": 1, )" + mode + "}]}";
}

TEST(GameData, ANewFileIsANewKindWithNoCode) {
    const Catalog catalog = dataWith("pawns/rat.json", R"({
        "name": "Rat", "radius": 0.2, "speed": 5, "health": 8, "weapon": "claws",
        "mind": {"sight": 5, "field_of_view": 120}, "drops": [{"item": "cinder", "chance": 0.25}]})")
                                .catalog;

    const PawnPart& rat = catalog[catalog.findKind("rat").value()].pawn.value();
    EXPECT_EQ(rat.weapon, catalog.findWeapon("claws"));
    EXPECT_NEAR(rat.mind.value().peripheralLimit, 0.5, 1e-12);
    EXPECT_EQ(rat.drops.at(0).item, catalog.findKind("cinder"));
}

TEST(GameData, ADialogueIsItsLinesAndNeedsAtLeastOne) {
    const Catalog catalog = dataWith("dialogue/rat.json", R"({"lines": ["Eek", "Ick"]})").catalog;

    EXPECT_THAT(catalog.dialogueIds(), testing::Contains("rat"));
    EXPECT_THAT(catalog.findDialogue("rat")->lines, testing::ElementsAre("Eek", "Ick"));
    EXPECT_EQ(catalog.findDialogue("cat"), nullptr);
    EXPECT_THAT(errorWith("dialogue/rat.json", R"({"lines": []})"),
                testing::AllOf(HasSubstr("rat.json: line 1"), HasSubstr("at least one line")));
}

TEST(GameData, LetterCaseAndQuotesChangeNothing) {
    const Catalog catalog = dataWith("pawns/rat.json", R"({"$schema": "pawn.schema.json",
        "Name": "Rat", "RADIUS": "0.2", "speed": "5", "health": 8, "Weapon": "Claws",
        "team": "MONSTERS", "drops": [{"Item": "Cinder", "chance": "0.25"},],})")
                                .catalog;

    const PawnPart& rat = catalog[catalog.findKind("rat").value()].pawn.value();
    EXPECT_EQ(rat.speed, 5);
    EXPECT_EQ(rat.weapon, catalog.findWeapon("claws"));
    EXPECT_EQ(rat.team, catalog[catalog.findKind("ghoul").value()].pawn.value().team);
    EXPECT_EQ(rat.drops.at(0).item, catalog.findKind("cinder"));
}

TEST(GameData, AProjectilesRangeAndLifespanFollowFromEachOther) {
    const auto modeWith = [](const std::string& keys) {
        const Catalog catalog =
            dataWith("weapons/test.json",
                     weaponWith(R"("delivery": "projectile", "speed": 10, )" + keys))
                .catalog;
        return catalog[catalog.findWeapon("test").value()].modes.at(0);
    };

    EXPECT_EQ(modeWith(R"("lifespan": 0.5)").range, 5);
    EXPECT_EQ(modeWith(R"("range": 5)").lifespan, 1);
}

TEST(GameData, AFaultIsNamedWithItsFileAndPlace) {
    EXPECT_THAT(
        errorWith("weapons/test.json", weaponWith(R"("delivery": "melee", "rnage": 1)")),
        HasSubstr("weapons/test.json: line 1, column 72 (modes[0].rnage): unknown key 'rnage'"));
    EXPECT_THAT(errorWith("weapons/test.json",
                          weaponWith(R"("delivery": "hitscan", "range": 1, "speed": 2)")),
                HasSubstr("only a projectile fire mode has 'speed'"));
    EXPECT_THAT(errorWith("weapons/test.json", R"({"name": "Test", "modes": []})"),
                HasSubstr("one or two"));
    EXPECT_THAT(
        errorWith("weapons/test.json", weaponWith(R"("delivery": "melee", "colour": "red")")),
        HasSubstr("expected a colour"));
    EXPECT_THAT(errorWith("items/door.json", R"({"name": "", "radius": 1})"),
                HasSubstr("already defines 'door'"));
    EXPECT_THAT(errorWith("pawns/test.json", R"({"name": "", "radius": 1, "speed": 1})"),
                HasSubstr("the key 'health' is missing"));
    EXPECT_THAT(errorWith("rules.json", "{"), HasSubstr("rules.json: line 1, column 2"));
}

TEST(GameData, AHabitIsRefusedWithoutWhatItNeeds) {
    const auto errorOf = [](const std::string& mind) {
        return errorWith(
            "pawns/test.json",
            R"({"name": "", "radius": 1, "speed": 1, "health": 1, "mind": )" + mind + "}");
    };

    EXPECT_THAT(errorOf(R"({"leap": 3})"),
                HasSubstr("(mind.leap): this needs the pawn to have a 'dodge'"));
    EXPECT_THAT(errorOf(R"({"hunts_by_ear": true})"), HasSubstr("'hearing'"));
    EXPECT_THAT(errorOf(R"({"sight": 5, "steals": true})"), HasSubstr("'bag'"));
    EXPECT_THAT(errorOf(R"({"sight": 5, "heals_below": 1})"), HasSubstr("that 'heals'"));
    EXPECT_THAT(errorOf(R"({"leash": 5})"), HasSubstr("some 'sight'"));
}

TEST(GameData, AFireModeHealsOrHarmsButNotBoth) {
    EXPECT_THAT(errorWith("weapons/test.json",
                          weaponWith(R"("delivery": "hitscan", "range": 1, "heals": 2)")),
                HasSubstr("only a fire mode that does not heal has 'damage'"));
}

}  // namespace
}  // namespace cinderpath
