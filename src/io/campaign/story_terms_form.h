/// How conditions, outcomes and marks are written, in quests and in conversations alike.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/campaign/story.h"
#include "content/catalog.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// The story must have the ids of all its areas and quests. It is told of each deed that a
/// condition asks about. Everything throws `InputError`.
struct StoryTermsReader {
    const Catalog& catalog;
    Story& story;
    const std::vector<std::string>& flags;

    /// `"road/sword"`
    QuestMark mark(const JsonNode& node) const;

    /// One that is left out always holds.
    StoryCondition condition(const std::optional<JsonNode>& node) const;

    StoryOutcome outcome(const std::optional<JsonNode>& node) const;

private:
    StoryCondition test(std::string_view key, const JsonNode& value) const;
    std::string flag(const JsonNode& node) const;
    QuestId quest(const JsonNode& node) const;
};

/// Text that a player reads, which may not be empty.
const std::string& readStoryLine(const JsonNode& node);

}  // namespace cinderpath
