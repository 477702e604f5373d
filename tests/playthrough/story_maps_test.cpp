/// The act's story against its maps.
#include <gmock/gmock.h>

#include "content/campaign/campaign.h"
#include "io/map_paths.h"
#include "playthrough/map_shelf.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

const Story& story() {
    return shippedData().catalog.campaign->story;
}

const Level& levelOf(const StoryArea& area) {
    static MapShelf shelf(shippedData().catalog, shippedData().conventions);
    return shelf.load(sourceFolder() / "maps" / (area.id + ".tmj"))->level;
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
        if (shippedData().catalog[placement.kind].fixture == fixture) {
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

}  // namespace
}  // namespace cinderpath
