/// What one of the act's people says, and what the hero may answer.
#pragma once

#include <string>
#include <vector>

#include "content/campaign/story_terms.h"

namespace cinderpath {

struct TopicChoice {
    std::string text;
    StoryCondition when;
    StoryOutcome outcome;

    /// The id of the next topic. With none, the conversation ends or the shop opens.
    std::string leadsTo;
    bool opensShop = false;
};

struct Topic {
    std::string id;
    std::string says;
    std::vector<TopicChoice> choices;
};

struct TopicOpening {
    StoryCondition when;
    std::string topic;
};

struct Conversation {
    /// The name that the speaker has in a map.
    std::string id;

    /// The first whose condition holds is taken.
    std::vector<TopicOpening> openings;

    std::vector<Topic> topics;
};

}  // namespace cinderpath
