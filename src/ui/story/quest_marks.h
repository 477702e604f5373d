/// Where the quests lead the hero, on the map that it is in. All of it needs a career.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "progress/story/story_facts.h"
#include "ui/scene.h"

namespace cinderpath {

inline const Story& storyIn(const Simulation& simulation) {
    return simulation.catalog().campaign->story;
}

StoryFacts storyFactsIn(const Simulation& simulation);

/// An index into the story's areas. Nothing on a map that is not one of them.
std::optional<std::size_t> areaShownIn(const Simulation& simulation);

/// Null once the quest is done.
const QuestStage* presentStageOf(const QuestProgress& progress, const Story& story);

/// The player's choice, for as long as that is under way. Otherwise the newest quest that is, and
/// a main one before any other.
std::optional<QuestId> questToFollow(std::optional<QuestId> chosen, const Chronicle& chronicle,
                                     const Story& story);

/// The first of the fewest open exits that lead from one area to another. Null if none do.
const AreaExit* exitTowards(std::size_t goal, std::size_t from, const StoryFacts& facts);

struct QuestPointer {
    /// In tiles.
    Vec2 at;

    /// None for a piece of ground, or a thing that has yet to appear.
    Entity thing;

    /// The task is on another map, and this is the way there.
    bool isExit = false;

    bool isFollowed = false;
};

/// No two are at one place, and that of the followed quest is the last. Only it leads to an exit.
std::vector<QuestPointer> questPointersIn(const Scene& scene, std::optional<QuestId> followed);

/// Where an arrow towards `goal` stands: as far from the hero as it can be, on the screen and clear
/// of the interface and of `taken`. Nothing if the goal itself can be seen. All are in pixels.
std::optional<Vec2> placeOfArrow(Vec2 goal, const Scene& scene, std::span<const Box> taken);

}  // namespace cinderpath
