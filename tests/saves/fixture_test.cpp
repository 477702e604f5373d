/// A save of format 1, which every later release must open. See `docs/saves.md`.
#include <cstdlib>

#include <gmock/gmock.h>

#include "io/json/json_document.h"
#include "io/map_paths.h"
#include "io/replace_file.h"
#include "io/text_file.h"
#include "io/tiled/load_map.h"
#include "saves/sitting.h"
#include "support/files.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// Its maps are its own, so that no edit to the game's excuses a state that fails to load.
fs::path fixtureFolder() {
    return sourceFolder() / "tests" / "saves" / "format_1";
}

fs::path fixtureFile() {
    return fixtureFolder() / "save.json";
}

std::vector<std::string> questsOf(const Playthrough& playthrough) {
    const Story& story = playthrough.simulation().catalog().campaign->story;
    std::vector<std::string> quests;
    for (const QuestProgress& progress : playthrough.simulation().career()->chronicle.quests) {
        quests.push_back(story[progress.quest].id + " " + std::to_string(progress.stage));
    }
    return quests;
}

/// As the file has them, read with none of the code that is being tested.
std::vector<std::string> questsIn(const JsonNode& save) {
    std::vector<std::string> quests;
    for (const JsonNode& progress : save["career"]["chronicle"]["quests"].elements()) {
        quests.push_back(progress["quest"].text() + " " +
                         std::to_string(progress.integerOr("stage", 0, 0, 100)));
    }
    return quests;
}

/// A hero of level 6 walks from the camp down into the undercroft, and lets fly a skill there.
std::string playFixture() {
    const fs::path maps = fixtureFolder();
    const Growth& growth = shippedData().catalog.campaign->growth;
    Playthrough playthrough =
        careerIn(maps / "camp.tmj", {indexOfId(growth.difficulties, "warden"), 6});
    tickWith(playthrough, Decide{heroOf(playthrough), LearnSkill{skillNamed("piercing_shot")}});

    const Placement& portal =
        *std::ranges::find(playthrough.level().placements, "undercroft.tmj", &Placement::map);
    const Entity way = playthrough.entityNamed(portal.name);
    for (int tick = 0; tick < 7200 && !playthrough.destination(); ++tick) {
        State& state = stateOf(playthrough);
        state.world.healths.at(state.focus).current = state.world.healths.at(state.focus).full;
        if (state.orders.contains(state.focus)) {
            playthrough.tick({});
        } else {
            tickWith(playthrough, GiveOrder{state.focus, OrderKind::Interact, way});
        }
    }
    playthrough.travel(playthrough.destination().value(), mapLoaderFor(shippedData()));

    State& state = stateOf(playthrough);
    const Vec2 ahead = state.world.positionOf(state.focus) - Vec2{0, 5};
    tickWith(playthrough, GiveOrder{state.focus, OrderKind::Fire, {}, ahead, firstSkillMode});
    for (int tick = 0; tick < 60 && state.combat.projectiles.empty(); ++tick) {
        playthrough.tick({});
    }

    state.career->possessions.gold = 1234;
    state.career->possessions.worn.at(0) = rolled("iron_helm");
    state.world.bags.at(state.focus).slots.at(9) = rolled("longbow");
    return PlaythroughArchive::save(playthrough, {.lessons = "water"}, maps);
}

void expectWhole(LoadedGame game) {
    const JsonDocument save(fixtureFile());
    Playthrough& playthrough = game.playthrough;
    const Catalog& catalog = playthrough.simulation().catalog();
    const Career& career = *playthrough.simulation().career();

    EXPECT_THAT(game.faults, testing::IsEmpty());
    EXPECT_THAT(game.losses, testing::IsEmpty());
    EXPECT_EQ(areaIdOf(playthrough.file()), "undercroft");
    EXPECT_EQ(career.character.level, 6);
    EXPECT_EQ(catalog.campaign->growth.difficulties.at(career.character.difficulty).id, "warden");
    EXPECT_EQ(rankOf(skillNamed("piercing_shot"), career.character), 1);
    EXPECT_EQ(career.possessions.gold, 1234);
    EXPECT_THAT(wordsFor(career.possessions.worn.at(0), catalog),
                testing::MatchesRegex("rare iron_helm 4 [a-z_]+ 3.000000 [a-z_]+ 0.125000"));
    EXPECT_THAT(wordsFor(bagOfHero(playthrough).slots.at(9), catalog),
                testing::StartsWith("rare longbow 4"));
    EXPECT_THAT(questsOf(playthrough), testing::IsSupersetOf(questsIn(save.root())));
    EXPECT_FALSE(questsIn(save.root()).empty());
    EXPECT_EQ(game.notes.lessons, "water");

    // It comes back just where it was, unless its map has been edited.
    const JsonNode state = save.root()["states"].element(1);
    const JsonNode at = state["world"]["footprints"][state["focus"].text()]["at"];
    const bool isAfresh = std::ranges::count(game.changedMaps, "undercroft.tmj") > 0;
    EXPECT_LE(distance(playthrough.simulation().world().positionOf(heroOf(playthrough)),
                       isAfresh ? playthrough.level().start
                                : Vec2{at.element(0).number(), at.element(1).number()}),
              isAfresh ? 3 : 0);

    for (int tick = 0; tick < 60; ++tick) {
        playthrough.tick({});
    }
    EXPECT_TRUE(PlaythroughArchive::canSave(playthrough));
}

TEST(SaveFormat, Format1StillOpensWhole) {
    if (std::getenv("CINDERPATH_REMAKE_FIXTURE") != nullptr) {
        replaceFile(fixtureFile(), playFixture());
    }

    LoadedGame game = loadSave(readBinaryFile(fixtureFile()), fixtureFolder());
    EXPECT_THAT(game.warnings, testing::IsEmpty());
    EXPECT_THAT(game.changedMaps, testing::IsEmpty());
    expectWhole(std::move(game));
}

TEST(SaveFormat, Format1OpensWholeOnceEveryMapHasBeenEdited) {
    const auto loadEdited = [](const std::string& file) {
        LoadedMap map = *mapLoaderFor(shippedData())(file);
        map.level.placements.push_back(
            {"novelty", shippedData().catalog.findKind("hood").value(), map.level.start});
        return std::make_shared<const LoadedMap>(std::move(map));
    };

    LoadedGame game = PlaythroughArchive::load("format_1.json", readBinaryFile(fixtureFile()),
                                               shippedData().catalog,
                                               finderOfSavedMaps(fixtureFolder(), loadEdited));
    EXPECT_THAT(game.changedMaps, testing::ElementsAre("camp.tmj", "undercroft.tmj"));
    expectWhole(std::move(game));
}

}  // namespace
}  // namespace cinderpath
