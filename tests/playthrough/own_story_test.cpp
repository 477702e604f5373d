/// A designer's changes to the story, and what can be wrong with their files.
#include <gmock/gmock.h>

#include "io/campaign/read_campaign.h"
#include "io/data/game_data.h"
#include "playthrough/map_shelf.h"
#include "playthrough/playthrough.h"
#include "progress/gear/item_facts.h"
#include "progress/story/story_facts.h"
#include "support/files.h"
#include "support/object_maps.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The game's data under a designer's folder, and a map of its own that passes for the camp.
class OwnStory : public testing::Test {
protected:
    Playthrough begin(const std::string& objects) {
        const std::filesystem::path overlay = folder.path() / "own";
        data = readGameData(sourceFolder() / "data", {&overlay, 1});

        const std::string file = folder.write("camp.tmj", mapWith(objects));
        MapShelf shelf(data.catalog, data.conventions);
        Playthrough playthrough(data.catalog, withHero(shelf.load(file)->level, data.catalog), 0,
                                file);
        playthrough.beginCareer({});
        return playthrough;
    }

    static void wait(Playthrough& playthrough) {
        for (int tick = 0; tick < 90; ++tick) {
            playthrough.tick({});
        }
    }

    ScratchFolder folder;
    GameData data;
};

TEST_F(OwnStory, AQuestHearsTheSignalOfABossesPhase) {
    folder.write("own/pawns/cantor.json", R"({"name": "Cantor", "model": "ghoul", "radius": 0.3,
        "speed": 1, "health": 50, "team": "monsters", "weapon": "fangs", "mind": {"sight": 9},
        "phases": [{"signal": "verse"}]})");
    folder.write(
        "own/campaign/story.json",
        R"({"quests": {"hammer": {"begins_when": {"any": [{"signalled": "camp/verse"}]}}}})");
    Playthrough playthrough = begin(object("cantor", "cantor", 2, 1, {"facing", "south"}));
    wait(playthrough);

    const std::vector<Quest>& quests = data.catalog.campaign->story.quests;
    const auto hammer = std::ranges::find(quests, "hammer", &Quest::id) - quests.begin();
    EXPECT_EQ(
        stageOfQuest(static_cast<QuestId>(hammer), playthrough.simulation().career()->chronicle),
        0);
}

TEST_F(OwnStory, AChoiceIsOfferedOnlyToOneWhoHasAsManyAsItTakes) {
    folder.write("own/campaign/treasure.json",
                 R"({"hero": {"kit": ["mana_potion", "mana_potion"]}})");
    folder.write("own/campaign/conversations/hermit.json", R"({"openings": [{"topic": "hello"}],
        "topics": {"hello": {"says": "Hm", "choices": [
            {"text": "Two", "outcome": {"take": ["mana_potion", "mana_potion"]}},
            {"text": "Three", "outcome": {"take": ["mana_potion", "mana_potion", "mana_potion"]}}
        ]}}})");
    Playthrough playthrough = begin(object("hermit", "smith", 3, 2));
    const std::vector<Command> order{GiveOrder{playthrough.entityNamed("hero"), OrderKind::Interact,
                                               playthrough.entityNamed("hermit")}};
    playthrough.tick(order);
    wait(playthrough);

    EXPECT_THAT(playthrough.simulation().career()->chronicle.meeting.value().choices,
                testing::ElementsAre("Two"));
}

TEST_F(OwnStory, TheShopDoesNotStockWhatHasNoPrice) {
    folder.write("own/items/paper_hat.json",
                 R"({"name": "Paper hat", "radius": 0.2, "slot": "head", "frequency": 1000})");
    const Playthrough playthrough = begin(object("pedlar", "pedlar", 3, 2));

    const Possessions& possessions = playthrough.simulation().career()->possessions;
    for (std::size_t slot = 0; !isBuyBack(slot, data.catalog); ++slot) {
        EXPECT_GT(askingPrice(slot, possessions, data.catalog), 0) << slot;
    }
}

std::string errorOfOverlay(const std::string& file, const std::string& text) {
    const ScratchFolder folder;
    folder.write("campaign/" + file, text);
    return inputErrorOf([&] {
        readStory(sourceFolder() / "data/campaign", {&folder.path(), 1}, shippedData().catalog);
    });
}

std::string errorOfStage(const std::string& members) {
    return errorOfOverlay("story.json",
                          R"({"quests": {"road": {"stages": [{"task": "Go", )" + members + "}]}}}");
}

std::string errorOfChoices(const std::string& choices) {
    return errorOfOverlay(
        "conversations/hermit.json",
        R"({"openings": [{"topic": "hello"}], "topics": {"hello": {"says": "Hm", "choices": [)" +
            choices + "]}}}");
}

TEST(StoryFiles, AFaultInAQuestHasItsFilePlaceAndCause) {
    EXPECT_EQ(errorOfStage(R"("mark": "road/sword")"), "no error");
    EXPECT_THAT(errorOfStage(R"("mark": "raod/sword")"),
                AllOf(HasSubstr("story.json: line 1"), HasSubstr("did you mean 'road'")));
    EXPECT_THAT(errorOfStage(R"("mark": "sword")"), HasSubstr("an area and a name"));
    EXPECT_THAT(errorOfStage(R"("mark": "road/sword", "goal": {"flag": "armd"})"),
                HasSubstr("unknown flag 'armd'"));
    EXPECT_THAT(errorOfStage(R"("mark": "road/sword", "goal": {"carries": "ghoul"})"),
                HasSubstr("is not an item"));
    EXPECT_THAT(errorOfStage(R"("mark": "road/sword", "goal": {"any": []})"),
                HasSubstr("never holds"));
}

TEST(StoryFiles, WhatAStartWouldNotGrantIsRefused) {
    EXPECT_THAT(errorOfOverlay("story.json", R"({"areas": {"fen": {"on_start": {"gold": 5}}}})"),
                AllOf(HasSubstr("story.json: line 1"), HasSubstr("'gold'")));
}

TEST(StoryFiles, AKitThatDoesNotFitIsRefused) {
    const ScratchFolder folder;
    folder.write(
        "campaign/treasure.json",
        R"({"hero": {"pack": 1, "kit": ["hood", "hood", "hood", "hood", "hood", "hood"]}})");
    EXPECT_THAT(inputErrorOf([&folder] {
                    readTreasure(sourceFolder() / "data/campaign", {&folder.path(), 1},
                                 shippedData().catalog);
                }),
                HasSubstr("no room"));
}

TEST(StoryFiles, AFaultInAConversationHasItsFileAndCause) {
    EXPECT_EQ(errorOfChoices(R"({"text": "Yes"})"), "no error");
    EXPECT_THAT(errorOfChoices(""),
                AllOf(HasSubstr("hermit.json"), HasSubstr("at least one choice")));
    EXPECT_THAT(errorOfChoices(R"({"text": "Yes", "leads_to": "helo"})"),
                HasSubstr("unknown topic 'helo'"));
    EXPECT_THAT(errorOfChoices(R"({"text": "Yes"}, {"text": "Yes"})"), HasSubstr("same words"));
    EXPECT_THAT(errorOfChoices(R"({"text": "Yes", "outcome": {"begin": "x"}})"),
                HasSubstr("unknown quest 'x'"));
}

}  // namespace
}  // namespace cinderpath
