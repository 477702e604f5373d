/// A career over several maps: saved in mid-fight, and recorded.
#include <gmock/gmock.h>

#include "io/map_paths.h"
#include "io/recording/read_recording.h"
#include "playthrough/recording/hashes.h"
#include "playthrough/recording/recorder.h"
#include "playthrough/recording/replayer.h"
#include "saves/archive_fixture.h"
#include "sim/travel_party.h"
#include "support/object_maps.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string crowdOfMonsters() {
    std::string objects = object("", "skeleton_archer", 11, 1) + object("", "hex_caster", 11, 5) +
                          object("cart", "ram_cart", 4, 5) + object("", "health_potion", 5, 1);
    for (const double y : {1.0, 2.0, 3.0, 4.0, 5.0}) {
        objects += object("", "ghoul", 9, y);
    }
    return objects;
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

/// True if it has travelled.
bool followDeparture(Playthrough& playthrough) {
    const std::optional<std::string> file = playthrough.destination();
    if (file) {
        playthrough.travel(*file, mapLoaderFor(shippedData()));
    }
    return file.has_value();
}

/// Records that many ticks of whims, with a save after each journey and every so often.
void record(Playthrough& playthrough, Recorder& recorder, int ticks,
            const std::filesystem::path& gameMaps) {
    Rng rng(3);
    for (int tick = 0; tick < ticks; ++tick) {
        const bool hasTravelled = followDeparture(playthrough);
        if (hasTravelled) {
            recorder.noteJourney(playthrough, {.path = playthrough.file()});
        }
        if (hasTravelled || tick % 70 == 0) {
            recorder.noteSave();
            PlaythroughArchive::save(playthrough, {}, gameMaps);
        }

        const std::vector<Command> commands = whimOf(playthrough, rng);
        recorder.noteCommands(commands);
        playthrough.tick(commands);
        recorder.noteState();
    }
    followDeparture(playthrough);
}

TEST_F(Archive, AGameLoadedFromAnyTickOfAFightOverTwoMapsGoesOnAsTheOneThatSaved) {
    std::map<std::string, int> seen;
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        Rng rng(seed);
        Playthrough played =
            begin(crowdOfMonsters() + object("squire", "squire", 2, 1), crowdOfMonsters());
        tickWith(played, Decide{heroOf(played), LearnSkill{skillNamed("piercing_shot")}});
        Playthrough twin = load(save(played)).playthrough;

        for (int tick = 0; tick < 900; ++tick) {
            seen["journeys"] += static_cast<int>(followDeparture(played));
            followDeparture(twin);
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

    folder.write("b.tmj", mapWith(wayBack + crowdOfMonsters()));
    Playthrough first =
        careerIn(folder.write("a.tmj", mapWith(wayOut + crowdOfMonsters() + press)), {2, 12});
    recorder.beginMap(first, 7, {.path = first.file()});
    record(first, recorder, 900, folder.path());

    const std::string text = save(first);
    LoadedGame second = load(text);
    recorder.beginSave(second.playthrough, "save.json", text, second.maps, folder.path());
    record(second.playthrough, recorder, 900, folder.path());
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

}  // namespace
}  // namespace cinderpath
