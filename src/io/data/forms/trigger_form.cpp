#include "io/data/forms/trigger_form.h"

#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/core.h>

#include "content/trigger_subjects.h"
#include "core/input_error.h"
#include "io/data/forms/outline_form.h"
#include "io/data/forms/passage_links.h"
#include "io/data/forms/placement_form.h"
#include "io/data/kinds/read_kind.h"
#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

/// What each cause can watch, in the order of `TriggerCause`.
constexpr std::array<std::string_view, 4> watchableSorts{
    "", "something that can be used, spoken to or picked up", "something that can be hit",
    "something that can die or break"};

/// A list, or one that stands for a list of itself.
std::vector<JsonNode> listUnder(std::string_view key, const JsonNode& node) {
    const std::optional<JsonNode> value = node.find(key);
    return value ? value->asList() : std::vector<JsonNode>{};
}

std::vector<std::string> namesUnder(std::string_view key, const JsonNode& node) {
    std::vector<std::string> names;
    for (const JsonNode& name : listUnder(key, node)) {
        if (std::ranges::count(names, name.text()) > 0) {
            name.fail("this is named twice");
        }
        names.push_back(name.text());
    }
    return names;
}

TriggerCause readCause(const JsonNode& node) {
    const std::optional<JsonNode> when = node.find("when");
    const auto cause =
        static_cast<TriggerCause>(when ? when->choice("cause", triggerCauseNames) : 0);
    const bool watches = !listUnder("watches", node).empty();
    if (cause == TriggerCause::Enter && watches) {
        node["watches"].fail("say 'when' they set it off: on 'interact', 'shoot' or 'all_dead'");
    }
    if (cause != TriggerCause::Enter && !watches) {
        node.fail("this trigger needs 'watches', the names of the things that set it off");
    }
    if (cause != TriggerCause::Enter && node.find("area")) {
        node["area"].fail("only a trigger that goes off on 'enter' has an area");
    }
    return cause;
}

void readTriggerTravel(const JsonNode& node, Trigger& trigger) {
    trigger.map = node.textOr("map", "");
    const std::optional<JsonNode> end = node.find("leads_to");
    if (end && end->isArray() && trigger.map.empty()) {
        trigger.arrival = readPoint(*end);
    } else if (end) {
        trigger.leadsTo = end->text();
    }
}

Trigger readTrigger(const std::string& name, const JsonNode& node, const Catalog& catalog) {
    node.allowOnly({"when", "area", "watches", "repeats", "opens", "spawns", "wakes", "says",
                    "gives", "treasure", "leads_to", "map"});

    Trigger trigger{.name = name,
                    .cause = readCause(node),
                    .watches = namesUnder("watches", node),
                    .repeats = node.booleanOr("repeats", false),
                    .opens = namesUnder("opens", node),
                    .spawns = namesUnder("spawns", node),
                    .wakes = namesUnder("wakes", node),
                    .says = node.textOr("says", ""),
                    .treasure = node.numberOr("treasure", 0, 0, treasureLimit)};
    for (const JsonNode& item : listUnder("gives", node)) {
        trigger.gives.push_back(readItemId(item, catalog));
    }
    readTriggerTravel(node, trigger);
    return trigger;
}

void checkLinks(const std::vector<JsonNode>& names, std::string_view sort,
                const std::function<bool(const Kind&)>& isOfSort, const Level& level,
                const Catalog& catalog) {
    for (const JsonNode& name : names) {
        const auto thing = std::ranges::find(level.placements, name.text(), &Placement::name);
        if (thing == level.placements.end()) {
            std::vector<std::string_view> known(level.placements.size());
            std::ranges::transform(level.placements, known.begin(), &Placement::name);
            name.fail(describeUnknown("name", name.text(), known));
        }
        if (!isOfSort(catalog[thing->kind])) {
            name.fail(fmt::format("'{}' is not {}", name.text(), sort));
        }
    }
}

void linkTrigger(const JsonNode& node, Trigger& trigger, const Level& level,
                 const Catalog& catalog) {
    checkLinks(
        listUnder("watches", node), watchableSorts.at(static_cast<std::size_t>(trigger.cause)),
        [&trigger](const Kind& kind) { return canBeWatched(kind, trigger.cause); }, level, catalog);
    checkLinks(listUnder("opens", node), "a door", &Kind::isDoor, level, catalog);
    checkLinks(listUnder("spawns", node), "a pawn, an item or a loose prop", canBeSpawned, level,
               catalog);
    checkLinks(listUnder("wakes", node), "a pawn", canBeWoken, level, catalog);
    if (std::ranges::count(trigger.spawns, heroId) > 0) {
        node["spawns"].fail("the hero cannot be held back");
    }

    if (trigger.map.empty() && !trigger.arrival && node.find("leads_to")) {
        try {
            // A scenario has no start for an empty name to stand for.
            trigger.arrival =
                trigger.leadsTo.empty()
                    ? readPoint(node["leads_to"])
                    : arrivalIn(level, std::exchange(trigger.leadsTo, ""), catalog, "");
        } catch (const InputError& error) {
            node["leads_to"].fail(error.cause());
        }
    }
}

void addNameList(std::string key, const std::vector<std::string>& names,
                 JsonValue::Object& members) {
    JsonValue::Array list;
    for (const std::string& name : names) {
        list.push_back({name});
    }
    if (!list.empty()) {
        members.push_back({std::move(key), {std::move(list)}});
    }
}

void addText(std::string key, const std::string& text, JsonValue::Object& members) {
    if (!text.empty()) {
        members.push_back({std::move(key), {text}});
    }
}

JsonValue::Array outlinesNamed(const std::string& name, const Level& level) {
    JsonValue::Array outlines;
    for (const TriggerArea& area : level.triggerAreas) {
        if (area.name == name) {
            outlines.push_back(describeOutline(area.outline));
        }
    }
    return outlines;
}

JsonValue describeTrigger(const Trigger& trigger, const Level& level, const Catalog& catalog) {
    JsonValue::Object members{{"when", wordFor(trigger.cause, triggerCauseNames)}};
    if (JsonValue::Array outlines = outlinesNamed(trigger.name, level);
        trigger.cause == TriggerCause::Enter && !outlines.empty()) {
        members.push_back({"area", {std::move(outlines)}});
    }
    addNameList("watches", trigger.watches, members);
    if (trigger.repeats) {
        members.push_back({"repeats", {true}});
    }

    std::vector<std::string> gifts(trigger.gives.size());
    std::ranges::transform(trigger.gives, gifts.begin(),
                           [&catalog](KindId item) { return catalog[item].id; });
    addNameList("opens", trigger.opens, members);
    addNameList("spawns", trigger.spawns, members);
    addNameList("wakes", trigger.wakes, members);
    addText("says", trigger.says, members);
    addNameList("gives", gifts, members);
    if (trigger.treasure > 0) {
        members.push_back({"treasure", {trigger.treasure}});
    }

    if (trigger.arrival) {
        members.push_back({"leads_to", toExactJson(*trigger.arrival)});
    } else if (!trigger.map.empty()) {
        addText("map", trigger.map, members);
        addText("leads_to", trigger.leadsTo, members);
    }
    return {std::move(members)};
}

}  // namespace

void readTriggers(const JsonNode& root, const Catalog& catalog, Level& level) {
    for (const auto& [key, node] : root.membersUnder("triggers")) {
        const std::string name(key);
        if (node.isObject()) {
            if (name.empty() || std::ranges::count(level.triggers, name, &Trigger::name) > 0) {
                node.fail("each trigger needs a name of its own");
            }
            level.triggers.push_back(readTrigger(name, node, catalog));
        }

        if (const std::optional<JsonNode> area = node.isObject() ? node.find("area") : node) {
            for (Polygon& outline : readOutlines(*area)) {
                level.triggerAreas.push_back({name, std::move(outline)});
            }
        }
    }
}

void linkTriggers(const JsonNode& root, const Catalog& catalog, Level& level) {
    for (const auto& [name, node] : root.membersUnder("triggers")) {
        if (node.isObject()) {
            linkTrigger(node, *std::ranges::find(level.triggers, name, &Trigger::name), level,
                        catalog);
        }
    }
}

void describeTriggers(const Level& level, const Catalog& catalog, JsonValue::Object& members) {
    JsonValue::Object triggers;
    for (const Trigger& trigger : level.triggers) {
        triggers.push_back({trigger.name, describeTrigger(trigger, level, catalog)});
    }
    for (const TriggerArea& area : level.triggerAreas) {
        if (std::ranges::count(triggers, area.name, &JsonMember::key) == 0) {
            triggers.push_back({area.name, {outlinesNamed(area.name, level)}});
        }
    }

    if (!triggers.empty()) {
        members.push_back({"triggers", {std::move(triggers)}});
    }
}

}  // namespace cinderpath
