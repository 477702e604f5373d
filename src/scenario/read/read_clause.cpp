#include "scenario/read/read_clause.h"

#include <algorithm>
#include <map>

#include "io/data/kinds/read_kind.h"
#include "io/json/json_forms.h"
#include "io/trace/vocabulary.h"
#include "scenario/read/read_career.h"
#include "scenario/read/read_condition.h"
#include "scenario/read/read_names.h"

namespace cinderpath {
namespace {

/// As near as a walker must come to a point, in tiles.
constexpr double defaultWithin = 0.05;

/// The form of the pattern's event, or with none named, all that any event may have.
struct Allowed {
    std::vector<std::string_view> keys{"tick", "event", "entity"};
    std::vector<std::string_view> events;
    std::vector<std::string_view> results;
};

Allowed allowedIn(const JsonNode& pattern) {
    std::span<const EventForm> forms = eventForms();
    if (const std::optional<JsonNode> event = pattern.find("event")) {
        std::vector<std::string_view> names(forms.size());
        std::ranges::transform(forms, names.begin(), &EventForm::name);
        forms = forms.subspan(event->choice("event", names), 1);
    }

    Allowed allowed;
    for (const EventForm& form : forms) {
        allowed.events.push_back(form.name);
        std::ranges::copy_if(
            form.fields, std::back_inserter(allowed.keys),
            [&](std::string_view key) { return std::ranges::count(allowed.keys, key) == 0; });
        allowed.results.insert(allowed.results.end(), form.results.begin(), form.results.end());
    }
    if (pattern.find("at")) {
        allowed.keys.emplace_back("within");
    }
    return allowed;
}

/// The words that a field may be, with what an error calls them. None for any other field.
struct FieldWords {
    std::string_view what;
    std::span<const std::string_view> words;
};

std::optional<FieldWords> wordsOfField(std::string_view key, const Allowed& allowed) {
    const std::map<std::string_view, FieldWords> byKey{
        {"event", {"event", allowed.events}},
        {"order", {"order", orderNames}},
        {"result", {"result", allowed.results}},
        {"cause", {"cause", detonationCauseNames}},
        {"type", {"damage type", damageTypeNames}},
        {"status", {"status", statusNames}},
        {"part", {"part", bodyPartNames}},
        {"rarity", {"rarity", rarityNames}},
        {"from", {"place", itemHolderNames}},
        {"to", {"place", itemHolderNames}},
        {"reason", {"reason", std::span(reasonNames).subspan(1)}}};
    const auto found = byKey.find(key);
    return found == byKey.end() ? std::nullopt : std::optional(found->second);
}

/// As a trace would write it, or it could never match.
JsonValue readField(std::string_view key, const JsonNode& value, const Allowed& allowed,
                    const Scenario& scenario) {
    if (const std::optional<FieldWords> field = wordsOfField(key, allowed)) {
        return {std::string(value.oneOf(field->what, field->words))};
    }
    if (key == "entity" || key == "target" || key == "source") {
        return {readSpelledName(value, scenario)};
    }
    if (key == "kind") {
        return {scenario.catalog[readKindId(value, scenario.catalog)].id};
    }
    if (key == "skill" || key == "quest") {
        return {key == "skill" ? readSkillId(value, scenario) : readQuestId(value, scenario)};
    }
    if (key == "level" || key == "rank" || key == "phase" || key == "stage" || key == "wave") {
        return {static_cast<double>(value.integer(0, std::numeric_limits<int>::max()))};
    }
    if (key == "tick") {
        return {static_cast<double>(value.integer(0, scenario.duration - 1))};
    }
    if (key == "at") {
        return toExactJson(readPoint(value));
    }
    if (key == "text") {
        return {value.text()};
    }
    if (key == "amount" || key == "radius" || key == "absorbed" || key == "within") {
        return {value.number()};
    }
    return value.value();
}

/// With its keys, names and numbers as a clean file has them, which turning and reports rely on.
JsonValue tidiedCondition(const JsonNode& node, const Scenario& scenario) {
    std::vector<std::string_view> keys = conditionKeys();
    keys.insert(keys.end(), {"state_of", "within"});

    JsonValue::Object members;
    for (const auto& [key, value] : node.members(keys)) {
        JsonValue& tidied = members.emplace_back(JsonMember{std::string(key), value.value()}).value;
        if (value.isArray()) {
            tidied = toExactJson(readPoint(value));
        } else if (key == "state_of" || key == "near") {
            tidied = {readSpelledName(value, scenario)};
        } else if (value.readsAsNumber()) {
            tidied = {value.number()};
        }
    }
    return {std::move(members), node.value().offset};
}

Clause readPattern(const JsonNode& node, const Scenario& scenario) {
    const Allowed allowed = allowedIn(node);
    node.allowOnly(allowed.keys);

    Pattern pattern{.within = node.numberOr("within", defaultWithin, 0, coordinateLimit)};
    JsonValue::Object written;
    for (const auto& [key, value] : node.members(allowed.keys)) {
        written.push_back({std::string(key), readField(key, value, allowed, scenario)});
        if (key != "within") {
            pattern.fields.push_back(written.back());
        }
    }

    if (pattern.fields.empty()) {
        node.fail("this pattern is empty, so it says nothing");
    }
    return {std::move(pattern), {std::move(written), node.value().offset}};
}

}  // namespace

Clause readClause(const JsonNode& node, const Scenario& scenario) {
    if (node.find("state_of")) {
        return {readCondition(node, scenario), tidiedCondition(node, scenario)};
    }

    for (const std::string_view key : conditionKeys()) {
        if (node.find(key) && !node.find("event")) {
            node.fail(R"(a condition names its entity with "state_of": NAME)");
        }
    }
    return readPattern(node, scenario);
}

std::vector<Clause> readSequence(const JsonNode& node, const Scenario& scenario) {
    std::vector<Clause> clauses;
    const std::vector<JsonNode> parts = node.elements();
    for (const JsonNode& part : parts) {
        clauses.push_back(readClause(part, scenario));
        clauses.back().place = parts.size() > 1 ? part.place() : "";
    }
    if (clauses.empty()) {
        node.fail("this sequence is empty, so it expects nothing");
    }
    return clauses;
}

std::vector<Clause> readAfter(const JsonNode& node, const Scenario& scenario) {
    return node.isArray() ? readSequence(node, scenario) : std::vector{readClause(node, scenario)};
}

}  // namespace cinderpath
