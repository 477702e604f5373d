#include "io/data/read_script.h"

#include <algorithm>

#include <fmt/core.h>

#include "content/trigger_subjects.h"
#include "core/input_error.h"
#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

std::string_view nameOfVerb(Verb verb) {
    return verbNames.at(static_cast<std::size_t>(verb));
}

bool isEndlessVerb(Verb verb) {
    return verb == Verb::Repeat || verb == Verb::Patrol;
}

Verb readVerb(const JsonNode& action) {
    for (std::size_t verb = 0; verb < verbNames.size(); ++verb) {
        if (action.find(verbNames.at(verb))) {
            return static_cast<Verb>(verb);
        }
    }
    action.allowOnly(verbNames);
    action.fail(R"(this action is empty; try {"wait": 1})");
}

std::vector<Vec2> readPlace(const JsonNode& node, const NamedPlaces& places) {
    if (!node.isText()) {
        return {readPoint(node)};
    }
    if (const auto found = places.find(node.text()); found != places.end()) {
        return found->second;
    }

    std::vector<std::string_view> names;
    for (const auto& [name, points] : places) {
        names.emplace_back(name);
    }
    return places.find(std::string(node.oneOf("place", names)))->second;
}

std::vector<Vec2> readSpot(const JsonNode& node, const NamedPlaces& places) {
    std::vector<Vec2> points = readPlace(node, places);
    if (points.size() != 1) {
        node.fail("this is a path or a name that is shared, and only 'patrol' takes those");
    }
    return points;
}

std::vector<Vec2> readRound(const JsonNode& node, const NamedPlaces& places) {
    std::vector<Vec2> points;
    for (const JsonNode& stop : node.isText() ? std::vector{node} : node.elements()) {
        std::ranges::copy(readPlace(stop, places), std::back_inserter(points));
    }
    if (points.size() < 2) {
        node.fail(
            "a patrol has at least two points, and a line gives its own only if its class is "
            "'waypoint'; 'go_to' takes one");
    }
    return points;
}

std::string readActionText(const JsonNode& node) {
    if (node.text().empty()) {
        node.fail("this text is empty");
    }
    return node.text();
}

/// Long enough for a slow reader.
double secondsToRead(const std::string& text) {
    return 1.5 + 0.06 * static_cast<double>(text.size());
}

/// The key of the time that goes with it, if it has one.
std::string_view timeKeyOf(Verb verb) {
    if (verb == Verb::Patrol) {
        return "pause";
    }
    return verb == Verb::Say ? "seconds" : nameOfVerb(verb);
}

ScriptAction readAction(const JsonNode& node, const NamedPlaces& places) {
    const Verb verb = readVerb(node);
    for (const std::string_view other : verbNames) {
        if (other != nameOfVerb(verb) && node.find(other)) {
            node[other].fail(fmt::format("'{}' and '{}' are two actions; give each its own {{ }}",
                                         nameOfVerb(verb), other));
        }
    }
    std::vector keys{nameOfVerb(verb)};
    if (timeKeyOf(verb) != nameOfVerb(verb)) {
        keys.push_back(timeKeyOf(verb));
    }
    node.allowOnly(keys);

    const JsonNode value = node[nameOfVerb(verb)];
    const auto ticksOr = [&](double seconds) {
        return toTicks(node.numberOr(timeKeyOf(verb), seconds, 0, secondsLimit));
    };
    switch (verb) {
        case Verb::GoTo:
        case Verb::Face:
            return {.verb = verb, .points = readSpot(value, places)};
        case Verb::Patrol:
            return {.verb = verb, .points = readRound(value, places), .duration = ticksOr(0)};
        case Verb::Wait:
            return {.verb = verb, .duration = readTicks(value)};
        case Verb::Say:
            return {.verb = verb,
                    .text = readActionText(value),
                    .duration = ticksOr(secondsToRead(value.text()))};
        case Verb::Ambush:
            return {.verb = verb, .range = value.number(0.1, 1000)};
        case Verb::Repeat:
            if (!value.boolean()) {
                value.fail("only true is an action");
            }
            return {.verb = verb};
        default:
            return {.verb = verb, .text = readActionText(value)};
    }
}

JsonValue argumentOf(const ScriptAction& action) {
    switch (action.verb) {
        case Verb::GoTo:
        case Verb::Face:
            return toExactJson(action.points.front());
        case Verb::Patrol: {
            JsonValue::Array points(action.points.size());
            std::ranges::transform(action.points, points.begin(), toExactJson);
            return {std::move(points)};
        }
        case Verb::Wait:
            return toJson(toSeconds(action.duration));
        case Verb::Ambush:
            return {action.range};
        case Verb::Repeat:
            return {true};
        default:
            return {action.text};
    }
}

void checkIsAmong(const JsonNode& name, std::string_view what,
                  const std::vector<std::string_view>& known) {
    if (std::ranges::count(known, name.text()) == 0) {
        name.fail(describeUnknown(what, name.text(), known));
    }
}

void checkIsUsable(const JsonNode& name, const Level& level, const Catalog& catalog) {
    const auto thing = std::ranges::find(level.placements, name.text(), &Placement::name);
    if (thing == level.placements.end()) {
        return;
    }

    const Kind& kind = catalog[thing->kind];
    if (kind.prop || (!kind.pawn && kind.fixture == Fixture::None)) {
        name.fail(
            fmt::format("'{}' cannot be used as a door, lever, ladder or vehicle is", name.text()));
    }
}

/// A place, or a list of them. Tiled shows pixels, which are easily copied by mistake.
void checkIsOnMap(const JsonNode& places, const Box& bounds) {
    if (places.isText()) {
        return;
    }

    for (const JsonNode& place : places.element(0).readsAsNumber() && places.size() == 2
                                     ? std::vector{places}
                                     : places.elements()) {
        if (!place.isText() && !bounds.contains(readPoint(place))) {
            place.fail("this is off the map; a script's points are in tiles, not pixels");
        }
    }
}

}  // namespace

void appendAction(const JsonNode& action, const NamedPlaces& places, PawnScript& script) {
    if (!script.empty() && isEndlessVerb(script.back().verb)) {
        action.fail("nothing after 'repeat' or 'patrol' would ever be done");
    }

    ScriptAction read = readAction(action, places);
    if (script.empty() && read.verb == Verb::Repeat) {
        action.fail("there is nothing before this to repeat");
    }
    script.push_back(std::move(read));
}

PawnScript readScript(const JsonNode& node, const NamedPlaces& places) {
    PawnScript script;
    for (const JsonNode& action : node.elements()) {
        appendAction(action, places, script);
    }
    return script;
}

std::vector<std::string_view> tagsOf(const JsonNode& scripts) {
    std::vector<std::string_view> tags;
    for (const auto& [tag, script] : scripts.members()) {
        tags.push_back(tag);
    }
    return tags;
}

JsonNode scriptTagged(const JsonNode& tag, const JsonNode& scripts) {
    return scripts.members()[tag.choice("tag", tagsOf(scripts))].second;
}

JsonValue describeScript(const PawnScript& script) {
    JsonValue::Array actions;
    for (const ScriptAction& action : script) {
        JsonValue::Object members{{std::string(nameOfVerb(action.verb)), argumentOf(action)}};
        if (const std::string_view key = timeKeyOf(action.verb); key != nameOfVerb(action.verb)) {
            members.push_back({std::string(key), toJson(toSeconds(action.duration))});
        }
        actions.push_back({std::move(members)});
    }
    return {std::move(actions)};
}

void checkActionNames(const JsonNode& action, const Level& level, const Catalog& catalog) {
    const Verb verb = readVerb(action);
    if (verb == Verb::WaitFor) {
        checkSignalName(action[nameOfVerb(verb)], level, catalog);
    } else if (verb == Verb::Use || verb == Verb::Follow) {
        std::vector<std::string_view> things{heroId};
        std::ranges::transform(level.placements, std::back_inserter(things), &Placement::name);
        checkIsAmong(action[nameOfVerb(verb)], "name", things);
    }

    if (verb == Verb::Use) {
        checkIsUsable(action[nameOfVerb(verb)], level, catalog);
    } else if (verb == Verb::GoTo || verb == Verb::Patrol) {
        checkIsOnMap(action[nameOfVerb(verb)], level.terrain.bounds);
    }
}

void checkScriptNames(const JsonNode& script, const Level& level, const Catalog& catalog) {
    for (const JsonNode& action : script.elements()) {
        checkActionNames(action, level, catalog);
    }
}

std::vector<std::string_view> signalsOf(const Level& level, const Catalog& catalog) {
    std::vector<std::string_view> signals;
    signals.reserve(level.triggerAreas.size());
    for (const TriggerArea& trigger : level.triggerAreas) {
        signals.emplace_back(trigger.name);
    }

    for (const Placement& placement : level.placements) {
        if (catalog[placement.kind].fixture == Fixture::Lever) {
            signals.emplace_back(placement.name);
        }
        for (const ScriptAction& action : placement.script) {
            if (action.verb == Verb::Signal) {
                signals.emplace_back(action.text);
            }
        }
        std::ranges::copy(phaseSignalsOf(catalog[placement.kind]), std::back_inserter(signals));
    }
    std::ranges::transform(level.triggers, std::back_inserter(signals), &Trigger::name);

    std::ranges::sort(signals);
    signals.erase(std::ranges::unique(signals).begin(), signals.end());
    return signals;
}

std::string describeUnknownSignal(std::string_view name, std::span<const std::string_view> known) {
    return describeUnknown("trigger, lever or signal", name, known) +
           " (on a map, a trigger is an area with a name and the class 'trigger')";
}

void checkSignalName(const JsonNode& name, const Level& level, const Catalog& catalog) {
    const std::vector<std::string_view> signals = signalsOf(level, catalog);
    if (std::ranges::count(signals, name.text()) == 0) {
        name.fail(describeUnknownSignal(name.text(), signals));
    }
}

}  // namespace cinderpath
