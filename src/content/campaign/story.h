/// The act: its areas, its quests, and what its people say.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "content/campaign/conversation.h"
#include "content/ids.h"
#include "core/ticks.h"
#include "core/vec2.h"

namespace cinderpath {

/// The way from one area to another.
struct AreaExit {
    /// An index into the areas.
    std::size_t area = 0;

    /// The portal or the trigger.
    std::string thing;

    /// It leads through only while this holds.
    StoryCondition when;
};

struct StoryArea {
    /// The name of its file in `maps/`, less the extension.
    std::string id;

    std::string name;

    /// Where it lies on the chart of the act, from 0 to 1 each way.
    Vec2 onChart;

    std::vector<AreaExit> exits;

    /// What a hero would have done by now, for a career that begins here.
    StoryOutcome onStart;
};

struct QuestStage {
    /// What the player is to do, in a line.
    std::string task;

    QuestMark mark;
    StoryCondition goal;

    /// Once its goal is met, the stages before it no longer matter.
    bool isMilestone = false;
};

struct Quest {
    std::string id;
    std::string name;
    std::string description;

    /// It lies on the way to the ending.
    bool isMain = false;

    std::vector<QuestStage> stages;

    /// With none, only an outcome begins it.
    std::optional<StoryCondition> beginsWhen;

    StoryOutcome reward;
};

/// Lengths are in tiles.
struct StoryRules {
    /// How near the hero must come to find a waystone, and to light a checkpoint.
    double waystoneRange = 0;
    double checkpointRange = 0;

    /// A meeting ends when the two are further apart.
    double meetingRange = 0;

    Ticks heroRisesAfter = 0;
    Ticks companionRisesAfter = 0;

    /// The share of its gold that a death costs the hero.
    double goldLost = 0;

    /// Monsters that have strayed this near to where the hero rises are put back at their posts.
    double clearance = 0;
};

struct Story {
    std::string name;

    /// A new game begins in the first.
    std::vector<StoryArea> areas;

    std::vector<Quest> quests;

    /// Its pages.
    std::vector<std::string> ending;

    std::vector<Conversation> conversations;
    StoryRules rules;

    /// The deeds that conditions ask about, sorted. No others are remembered.
    std::vector<std::string> deeds;

    const Quest& operator[](QuestId id) const { return quests.at(static_cast<std::size_t>(id)); }
};

}  // namespace cinderpath
