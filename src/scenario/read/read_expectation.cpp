#include "scenario/read/read_expectation.h"

#include <algorithm>

#include <fmt/core.h>

#include "content/trigger_subjects.h"
#include "io/json/json_forms.h"
#include "io/plain_text.h"
#include "scenario/read/read_clause.h"
#include "scenario/read/read_condition.h"
#include "scenario/read/read_names.h"

namespace cinderpath {
namespace {

constexpr std::array<std::string_view, 6> formKeys{"eventually", "never", "sequence",
                                                   "always",     "holds", "count"};

constexpr std::array<std::string_view, 8> eventsOfActors{
    "unlocked", "given", "arrived", "path_changed", "picked_up", "interacted", "used", "fired"};

std::string_view formKeyOf(const JsonNode& node) {
    std::vector<std::string_view> keys(formKeys.begin(), formKeys.end());
    keys.insert(keys.end(), {"by", "from", "after", "time", "is"});
    node.allowOnly(keys);

    const auto isGiven = [&node](std::string_view key) { return node.find(key).has_value(); };
    if (std::ranges::count_if(formKeys, isGiven) != 1) {
        node.fail(
            "an expectation has exactly one of 'eventually', 'never', 'sequence', 'always', "
            "'holds' and 'count'");
    }
    return *std::ranges::find_if(formKeys, isGiven);
}

/// The scenario's own `seconds` means its last tick.
Ticks readTickOfRun(const JsonNode& node, const Scenario& scenario) {
    const Ticks tick = readTicks(node);
    if (tick > scenario.duration) {
        node.fail("the scenario is over by then, so this could not be checked");
    }
    return std::min(tick, scenario.duration - 1);
}

/// A deadline after the end only makes `eventually` stricter, and the format has always let
/// `never` have one.
Ticks readDeadline(const JsonNode& node, std::string_view form, Scenario& scenario) {
    if (form == "always" || form == "count") {
        return readTickOfRun(node, scenario);
    }

    if (form == "never" && readTicks(node) > scenario.duration) {
        scenario.warnings.push_back(
            fmt::format("{}: {}: the scenario is over by then, so this is checked only to its end",
                        scenario.file, node.place()));
    }
    return std::min(readTicks(node), scenario.duration - 1);
}

void readTimes(const JsonNode& node, std::string_view form, Scenario& scenario,
               Expectation& expectation) {
    if (form == "holds") {
        node.allowOnly({form, "time"});
        expectation.from = expectation.by = readTickOfRun(node["time"], scenario);
        return;
    }

    std::vector<std::string_view> keys{form, "from", "by", "after"};
    if (form == "count") {
        keys.emplace_back("is");
    }
    node.allowOnly(keys);

    const std::optional<JsonNode> by = node.find("by");
    expectation.by = by ? readDeadline(*by, form, scenario) : scenario.duration - 1;
    if (const std::optional<JsonNode> from = node.find("from")) {
        expectation.from = readTickOfRun(*from, scenario);
        if (expectation.from > expectation.by) {
            from->fail("this is later than 'by', so nothing would be checked");
        }
    }
    if (const std::optional<JsonNode> after = node.find("after")) {
        expectation.after = readAfter(*after, scenario);
    }
}

void refuseTickOutsideTimes(const JsonNode& clause, const Expectation& expectation) {
    if (const std::optional<JsonNode> tick = clause.find("tick")) {
        const Ticks wanted = std::llround(tick->number());
        if (wanted < expectation.from || wanted > expectation.by) {
            tick->fail("this tick is outside 'from' and 'by', so nothing could match");
        }
    }
}

/// Another map's triggers might spawn anything.
bool hasSpawns(const Scenario& scenario) {
    return scenario.shelf || std::ranges::any_of(scenario.level.triggers, [](const Trigger& each) {
               return !each.spawns.empty();
           });
}

/// It is easy to swap who acts and what is acted on, and then a pattern is never met.
void warnOfWrongRoles(const JsonNode& pattern, Scenario& scenario) {
    const std::string event = lowerCase(pattern.textOr("event", ""));
    const auto need = [&](std::string_view key, std::string_view sort, auto isOfSort) {
        const std::optional<JsonNode> name = pattern.find(key);
        if (name && !isOfSort(readKindOfName(*name, scenario))) {
            scenario.warnings.push_back(
                fmt::format("{}: {}: the {} of '{}' is always {}, so this matches nothing",
                            scenario.file, name->place(), key, event, sort));
        }
    };
    const auto isItem = [](const Kind& kind) { return kind.item.has_value(); };

    if (event == "opened" || event == "shut") {
        need("entity", "a door", [](const Kind& kind) { return kind.isDoor(); });
    } else if (event == "spawned" || event == "appeared") {
        need("entity", "an item, or what a trigger spawns", [&](const Kind& kind) {
            return isItem(kind) || (canBeSpawned(kind) && hasSpawns(scenario));
        });
    } else if (std::ranges::count(eventsOfActors, event) > 0) {
        need("entity", "a pawn", [](const Kind& kind) { return kind.pawn.has_value(); });
    }
    if (event == "picked_up") {
        need("target", "an item", isItem);
    }
}

}  // namespace

Expectation readExpectation(const JsonNode& node, Scenario& scenario) {
    const std::string_view form = formKeyOf(node);
    const JsonNode subject = node[form];

    Expectation expectation{.place = node.place()};
    readTimes(node, form, scenario, expectation);
    if (form == "sequence") {
        expectation.clauses = readSequence(subject, scenario);
        return expectation;
    }

    const Clause& clause = expectation.clauses.emplace_back(readClause(subject, scenario));
    warnOfWrongRoles(subject, scenario);
    if (form == "never") {
        expectation.form = Expectation::Form::Never;
        refuseTickOutsideTimes(subject, expectation);
    } else if (form == "count") {
        if (clause.isCondition()) {
            subject.fail("only events can be counted, and this is a condition");
        }
        expectation.form = Expectation::Form::Count;
        expectation.count = readAmount(node["is"], Numbers::Whole);
        refuseTickOutsideTimes(subject, expectation);
    } else if (form != "eventually") {
        if (!clause.isCondition()) {
            subject.fail(fmt::format(
                R"('{}' takes a condition, which has "state_of", and this is an event)", form));
        }
        expectation.form = Expectation::Form::Always;
    }
    return expectation;
}

}  // namespace cinderpath
