/// What is so in the story: which conditions hold, and how far each quest has come.
#pragma once

#include <optional>
#include <string>

#include "content/catalog.h"
#include "progress/career.h"
#include "world/world.h"

namespace cinderpath {

/// Nothing for a map that is no part of the act.
std::optional<std::size_t> findStoryArea(const std::string& id, const Story& story);

/// Null for one who has only lines.
const Conversation* findConversation(const std::string& name, const Story& story);

/// Nothing until the quest has begun, and the number of its stages once it is done.
std::optional<std::size_t> stageOfQuest(QuestId quest, const Chronicle& chronicle);

void rememberFact(const std::string& fact, Chronicle& chronicle);

struct StoryFacts {
    const Catalog& catalog;
    const Story& story;
    const Career& career;
    const World& world;
    Entity hero;

    /// The id of the map that the hero is in.
    const std::string& area;

    bool holds(const StoryCondition& condition) const;

    /// Its condition holds, and the hero has the gold and the items that it would take.
    bool isOnOffer(const TopicChoice& choice) const;

    /// The first stage from `stage` on that is still to do, and that no milestone has overtaken.
    std::size_t stageDue(const Quest& quest, std::size_t stage) const;

private:
    bool hasInBag(KindId item) const;
};

}  // namespace cinderpath
