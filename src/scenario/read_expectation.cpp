#include "scenario/read_expectation.h"

#include <algorithm>

#include "io/data/read_kind.h"
#include "io/json/json_forms.h"
#include "io/trace/vocabulary.h"
#include "scenario/read_stage.h"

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
    } else if (key == "amount") {
        value.number();
    } else if (key == "kind") {
        readKindId(value, scenario.catalog);
    } else if (key == "order") {
        value.choice("order", orderNames);
    } else if (key == "result") {
        value.choice("result", allowed.results);
    } else if (key == "reason") {
        value.choice("reason", std::span(reasonNames).subspan(1));
    }
}

Pattern readPattern(const JsonNode& node, const Scenario& scenario) {
    const Allowed allowed = allowedIn(node);
    node.allowOnly(allowed.keys);

    Pattern pattern{.within = node.numberOr("within", defaultWithin, 0, coordinateLimit),
                    .text = printJson(node.value())};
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

Expectation readExpectation(const JsonNode& node, const Scenario& scenario) {
    node.allowOnly({"eventually", "never", "sequence", "by"});

    Expectation expectation{.place = node.place()};
    if (const std::optional<JsonNode> by = node.find("by")) {
        expectation.by = readTicks(*by);
    }
    if (node.members().size() != (expectation.by ? 2 : 1)) {
        node.fail("an expectation has exactly one of 'eventually', 'never' and 'sequence'");
    }

    if (const std::optional<JsonNode> sequence = node.find("sequence")) {
        expectation.form = Expectation::Form::Sequence;
        for (const JsonNode& pattern : sequence->elements()) {
            expectation.patterns.push_back(readPattern(pattern, scenario));
        }
        if (expectation.patterns.empty()) {
            sequence->fail("this sequence is empty, so it expects nothing");
        }
        return expectation;
    }

    const bool isNever = node.find("never").has_value();
    expectation.form = isNever ? Expectation::Form::Never : Expectation::Form::Eventually;
    expectation.patterns.push_back(readPattern(node[isNever ? "never" : "eventually"], scenario));
    return expectation;
}

}  // namespace cinderpath
