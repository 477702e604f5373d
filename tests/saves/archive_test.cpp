/// A career over several maps: saved in mid-fight, recorded, and opened after the game has changed.
#include <gmock/gmock.h>

#include "io/recording/read_recording.h"
#include "io/saves/content_names.h"
#include "io/saves/save_seal.h"
#include "io/text_file.h"
#include "playthrough/map_paths.h"
#include "playthrough/recording/hashes.h"
#include "playthrough/recording/recorder.h"
#include "playthrough/recording/replayer.h"
#include "saves/sitting.h"
#include "sim/travel_party.h"
#include "support/files.h"
#include "support/object_maps.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

const std::string wayOut = object("way", "portal", 1, 4, {"map", "b.tmj", "leads_to", "way"});
const std::string wayBack = object("way", "portal", 1, 4, {"map", "a.tmj", "leads_to", "way"});

std::string horde() {
    std::string objects = object("", "skeleton_archer", 11, 1) + object("", "hex_caster", 11, 5) +
                          object("cart", "ram_cart", 4, 5) + object("", "health_potion", 5, 1);
    for (const double y : {1.0, 2.0, 3.0, 4.0, 5.0}) {
        objects += object("", "ghoul", 9, y);
    }
    return objects;
}

/// Every `from` in the text becomes `to`, and the checksum is made good.
std::string altered(std::string text, const std::string& from, const std::string& to) {
    EXPECT_THAT(text, HasSubstr(from));
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return resealSave(text);
}

/// Now and then it fights, leaps, rides or makes for the other map.
std::vector<Command> whimOf(const Playthrough& playthrough, Rng& rng) {
    const Entity hero = heroOf(playthrough);
    const Vec2 point{rng.between(1, 11), rng.between(1, 5)};
    const auto interact = [&](const char* name) {
        return GiveOrder{hero, OrderKind::Interact,
                         playthrough.simulation().world().findNamed(name)};
    };

    switch (rng.next() % 150) {
        case 0:
            return {GiveOrder{hero, OrderKind::Fire, {}, point, firstSkillMode}};
        case 1:
            return {GiveOrder{hero, OrderKind::Fire, {}, point}};
        case 2:
            return {GiveOrder{hero, OrderKind::Dodge, {}, point}};
        case 3:
            return {interact("cart")};
        case 4:
        case 5:
            return {interact("way")};
        default:
            return {};
    }
}

class Archive : public testing::Test {
protected:
    Playthrough begin(const std::string& first = "", const std::string& second = "") const {
        folder.write("b.tmj", mapWith(wayBack + second));
        Playthrough playthrough =
            careerIn(folder.write("a.tmj", mapWith(wayOut + first)), {.difficulty = 0, .level = 9});

        Possessions& possessions = stateOf(playthrough).career->possessions;
        possessions.gold = 321;
        possessions.worn.at(0) = rolled("iron_helm");
        possessions.stash.at(3) = rolled("maul");
        stateOf(playthrough).world.bags.at(heroOf(playthrough)).slots.at(9) = rolled("longbow");
        return playthrough;
    }

    /// In the second map, with two skills learned.
    Playthrough underWay(const std::string& first = "") const {
        Playthrough playthrough = begin(first, object("", "health_potion", 9, 5));
        tickWith(playthrough, Decide{heroOf(playthrough), LearnSkill{skillNamed("cleave")}});
        tickWith(playthrough, Decide{heroOf(playthrough), LearnSkill{skillNamed("spark")}});
        cross(playthrough);
        return playthrough;
    }

    static void cross(Playthrough& playthrough) {
        tickWith(playthrough, GiveOrder{heroOf(playthrough), OrderKind::Interact,
                                        playthrough.entityNamed("way")});
        for (int tick = 0; tick < 600 && !playthrough.destination(); ++tick) {
            playthrough.tick({});
        }
        playthrough.travel(playthrough.destination().value(), mapLoaderFor(shippedData()));
    }

    /// True if it has travelled.
    static bool travelIfDeparted(Playthrough& playthrough) {
        const std::optional<std::string> file = playthrough.destination();
        if (file) {
            playthrough.travel(*file, mapLoaderFor(shippedData()));
        }
        return file.has_value();
    }

    std::string save(Playthrough& playthrough, const SaveNotes& notes = {}) const {
        return PlaythroughArchive::save(playthrough, notes, folder.path());
    }

    LoadedGame load(const std::string& text) const { return loadSave(text, folder.path()); }

    std::string errorOfLoading(const std::string& text) const {
        return inputErrorOf([&] { load(text); });
    }

    static void expectBelongings(const Playthrough& playthrough) {
        const Catalog& usual = shippedData().catalog;
        const Catalog& catalog = playthrough.simulation().catalog();
        const Career& career = *playthrough.simulation().career();
        EXPECT_EQ(career.character.level, 9);
        EXPECT_EQ(career.possessions.gold, 321);
        EXPECT_EQ(wordsFor(career.possessions.worn.at(0), catalog),
                  wordsFor(rolled("iron_helm"), usual));
        EXPECT_EQ(wordsFor(career.possessions.stash.at(3), catalog),
                  wordsFor(rolled("maul"), usual));
        EXPECT_EQ(wordsFor(bagOfHero(playthrough).slots.at(9), catalog),
                  wordsFor(rolled("longbow"), usual));
    }

    /// Records that many ticks of whims, with a save after each journey and every so often.
    void record(Playthrough& playthrough, Recorder& recorder, int ticks) const {
        Rng rng(3);
        for (int tick = 0; tick < ticks; ++tick) {
            const bool hasTravelled = travelIfDeparted(playthrough);
            if (hasTravelled) {
                recorder.noteJourney(playthrough, {.path = playthrough.file()});
            }
            if (hasTravelled || tick % 70 == 0) {
                recorder.noteSave();
                save(playthrough);
            }

            const std::vector<Command> commands = whimOf(playthrough, rng);
            recorder.noteCommands(commands);
            playthrough.tick(commands);
            recorder.noteState();
        }
        travelIfDeparted(playthrough);
    }

    ScratchFolder folder;
};

TEST_F(Archive, AGameLoadedFromAnyTickOfAFightOverTwoMapsGoesOnAsTheOneThatSaved) {
    std::map<std::string, int> seen;
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        Rng rng(seed);
        Playthrough played = begin(horde() + object("squire", "squire", 2, 1), horde());
        tickWith(played, Decide{heroOf(played), LearnSkill{skillNamed("piercing_shot")}});
        Playthrough twin = load(save(played)).playthrough;

        for (int tick = 0; tick < 900; ++tick) {
            seen["journeys"] += static_cast<int>(travelIfDeparted(played));
            travelIfDeparted(twin);
            if (const State& state = played.simulation().state(); rng.chance(1.0 / 30)) {
                seen["shots"] += static_cast<int>(state.combat.projectiles.size());
                seen["leaps"] += static_cast<int>(state.world.leaps.size());
                seen["rides"] += static_cast<int>(state.world.rides.size());
                seen["corpses"] += static_cast<int>(state.world.corpses.size());
                twin = load(save(played)).playthrough;
            }

            const std::vector<Command> commands = whimOf(played, rng);
            played.tick(commands);
            twin.tick(commands);
            ASSERT_EQ(hashOf(twin.simulation()), hashOf(played.simulation()))
                << "seed " << seed << ", tick " << tick;
        }
    }

    for (const auto& [what, count] : seen) {
        EXPECT_GT(count, 0) << "no save had any " << what;
    }
}

TEST_F(Archive, ARecordingReplaysFromANewCareerAndFromASaveThroughJourneysAndSaves) {
    std::string lines;
    Recorder recorder(shippedData().catalog, [&lines](const std::string& more) { lines += more; });

    // What the solver remembers shows only in a press of bodies.
    std::string press;
    for (int index = 0; index < 24; ++index) {
        press += object("pressing_" + std::to_string(index), "ghoul", 4 + index % 3, 2 + index % 2);
    }

    folder.write("b.tmj", mapWith(wayBack + horde()));
    Playthrough first = careerIn(folder.write("a.tmj", mapWith(wayOut + horde() + press)), {2, 12});
    recorder.beginMap(first, 7, {.path = first.file()});
    record(first, recorder, 900);

    const std::string text = save(first);
    LoadedGame second = load(text);
    recorder.beginSave(second.playthrough, "save.json", text, second.maps, folder.path());
    record(second.playthrough, recorder, 900);
    recorder.finish();

    Recording recording =
        readRecording(folder.write("play.recording", lines), shippedData(), folder.path());
    const auto differs = [](const Take& take) {
        Replayer replayer(take);
        while (!replayer.isOver()) {
            replayer.tick();
        }
        return replayer.divergence().has_value();
    };

    ASSERT_EQ(recording.takes.size(), 2);
    EXPECT_THAT(describeChanges(recording, shippedData().catalog), IsEmpty());
    for (const Take& take : recording.takes) {
        EXPECT_FALSE(take.journeys.empty());
        EXPECT_FALSE(differs(take));
    }

    // A save does change how bodies go on, which is why it is noted.
    recording.takes.front().saves.clear();
    EXPECT_TRUE(differs(recording.takes.front()));

    // As "travel": "first" reads, which no take from a save can mean.
    recording.takes.back().journeys.front().map = nullptr;
    EXPECT_TRUE(differs(recording.takes.back()));
}

TEST_F(Archive, EightAlliesFollowThroughAPortalAndTheGameSaves) {
    std::string allies;
    for (int number = 0; number < 8; ++number) {
        allies += object("ally" + std::to_string(number), "squire", 3 + number, 3);
    }

    Playthrough playthrough = begin(allies);
    for (auto& [entity, brain] : stateOf(playthrough).brains) {
        brain.leader = heroOf(playthrough);
    }
    cross(playthrough);

    const LoadedGame game = load(save(playthrough));
    const State& state = game.playthrough.simulation().state();
    EXPECT_EQ(areaIdOf(game.playthrough.file()), "b");
    EXPECT_EQ(companionsOf(state.focus, state).size(), 8);
    EXPECT_EQ(hashOf(game.playthrough.simulation()), hashOf(playthrough.simulation()));
}

TEST_F(Archive, WhatWasExploredAndTaughtComesBack) {
    Playthrough playthrough = underWay();
    const SaveNotes notes =
        load(save(playthrough, {{"first", "second \"é\""}, "water pit", true, 1234})).notes;

    EXPECT_THAT(notes.explored, ElementsAre("first", "second \"é\""));
    EXPECT_EQ(notes.lessons, "water pit");
    EXPECT_TRUE(notes.owesEnding);
    EXPECT_EQ(notes.savedAt, 1234);
}

TEST_F(Archive, ADeadOrDepartingHeroCannotSave) {
    Playthrough playthrough = begin();
    EXPECT_TRUE(PlaythroughArchive::canSave(playthrough));

    tickWith(playthrough,
             GiveOrder{heroOf(playthrough), OrderKind::Interact, playthrough.entityNamed("way")});
    for (int tick = 0; tick < 600 && !playthrough.destination(); ++tick) {
        playthrough.tick({});
    }
    EXPECT_FALSE(PlaythroughArchive::canSave(playthrough));

    Playthrough doomed = begin(object("", "ghoul", 3, 2));
    for (int tick = 0; tick < 600 && doomed.simulation().world().isPresent(heroOf(doomed));
         ++tick) {
        stateOf(doomed).world.healths.at(heroOf(doomed)).current = 0.01;
        doomed.tick({});
    }
    EXPECT_FALSE(PlaythroughArchive::canSave(doomed));

    // A live reload does not wait for it to rise.
    const LoadedGame game = load(PlaythroughArchive::saveForReload(doomed, {8, 4}, folder.path()));
    EXPECT_TRUE(PlaythroughArchive::canSave(game.playthrough));
    EXPECT_EQ(bagOfHero(game.playthrough).inHand, bagOfHero(begin()).inHand);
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

/// One that had none would stop the game from being saved while anything held it.
TEST(SavedNames, EveryWeaponOfTheGameHasOneThatLeadsBackToIt) {
    const Catalog& catalog = shippedData().catalog;
    const ContentNames names(catalog, {});
    const auto exists = [&catalog](WeaponId weapon) {
        try {
            return !catalog[weapon].modes.empty();
        } catch (const std::out_of_range&) {
            return false;
        }
    };

    std::uint32_t count = 0;
    for (; exists(WeaponId{count}); ++count) {
        EXPECT_EQ(names.findWeapon(names.nameOf(WeaponId{count})), WeaponId{count});
    }
    EXPECT_GT(count, catalog.weaponIds().size());
}

}  // namespace
}  // namespace cinderpath
