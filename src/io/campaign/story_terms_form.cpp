#include "io/campaign/story_terms_form.h"

#include <algorithm>

#include "core/input_error.h"
#include "io/campaign/id_form.h"
#include "io/data/forms/placement_form.h"
#include "io/data/kinds/read_kind.h"

namespace cinderpath {
namespace {

constexpr int termLimit = 1'000'000;

constexpr auto testKeys = std::to_array<std::string_view>(
    {"signalled", "opened", "slain", "taken", "met", "any", "not", "flag", "reached", "present",
     "carries", "begun", "done", "gold"});

/// Under a key that may hold a list, or one that stands for a list of itself.
template <typename Read>
auto readEach(const JsonNode& node, std::string_view key, Read read) {
    std::vector<std::invoke_result_t<Read, const JsonNode&>> values;
    if (const std::optional<JsonNode> list = node.find(key)) {
        std::ranges::transform(list->asList(), std::back_inserter(values), read);
    }
    return values;
}

}  // namespace

QuestMark StoryTermsReader::mark(const JsonNode& node) const {
    const std::string& text = node.text();
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos || slash + 1 == text.size()) {
        node.fail("expected an area and a name in its map, such as 'road/sword'");
    }

    const std::string id = text.substr(0, slash);
    const auto area = std::ranges::find(story.areas, id, &StoryArea::id);
    if (area == story.areas.end()) {
        std::vector<std::string_view> known(story.areas.size());
        std::ranges::transform(story.areas, known.begin(), &StoryArea::id);
        node.fail(describeUnknown("area", id, known));
    }
    return {static_cast<std::size_t>(area - story.areas.begin()), text.substr(slash + 1)};
}

StoryCondition StoryTermsReader::condition(const std::optional<JsonNode>& node) const {
    StoryCondition all;
    if (node && node->isArray()) {
        for (const JsonNode& part : node->elements()) {
            all.parts.push_back(condition(part));
        }
    } else if (node) {
        node->allowOnly(testKeys);
        for (const auto& [key, value] : node->members(testKeys)) {
            all.parts.push_back(test(key, value));
        }
    }
    return all;
}

StoryCondition StoryTermsReader::test(std::string_view key, const JsonNode& value) const {
    if (const auto* sort = std::ranges::find(deedSortNames, key); sort != deedSortNames.end()) {
        const QuestMark place = mark(value);
        story.deeds.push_back(factOf(static_cast<DeedSort>(sort - deedSortNames.begin()),
                                     story.areas[place.area].id, place.thing));
        return {.test = StoryTest::Fact, .fact = story.deeds.back(), .place = place};
    }

    if (key == "any") {
        if (value.size() == 0) {
            value.fail("with nothing in the list, this never holds");
        }
        return {.test = StoryTest::Any, .parts = condition(value).parts};
    }
    if (key == "not") {
        return {.test = StoryTest::Not, .parts = {condition(value)}};
    }
    if (key == "flag") {
        return {.test = StoryTest::Fact, .fact = flag(value)};
    }
    if (key == "reached") {
        return {.test = StoryTest::Reached,
                .place = {.area = readIndexOfId(value, "area", story.areas)}};
    }
    if (key == "present") {
        return {.test = StoryTest::Present, .place = mark(value)};
    }
    if (key == "carries") {
        return {.test = StoryTest::Carries, .item = readItemId(value, catalog)};
    }
    if (key == "gold") {
        return {.test = StoryTest::Gold, .gold = static_cast<int>(value.integer(1, termLimit))};
    }
    return {.test = key == "begun" ? StoryTest::Begun : StoryTest::Done, .quest = quest(value)};
}

StoryOutcome StoryTermsReader::outcome(const std::optional<JsonNode>& node) const {
    if (!node) {
        return {};
    }

    node->allowOnly({"set", "begin", "finish", "take", "give", "gold", "experience", "treasure",
                     "heal", "end_act"});
    const auto readFlag = [this](const JsonNode& id) { return flag(id); };
    const auto readQuest = [this](const JsonNode& id) { return quest(id); };
    const auto readItem = [this](const JsonNode& id) { return readItemId(id, catalog); };
    return {.flags = readEach(*node, "set", readFlag),
            .begins = readEach(*node, "begin", readQuest),
            .finishes = readEach(*node, "finish", readQuest),
            .takes = readEach(*node, "take", readItem),
            .gives = readEach(*node, "give", readItem),
            .gold = node->integerOr("gold", 0, -termLimit, termLimit),
            .experience = node->integerOr("experience", 0, 0, termLimit),
            .treasure = node->numberOr("treasure", 0, 0, treasureLimit),
            .heals = node->booleanOr("heal", false),
            .endsAct = node->booleanOr("end_act", false)};
}

std::string StoryTermsReader::flag(const JsonNode& node) const {
    const std::vector<std::string_view> known(flags.begin(), flags.end());
    return std::string(node.oneOf("flag", known));
}

QuestId StoryTermsReader::quest(const JsonNode& node) const {
    return static_cast<QuestId>(readIndexOfId(node, "quest", story.quests));
}

const std::string& readStoryLine(const JsonNode& node) {
    if (node.text().empty()) {
        node.fail("this line is empty");
    }
    return node.text();
}

}  // namespace cinderpath
