#include "io/campaign/read_conversation.h"

#include <algorithm>
#include <utility>

#include "io/campaign/id_form.h"

namespace cinderpath {
namespace {

std::string readTopicId(const JsonNode& node, const std::vector<Topic>& topics) {
    return topics[readIndexOfId(node, "topic", topics)].id;
}

TopicChoice readTopicChoice(const JsonNode& node, const std::vector<Topic>& topics,
                            const StoryTermsReader& terms) {
    node.allowOnly({"text", "when", "outcome", "leads_to", "shop"});
    TopicChoice choice{.text = readStoryLine(node["text"]),
                       .when = terms.condition(node.find("when")),
                       .outcome = terms.outcome(node.find("outcome")),
                       .opensShop = node.booleanOr("shop", false)};
    if (const std::optional<JsonNode> next = node.find("leads_to")) {
        if (choice.opensShop) {
            next->fail("a choice that opens the shop ends the conversation");
        }
        choice.leadsTo = readTopicId(*next, topics);
    }
    return choice;
}

std::vector<TopicChoice> readTopicChoices(const JsonNode& node, const std::vector<Topic>& topics,
                                          const StoryTermsReader& terms) {
    std::vector<TopicChoice> choices;
    for (const JsonNode& entry : node.elements()) {
        TopicChoice choice = readTopicChoice(entry, topics, terms);
        if (std::ranges::count(choices, choice.text, &TopicChoice::text) > 0) {
            entry["text"].fail("another choice of this topic has the same words");
        }
        choices.push_back(std::move(choice));
    }
    if (choices.empty()) {
        node.fail("a topic needs at least one choice");
    }
    return choices;
}

}  // namespace

Conversation readConversation(const JsonNode& root, std::string id, const StoryTermsReader& terms) {
    root.allowOnly({"openings", "topics"});
    Conversation conversation{.id = std::move(id)};
    std::vector<Topic>& topics = conversation.topics;

    // A choice may lead to a later topic.
    const auto entries = root["topics"].members();
    for (const auto& [name, node] : entries) {
        node.allowOnly({"says", "choices"});
        topics.push_back({.id = std::string(name), .says = readStoryLine(node["says"])});
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        topics[index].choices = readTopicChoices(entries[index].second["choices"], topics, terms);
    }

    const std::vector<JsonNode> openings = root["openings"].elements();
    for (const JsonNode& node : openings) {
        node.allowOnly({"when", "topic"});
        conversation.openings.push_back(
            {terms.condition(node.find("when")), readTopicId(node["topic"], topics)});
    }
    if (openings.empty() || openings.back().find("when")) {
        root["openings"].fail("end with one that has no 'when', so that something is always said");
    }
    return conversation;
}

}  // namespace cinderpath
