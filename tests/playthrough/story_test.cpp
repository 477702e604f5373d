/// The act's story against its maps, travel by waystone, and what is wrong with a story's files.
#include <gmock/gmock.h>

#include "io/campaign/read_campaign.h"
#include "io/data/game_data.h"
#include "playthrough/map_paths.h"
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

const Catalog& catalog() {
    return shippedData().catalog;
}

const Story& story() {
    return catalog().campaign->story;
}

std::shared_ptr<const LoadedMap> load(const std::string& file) {
    static MapShelf shelf(catalog(), shippedData().conventions);
    return shelf.load(file);
}

const Level& levelOf(const StoryArea& area) {
    return load(sourceFolder() / "maps" / (area.id + ".tmj"))->level;
}

bool isPlaced(const std::string& name, const Level& level) {
    return std::ranges::count(level.placements, name, &Placement::name) > 0;
}

/// "thief.bow" is what the thief drops.
bool isThere(const QuestMark& mark) {
    const Level& level = levelOf(story().areas.at(mark.area));
    const std::size_t dot = mark.thing.find('.');
    if (dot != std::string::npos) {
        return isPlaced(mark.thing.substr(0, dot), level) &&
               isPlaced(mark.thing.substr(dot + 1), level);
    }
    return isPlaced(mark.thing, level) ||
           std::ranges::count(level.triggers, mark.thing, &Trigger::name) > 0 ||
           std::ranges::count(level.triggerAreas, mark.thing, &TriggerArea::name) > 0;
}

void expectThingsThere(const StoryCondition& condition) {
    if (!condition.place.thing.empty()) {
        EXPECT_TRUE(isThere(condition.place)) << condition.place.thing;
    }
    std::ranges::for_each(condition.parts, expectThingsThere);
}

std::vector<Vec2> placesOf(Fixture fixture, const Level& level) {
    std::vector<Vec2> places;
    for (const Placement& placement : level.placements) {
        if (catalog()[placement.kind].fixture == fixture) {
            places.push_back(placement.at);
        }
    }
    return places;
}

TEST(StoryAndMaps, EveryMarkAndGoalNamesSomethingThatIsThere) {
    ASSERT_GE(story().quests.size(), 5);
    for (const Quest& quest : story().quests) {
        expectThingsThere(quest.beginsWhen.value_or(StoryCondition{}));
        for (const QuestStage& stage : quest.stages) {
            EXPECT_TRUE(isThere(stage.mark)) << stage.task;
            expectThingsThere(stage.goal);
        }
    }
}

TEST(StoryAndMaps, EveryConversationHasASpeaker) {
    for (const Conversation& conversation : story().conversations) {
        EXPECT_TRUE(std::ranges::any_of(story().areas, [&](const StoryArea& area) {
            return isPlaced(conversation.id, levelOf(area));
        })) << conversation.id;
        for (const TopicOpening& opening : conversation.openings) {
            expectThingsThere(opening.when);
        }
    }
}

TEST(StoryAndMaps, EveryExitLeadsWhereItSays) {
    for (const StoryArea& area : story().areas) {
        const Level& level = levelOf(area);
        for (const AreaExit& exit : area.exits) {
            const auto leads = [&exit](const auto& way) {
                return way.name == exit.thing && areaIdOf(way.map) == story().areas[exit.area].id;
            };
            EXPECT_TRUE(std::ranges::any_of(level.placements, leads) ||
                        std::ranges::any_of(level.triggers, leads))
                << area.id << '/' << exit.thing;
            expectThingsThere(exit.when);
        }
    }
}

TEST(StoryAndMaps, EveryAreaHasALevelAWaystoneAndACheckpoint) {
    for (const StoryArea& area : story().areas) {
        const Level& level = levelOf(area);
        EXPECT_GT(level.areaLevel, 0) << area.id;
        EXPECT_EQ(placesOf(Fixture::Waystone, level).size(), 1) << area.id;
        EXPECT_FALSE(placesOf(Fixture::Checkpoint, level).empty()) << area.id;
        for (const Placement& placement : level.placements) {
            EXPECT_TRUE(placement.isElite || !placement.name.starts_with("elite_"))
                << placement.name;
        }
    }
}

/// Two of the story's areas, in different folders.
class Waystones : public testing::Test {
protected:
    Playthrough begin() const {
        folder.write("far/fen.tmj", mapWith(object("in", "portal", 2, 2,
                                                   {"map", "../camp.tmj", "leads_to", "out"}) +
                                            object("stone", "waystone", 2, 3)));
        const std::string file = folder.write(
            "camp.tmj",
            mapWith(object("out", "portal", 3, 2, {"map", "far/fen.tmj", "leads_to", "in"}) +
                    object("stone", "waystone", 7, 2) + object("squire", "squire", 1, 1)));
        Playthrough playthrough(catalog(), withHero(load(file)->level, catalog()), 0, file);
        playthrough.beginCareer({});
        return playthrough;
    }

    /// Walks to the thing, and stops at the tick in which it is used.
    static void use(Playthrough& playthrough, const std::string& name) {
        const std::vector<Command> order{GiveOrder{
            playthrough.entityNamed("hero"), OrderKind::Interact, playthrough.entityNamed(name)}};
        playthrough.tick(order);
        for (int tick = 0;
             tick < 300 && playthrough.simulation().bus().messages<Interacted>().empty(); ++tick) {
            playthrough.tick({});
        }
    }

    static void choose(Playthrough& playthrough, const std::string& area) {
        const std::vector<Command> decision{Decide{
            playthrough.entityNamed("hero"), UseWaystone{findStoryArea(area, story()).value()}}};
        playthrough.tick(decision);
    }

    static void travel(Playthrough& playthrough) {
        playthrough.travel(playthrough.destination().value(), load);
    }

    /// By the portal, with both waystones found and the far one open.
    Playthrough goToTheFen() const {
        Playthrough playthrough = begin();
        use(playthrough, "stone");
        use(playthrough, "out");
        travel(playthrough);
        use(playthrough, "stone");
        return playthrough;
    }

    ScratchFolder folder;
};

TEST_F(Waystones, TakeThePartyBackAndForthBetweenFolders) {
    Playthrough playthrough = goToTheFen();
    for (const auto& [area, number] : {std::pair{"camp", 0U}, {"fen", 1U}}) {
        choose(playthrough, area);
        travel(playthrough);
        EXPECT_EQ(playthrough.mapNumber(), number);
        EXPECT_FALSE(playthrough.simulation().career()->chronicle.meeting);

        const World& world = playthrough.simulation().world();
        const Vec2 stone = world.positionOf(world.findNamed("stone"));
        EXPECT_THAT(distance(world.positionOf(world.findNamed("hero")), stone),
                    AllOf(testing::Gt(0.6), testing::Lt(2)));
        EXPECT_LT(distance(world.positionOf(world.findNamed("squire")), stone), 3);
        use(playthrough, "stone");
    }
}

TEST_F(Waystones, LeadNeitherToThemselvesNorToWhatIsUnfound) {
    Playthrough playthrough = goToTheFen();
    for (const auto& [area, reason] :
         {std::pair{"fen", Reason::NoUse}, {"kiln", Reason::Unfound}}) {
        choose(playthrough, area);
        const std::span refusals = playthrough.simulation().bus().messages<DecisionRefused>();
        ASSERT_EQ(refusals.size(), 1);
        EXPECT_EQ(refusals.front().reason, reason);
        EXPECT_FALSE(playthrough.destination());
    }
}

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
        readStory(sourceFolder() / "data/campaign", {&folder.path(), 1}, catalog());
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
                    readTreasure(sourceFolder() / "data/campaign", {&folder.path(), 1}, catalog());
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
