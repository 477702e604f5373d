/// The act: its areas, its quests, and what its people say.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "content/ids.h"
#include "core/vec2.h"

namespace cinderpath {

/// The way from one area to another.
struct AreaExit {
    /// An index into the areas.
    std::size_t area = 0;

    /// The portal or the trigger.
    std::string thing;
};

struct StoryArea {
    /// The name of its file in `maps/`, less the extension.
    std::string id;

    std::string name;

    /// Where it lies on the chart of the act, from 0 to 1 each way.
    Vec2 onChart;

    std::vector<AreaExit> exits;
};

/// A thing or a trigger, by its name in a map.
struct QuestMark {
    std::size_t area = 0;
    std::string thing;
};

struct QuestStage {
    /// What the player is to do, in a line.
    std::string task;

    QuestMark mark;
};

struct Quest {
    std::string id;
    std::string name;
    std::string description;

    /// It lies on the way to the ending.
    bool isMain = false;

    std::vector<QuestStage> stages;
};

struct Story {
    std::string name;

    /// A new game begins in the first.
    std::vector<StoryArea> areas;

    std::vector<Quest> quests;

    /// Its pages.
    std::vector<std::string> ending;

    const Quest& operator[](QuestId id) const { return quests.at(static_cast<std::size_t>(id)); }
};

}  // namespace cinderpath
