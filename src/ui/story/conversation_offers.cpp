#include "ui/story/conversation_offers.h"

#include <algorithm>
#include <set>

#include "ui/input/picking.h"
#include "ui/story/quest_marks.h"

namespace cinderpath {
namespace {

/// Null for one who has none.
const Conversation* conversationWith(Entity pawn, const Scene& scene) {
    return scene.simulation.career() != nullptr && isFriend(pawn, scene)
               ? findConversation(scene.world().identities.at(pawn).name, storyIn(scene.simulation))
               : nullptr;
}

bool leadsToQuest(const std::string& id, const Conversation& conversation, const StoryFacts& facts,
                  std::set<std::string>& visited) {
    const auto topic = std::ranges::find(conversation.topics, id, &Topic::id);
    if (topic == conversation.topics.end() || !visited.insert(id).second) {
        return false;
    }

    const auto isNew = [&facts](QuestId quest) {
        return !stageOfQuest(quest, facts.career.chronicle);
    };
    return std::ranges::any_of(topic->choices, [&](const TopicChoice& choice) {
        return facts.isOnOffer(choice) &&
               (std::ranges::any_of(choice.outcome.begins, isNew) ||
                leadsToQuest(choice.leadsTo, conversation, facts, visited));
    });
}

bool offersQuest(const Conversation& conversation, const StoryFacts& facts) {
    const auto opening =
        std::ranges::find_if(conversation.openings,
                             [&facts](const TopicOpening& each) { return facts.holds(each.when); });
    std::set<std::string> visited;
    return opening != conversation.openings.end() &&
           leadsToQuest(opening->topic, conversation, facts, visited);
}

}  // namespace

bool hasConversation(Entity pawn, const Scene& scene) {
    return conversationWith(pawn, scene) != nullptr;
}

bool isTrader(Entity pawn, const Scene& scene) {
    const Conversation* conversation = conversationWith(pawn, scene);
    return conversation != nullptr &&
           std::ranges::any_of(conversation->topics, [](const Topic& topic) {
               return std::ranges::any_of(topic.choices, &TopicChoice::opensShop);
           });
}

std::vector<Entity> questGiversIn(const Scene& scene) {
    std::vector<Entity> givers;
    for (const auto& [entity, pawn] : scene.world().pawns) {
        const Conversation* conversation = conversationWith(entity, scene);
        if (conversation != nullptr && offersQuest(*conversation, storyFactsIn(scene.simulation))) {
            givers.push_back(entity);
        }
    }
    return givers;
}

}  // namespace cinderpath
