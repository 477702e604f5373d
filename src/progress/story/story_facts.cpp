#include "progress/story/story_facts.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// "squire.2" is a squire who came to a map that had one already.
std::string_view withoutNumbers(std::string_view name) {
    const std::size_t dot = name.find('.');
    const bool isNumbered = name.find_first_not_of(".0123456789", dot) == std::string_view::npos;
    return isNumbered ? name.substr(0, dot) : name;
}

std::int64_t countInBag(KindId item, const StoryFacts& facts) {
    std::int64_t count = 0;
    for (const std::optional<Item>& slot : facts.world.bags.at(facts.hero).slots) {
        count += slot && facts.catalog[slot->kind].id == facts.catalog[item].id ? slot->count : 0;
    }
    return count;
}

}  // namespace

std::optional<std::size_t> findStoryArea(const std::string& id, const Story& story) {
    const auto area = std::ranges::find(story.areas, id, &StoryArea::id);
    return area == story.areas.end()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(area - story.areas.begin()));
}

const Conversation* findConversation(const std::string& name, const Story& story) {
    auto found = std::ranges::find(story.conversations, name, &Conversation::id);
    if (found == story.conversations.end()) {
        found = std::ranges::find(story.conversations, withoutNumbers(name), &Conversation::id);
    }
    return found == story.conversations.end() ? nullptr : &*found;
}

std::optional<std::size_t> stageOfQuest(QuestId quest, const Chronicle& chronicle) {
    const auto found = std::ranges::find(chronicle.quests, quest, &QuestProgress::quest);
    return found == chronicle.quests.end() ? std::nullopt : std::optional(found->stage);
}

void rememberFact(const std::string& fact, Chronicle& chronicle) {
    const auto place = std::ranges::lower_bound(chronicle.facts, fact);
    if (place == chronicle.facts.end() || *place != fact) {
        chronicle.facts.insert(place, fact);
    }
}

bool StoryFacts::holds(const StoryCondition& condition) const {
    const Chronicle& chronicle = career.chronicle;
    const auto partHolds = [this](const StoryCondition& part) { return holds(part); };
    switch (condition.test) {
        case StoryTest::All:
            return std::ranges::all_of(condition.parts, partHolds);
        case StoryTest::Any:
            return std::ranges::any_of(condition.parts, partHolds);
        case StoryTest::Not:
            return std::ranges::none_of(condition.parts, partHolds);
        case StoryTest::Fact:
            return std::ranges::binary_search(chronicle.facts, condition.fact);
        case StoryTest::Reached:
            return std::ranges::count(chronicle.areasSeen, condition.place.area) > 0;
        case StoryTest::Present:
            return story.areas.at(condition.place.area).id == area &&
                   world.isPresent(world.findNamed(condition.place.thing));
        case StoryTest::Carries:
            return hasInBag(condition.item) || (world.bags.at(hero).inHand &&
                                                world.bags.at(hero).inHand->kind == condition.item);
        case StoryTest::Begun:
            return stageOfQuest(condition.quest, chronicle).has_value();
        case StoryTest::Done:
            return stageOfQuest(condition.quest, chronicle) >= story[condition.quest].stages.size();
        case StoryTest::Gold:
            return career.possessions.gold >= condition.gold;
    }
    return false;
}

bool StoryFacts::isOnOffer(const TopicChoice& choice) const {
    const std::vector<KindId>& takes = choice.outcome.takes;
    return holds(choice.when) && career.possessions.gold >= -choice.outcome.gold &&
           std::ranges::all_of(takes, [&](KindId item) {
               return countInBag(item, *this) >= std::ranges::count(takes, item);
           });
}

std::size_t StoryFacts::stageDue(const Quest& quest, std::size_t stage) const {
    std::size_t due = stage;
    for (std::size_t index = stage; index < quest.stages.size(); ++index) {
        const QuestStage& each = quest.stages[index];
        if ((index == due || each.isMilestone) && holds(each.goal)) {
            due = index + 1;
        }
    }
    return due;
}

bool StoryFacts::hasInBag(KindId item) const {
    return countInBag(item, *this) > 0;
}

}  // namespace cinderpath
