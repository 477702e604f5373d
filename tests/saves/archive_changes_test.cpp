/// A save that is opened after it, its maps or the game's data have changed.
#include <gmock/gmock.h>

#include "io/map_paths.h"
#include "io/saves/save_seal.h"
#include "io/text_file.h"
#include "playthrough/recording/hashes.h"
#include "saves/archive_fixture.h"
#include "sim/travel_party.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// Every `from` in the text becomes `to`, and the checksum is made good.
std::string altered(std::string text, const std::string& from, const std::string& to) {
    EXPECT_THAT(text, HasSubstr(from));
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return resealSave(text);
}

TEST_F(Archive, AnEditedMapBeginsAfreshWithTheHeroAtItsStartAndTheOtherIsKept) {
    Playthrough playthrough = begin(object("squire", "squire", 3, 3));
    stateOf(playthrough).brains.begin()->component.leader = heroOf(playthrough);
    cross(playthrough);
    const std::string text = save(playthrough);
    folder.write("b.tmj", mapWith(wayBack + object("novelty", "ghoul", 11, 5)));

    LoadedGame game = load(text);
    Playthrough& loaded = game.playthrough;
    EXPECT_THAT(game.changedMaps, ElementsAre("b.tmj"));
    EXPECT_TRUE(loaded.entityNamed("novelty"));
    EXPECT_LT(distance(loaded.simulation().world().positionOf(heroOf(loaded)), {2, 2}), 1);
    EXPECT_EQ(loaded.simulation().world().now, playthrough.simulation().world().now);
    EXPECT_THAT(companionsOf(heroOf(loaded), loaded.simulation().state()),
                ElementsAre(loaded.entityNamed("squire")));
    expectBelongings(loaded);

    // The first map has not got its squire back.
    cross(loaded);
    EXPECT_FALSE(loaded.entityNamed("squire.2"));
    EXPECT_THAT(load(save(loaded)).changedMaps, IsEmpty());
}

TEST_F(Archive, AnEditedMapThatTheHeroHasLeftIsForgotten) {
    Playthrough playthrough = underWay();
    const std::string text = save(playthrough);
    folder.write("a.tmj", mapWith(wayOut + object("novelty", "health_potion", 11, 5)));

    LoadedGame game = load(text);
    EXPECT_THAT(game.changedMaps, ElementsAre("a.tmj"));
    EXPECT_EQ(hashOf(game.playthrough.simulation()), hashOf(playthrough.simulation()));

    cross(game.playthrough);
    EXPECT_TRUE(game.playthrough.entityNamed("novelty"));
    expectBelongings(game.playthrough);
}

TEST_F(Archive, IfTheHerosMapIsGoneItIsPutInAnotherThatItKnows) {
    Playthrough playthrough = underWay();
    const std::string text = save(playthrough);

    std::filesystem::remove(folder.path() / "b.tmj");
    const LoadedGame game = load(text);
    EXPECT_EQ(areaIdOf(game.playthrough.file()), "a");
    EXPECT_THAT(game.warnings, ElementsAre(HasSubstr("b.tmj")));
    expectBelongings(game.playthrough);

    std::filesystem::remove(folder.path() / "a.tmj");
    EXPECT_THAT(errorOfLoading(text), HasSubstr("save.json: none of its maps can be read"));
}

TEST_F(Archive, AQuestThatHasGainedOrLostStagesIsNeitherReopenedNorFinished) {
    Playthrough playthrough = underWay();
    stateOf(playthrough).career->chronicle.quests = {{QuestId{0}, 0, true}, {QuestId{1}, 90}};
    const LoadedGame game = load(save(playthrough));

    const Story& story = shippedData().catalog.campaign->story;
    const std::vector<QuestProgress>& quests =
        game.playthrough.simulation().career()->chronicle.quests;
    EXPECT_EQ(quests.at(0).stage, story[QuestId{0}].stages.size());
    EXPECT_EQ(quests.at(1).stage, story[QuestId{1}].stages.size() - 1);
}

TEST_F(Archive, AnUnknownItemAffixOrSkillLosesNothingElse) {
    Playthrough playthrough = underWay();
    tickWith(playthrough,
             Decide{heroOf(playthrough), MoveItem{{ItemHolder::Bag, 9}, {ItemHolder::Ground}}});
    const Career before = *playthrough.simulation().career();
    const std::size_t things = playthrough.simulation().world().identities.size();
    const Catalog& catalog = shippedData().catalog;
    const std::string affix = catalog.campaign->treasure.affixes.at(1).id;

    std::string text = altered(save(playthrough), R"("longbow")", R"("lost_bow")");
    text = altered(text, R"("maul")", R"("lost_maul")");
    text = altered(text, R"("skill":"cleave")", R"("skill":"lost_skill")");
    text = altered(text, R"("affix":")" + affix + '"', R"("affix":"lost_affix")");
    LoadedGame game = load(text);
    game.playthrough.tick({});

    const Career& career = *game.playthrough.simulation().career();
    Item helm = rolled("iron_helm");
    helm.affixes[1].reset();
    EXPECT_THAT(game.losses,
                UnorderedElementsAre("lost_bow", "lost_maul", "lost_skill", "lost_affix"));
    EXPECT_THAT(game.changedMaps, IsEmpty());
    EXPECT_EQ(game.playthrough.simulation().world().identities.size(), things - 1);
    EXPECT_EQ(career.possessions.worn.at(0), helm);
    EXPECT_EQ(career.possessions.stash.at(3), std::nullopt);
    EXPECT_EQ(career.possessions.gold, 321);
    EXPECT_EQ(rankOf(skillNamed("spark"), career.character), 1);
    EXPECT_EQ(career.character.skillPoints, before.character.skillPoints + 1);
}

TEST_F(Archive, AMissingFieldTakesItsDefaultAndAnUnknownOneIsPassedOver) {
    Playthrough playthrough = underWay();
    const LoadedGame game = load(altered(save(playthrough), R"("gold":321)", R"("gems":5)"));

    EXPECT_EQ(game.playthrough.simulation().career()->possessions.gold, 0);
    EXPECT_EQ(game.playthrough.simulation().career()->character.level, 9);
}

TEST_F(Archive, WhatNoGameCouldHaveWrittenIsRefusedWithItsPlace) {
    Playthrough playthrough = underWay();
    const std::string text = save(playthrough);
    const auto errorAfter = [&](const std::string& from, const std::string& to) {
        return errorOfLoading(altered(text, from, to));
    };

    EXPECT_EQ(errorOfLoading(text.substr(0, 900)),
              "save.json: it is damaged: it has been cut short");
    EXPECT_THAT(errorAfter(R"("gold":321)", R"("gold":1e999)"), HasSubstr("save.json: line 4"));
    EXPECT_THAT(errorAfter(R"("rarity":"rare")", R"("rarity":"rear")"),
                AllOf(HasSubstr("(career.possessions.worn.head.rarity)"), HasSubstr("'rear'")));
    EXPECT_THAT(errorAfter(R"("here":1)", R"("here":2)"), HasSubstr("in none of its maps"));
}

TEST_F(Archive, AMapWhoseStateIsFaultyBeginsAfreshWithTheCauseAndTheCareerIsKept) {
    Playthrough playthrough = underWay();
    const std::string text = save(playthrough);
    const auto faultsAfter = [&](const std::string& from, const std::string& to) {
        const LoadedGame game = load(altered(text, from, to));
        EXPECT_THAT(game.changedMaps, ElementsAre("b.tmj"));
        expectBelongings(game.playthrough);
        return game.faults;
    };

    EXPECT_THAT(faultsAfter(R"("manas":{)", R"("manas":{"99/1":{},)"),
                ElementsAre(HasSubstr("(states[1].world.manas.99/1): there is no such entity")));
    EXPECT_THAT(faultsAfter(R"("posture":"standing")", R"("posture":"riding")"),
                ElementsAre(HasSubstr("has the wrong posture")));
}

TEST_F(Archive, AReloadKeepsTheCareerAndTheRollsThoughEveryIdIsRenumbered) {
    copy(sourceFolder() / "data", folder.path() / "data", std::filesystem::copy_options::recursive);
    folder.write("data/items/aaa.json", readTextFile(sourceFolder() / "data/items/hood.json"));
    const GameData data = readGameData(folder.path() / "data");
    ASSERT_NE(data.catalog.findKind("maul"), shippedData().catalog.findKind("maul"));

    const std::string text = PlaythroughArchive::saveForReload(underWay(), {8, 4}, folder.path());
    const LoadedGame game = loadSave(text, folder.path(), data);

    const Playthrough& reloaded = game.playthrough;
    EXPECT_THAT(game.changedMaps, IsEmpty());
    EXPECT_LT(distance(reloaded.simulation().world().positionOf(heroOf(reloaded)), {8, 4}), 1);
    EXPECT_EQ(reloaded.simulation().career()->character.skills.size(), 2);
    expectBelongings(reloaded);
}

}  // namespace
}  // namespace cinderpath
