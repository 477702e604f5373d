/// A career over two small maps with a portal between them, for tests that save it.
#pragma once

#include <string>

#include <gmock/gmock.h>

#include "saves/sitting.h"
#include "support/files.h"
#include "support/object_maps.h"

namespace cinderpath {

inline const std::string wayOut =
    object("way", "portal", 1, 4, {"map", "b.tmj", "leads_to", "way"});
inline const std::string wayBack =
    object("way", "portal", 1, 4, {"map", "a.tmj", "leads_to", "way"});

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

    ScratchFolder folder;
};

}  // namespace cinderpath
