#include "scenario/read/read_clause.h"

#include <algorithm>

#include "io/data/read_kind.h"
#include "io/json/json_forms.h"
#include "io/trace/vocabulary.h"
#include "scenario/read/read_condition.h"
#include "scenario/read/read_stage.h"

namespace cinderpath {
namespace {

/// As near as a walker must come to a point, in tiles.
constexpr double defaultWithin = 0.05;

/// The form of the pattern's event, or with none named, all that any event may have.
struct Allowed {
    std::vector<std::string_view> keys{"tick", "event", "entity"};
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

void checkField(std::string_view key, const JsonNode& value, const Allowed& allowed,
                const Scenario& scenario) {
    if (key == "entity" || key == "target" || key == "source") {
        readName(value, scenario);
    } else if (key == "tick") {
        value.integer(0, scenario.duration - 1);
    } else if (key == "at") {
        readPoint(value);
    } else if (key == "amount" || key == "radius" || key == "absorbed") {
        value.number();
    } else if (key == "kind") {
        readKindId(value, scenario.catalog);
    } else if (key == "order") {
        value.choice("order", orderNames);
    } else if (key == "result") {
        value.choice("result", allowed.results);
    } else if (key == "cause") {
        value.choice("cause", detonationCauseNames);
    } else if (key == "type") {
        value.choice("damage type", damageTypeNames);
    } else if (key == "status") {
        value.choice("status", statusNames);
    } else if (key == "part") {
        value.choice("part", bodyPartNames);
    } else if (key == "text") {
        value.text();
    } else if (key == "reason") {
        value.choice("reason", std::span(reasonNames).subspan(1));
    }
}

Pattern readPattern(const JsonNode& node, const Scenario& scenario) {
    const Allowed allowed = allowedIn(node);
    node.allowOnly(allowed.keys);

    Pattern pattern{.within = node.numberOr("within", defaultWithin, 0, coordinateLimit)};
    for (const auto& [key, value] : node.members()) {
        checkField(key, value, allowed, scenario);
        if (key != "within") {
            pattern.fields.push_back({std::string(key), value.value()});
        }
    }

    if (pattern.fields.empty()) {
        node.fail("this pattern is empty, so it says nothing");
    }
    return pattern;
}

}  // namespace

Clause readClause(const JsonNode& node, const Scenario& scenario) {
    if (node.find("state_of")) {
        return {readCondition(node, scenario), node.value()};
    }

    for (const std::string_view key : conditionKeys()) {
        if (node.find(key) && !node.find("event")) {
            node.fail(R"(a condition names its entity with "state_of": NAME)");
        }
    }
    return {readPattern(node, scenario), node.value()};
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
