/// Levels and elites in a career.
#include <limits>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "io/tiled/load_map.h"
#include "progress/growth/opposition.h"
#include "sim/career_room.h"
#include "support/files.h"

namespace cinderpath {
namespace {

TEST(Growth, NoChangeOfGearHeals) {
    CareerRoom room("", 1, {});
    const double bare = room.healthOf("hero").full;
    for (int swap = 0; swap < 3; ++swap) {
        room.wear(GearSlot::Body, room.item("unique_thorn_mail", 1));
        EXPECT_GT(room.healthOf("hero").full, bare);
        EXPECT_EQ(room.healthOf("hero").current, bare);
        room.wear(GearSlot::Body, std::nullopt);
        EXPECT_EQ(room.healthOf("hero").full, bare);
    }
}

TEST(Growth, OneGainCanBringSeveralLevelsButNoneBeyondTheLast) {
    const Growth& growth = shippedGrowth();
    Character character = characterAt(1, 0, growth);
    addExperience((experienceFor(3, growth) + experienceFor(4, growth)) / 2, character, growth);
    EXPECT_EQ(character.level, 3);
    EXPECT_EQ(character.skillPoints, 3);
    EXPECT_NEAR(shareOfLevel(character, growth), 0.5, 0.01);

    addExperience(std::numeric_limits<int>::max(), character, growth);
    EXPECT_EQ(character.level, growth.topLevel());
    EXPECT_EQ(shareOfLevel(character, growth), 1);
    EXPECT_EQ(characterAt(1000, 0, growth).level, growth.topLevel());
}

TEST(Growth, DecisionsAboutWhatThereIsNotAreRefused) {
    CareerRoom room("", 5, {});
    room.decide(LearnSkill{skillNamed("spark")});
    for (const Decision& decision : std::vector<Decision>{
             LearnSkill{SkillId{999}}, RaiseAttribute{Stat::Armour},
             PlaceSkill{skillNamed("spark"), skillSlotCount}, PlaceSkill{SkillId{999}, 0}}) {
        room.decide(decision);
        EXPECT_EQ(room.simulation.bus().messages<DecisionRefused>().size(), 1);
    }
}

TEST(Growth, ANamedEliteIsTougherAndHasMoreTraitsLaterInTheAct) {
    const std::string pair = R"(, {"name": "chief", "kind": "brink_guard", "at": [20, 3]},
                                  {"name": "plain", "kind": "brink_guard", "at": [20, 9]})";
    for (const auto& [level, traits] : {std::pair{1, 1}, std::pair{7, 2}, std::pair{11, 3}}) {
        const CareerRoom room(pair, 1, {.level = level, .elites = {"chief"}});
        const std::vector<TraitId>& drawn = room.world().mights.at(room["chief"]).traits;
        EXPECT_EQ(std::set(drawn.begin(), drawn.end()).size(), traits);
        for (const TraitId trait : drawn) {
            EXPECT_LE(shippedGrowth()[trait].level, level);
        }
        EXPECT_NEAR(room.healthOf("chief").current,
                    room.healthOf("plain").current * shippedGrowth().elites.toughening.health,
                    1e-6);
    }
}

TEST(Growth, ChanceMakesMoreElitesOnAHarderDifficultyAndNoneInTheFirstArea) {
    std::string crowd;
    for (int index = 0; index < 200; ++index) {
        crowd += fmt::format(R"(, {{"name": "g{}", "kind": "ghoul", "at": [{}, {}]}})", index,
                             8 + 0.7 * (index % 20), 2 + index / 20);
    }
    const auto elitesAt = [&crowd](int level, std::size_t difficulty) {
        const CareerRoom room(crowd, 1, {.level = level}, difficulty);
        return std::ranges::count_if(room.world().mights,
                                     [](const auto& row) { return !row.component.traits.empty(); });
    };

    EXPECT_EQ(elitesAt(1, 2), 0);
    EXPECT_GT(elitesAt(5, 1), 0);
    EXPECT_GT(elitesAt(5, 2), elitesAt(5, 0));
    EXPECT_LT(elitesAt(5, 2), 50);
}

TEST(Growth, MostOfEachAreasMonstersBringTheHeroToTheLevelOfTheNext) {
    constexpr double shareKilled = 0.85;
    const Catalog& catalog = shippedData().catalog;
    const Growth& growth = shippedGrowth();
    const Difficulty& usual = growth.difficulties.at(growth.usualDifficulty);

    Character character = characterAt(1, growth.usualDifficulty, growth);
    for (const auto& [map, planned] : std::vector<std::pair<std::string, int>>{{"road", 3},
                                                                               {"camp", 3},
                                                                               {"undercroft", 4},
                                                                               {"choir", 6},
                                                                               {"fen", 8},
                                                                               {"slag", 10},
                                                                               {"kiln", 12}}) {
        const Level level =
            loadMap(sourceFolder() / "maps" / (map + ".tmj"), catalog, shippedData().conventions)
                .level;
        int experience = 0;
        for (const Placement& placement : level.placements) {
            Might might{.level = level.areaLevel};
            might.traits.resize(placement.isElite ? 1 : 0);
            const std::optional<PawnPart>& pawn = catalog[placement.kind].pawn;
            experience += pawn ? experienceOf(*pawn, might, usual, growth) : 0;
        }

        addExperience(static_cast<int>(experience * shareKilled), character, growth);
        EXPECT_NEAR(character.level, planned, 1) << map;
    }
}

}  // namespace
}  // namespace cinderpath
