#include "autoplay/read_walkthrough.h"

#include <algorithm>
#include <numbers>

#include "content/campaign/campaign.h"
#include "core/input_error.h"
#include "core/spelling.h"
#include "io/campaign/stats_form.h"
#include "io/json/json_forms.h"
#include "io/overlay/merged_file.h"

namespace cinderpath {
namespace {

/// The first two go with any verb.
constexpr auto stepKeys = std::to_array<std::string_view>(
    {"do", "line", "thing", "item", "points", "stance", "replies", "until"});

/// Each is a list of keys, with spaces between.
struct VerbForm {
    std::string_view needs;
    std::string_view takes;
};

/// In the order of `RouteVerb`.
constexpr std::array<VerbForm, routeVerbNames.size()> verbForms{{{"points", ""},
                                                                 {"points stance", ""},
                                                                 {"item", ""},
                                                                 {"thing", "until"},
                                                                 {"thing", "replies"},
                                                                 {"thing item", "points until"},
                                                                 {"points until", ""},
                                                                 {"thing item points until", ""},
                                                                 {"item points until", ""},
                                                                 {"thing", "points until"}}};

template <typename Definition>
std::vector<std::string_view> idsOf(const std::vector<Definition>& definitions) {
    std::vector<std::string_view> ids;
    ids.reserve(definitions.size());
    for (const Definition& definition : definitions) {
        ids.emplace_back(definition.id);
    }
    return ids;
}

template <typename Read>
auto readEach(const JsonNode& node, std::string_view key, Read read) {
    std::vector<std::invoke_result_t<Read, const JsonNode&>> values;
    if (const std::optional<JsonNode> list = node.find(key)) {
        values.reserve(list->size());
        for (const JsonNode& element : list->elements()) {
            values.push_back(read(element));
        }
    }
    return values;
}

template <typename Read>
auto readSome(const JsonNode& node, std::string_view key, Read read) {
    if (node[key].size() == 0) {
        node[key].fail("expected at least one");
    }
    return readEach(node, key, read);
}

void checkKeysOf(const JsonNode& step, RouteVerb verb) {
    const auto [needs, takes] = verbForms.at(static_cast<std::size_t>(verb));
    const std::string word(routeVerbNames.at(static_cast<std::size_t>(verb)));
    for (const std::string_view key : std::span(stepKeys).subspan(2)) {
        const bool isNeeded = needs.find(key) != std::string_view::npos;
        const std::optional<JsonNode> given = step.find(key);
        if (isNeeded && !given) {
            step.fail("'" + word + "' needs '" + std::string(key) + "'");
        }
        if (given && !isNeeded && takes.find(key) == std::string_view::npos) {
            given->fail("'" + word + "' makes no use of '" + std::string(key) + "'");
        }
    }
}

KindId readItem(const JsonNode& node, RouteVerb verb, const Catalog& catalog) {
    const std::optional<KindId> kind = catalog.findKind(node.text());
    if (!kind) {
        node.fail(describeUnknown("item", node.text(), catalog.kindIds()));
    }
    if (!catalog[*kind].item) {
        node.fail("'" + node.text() + "' is not an item");
    }
    if (verb != RouteVerb::Take && !catalog[*kind].item->weapon) {
        node.fail("'" + node.text() + "' is not a weapon");
    }
    return *kind;
}

RouteStep readStep(const JsonNode& node, const Catalog& catalog) {
    node.allowOnly(stepKeys);
    RouteStep step{
        .verb = static_cast<RouteVerb>(node["do"].choice("verb", routeVerbNames)),
        .thing = node.textOr("thing", ""),
        .replies = readEach(node, "replies", [](const JsonNode& reply) { return reply.text(); }),
        .until = node.textOr("until", ""),
        .place = node.place()};

    if (const std::optional<JsonNode> line = node.find("line")) {
        step.line = line->choice("line", idsOf(catalog.campaign->growth.lines));
    }
    if (node.find("points")) {
        step.points = readSome(node, "points", readPoint);
    }
    if (const std::optional<JsonNode> stance = node.find("stance")) {
        step.stance = static_cast<Stance>(stance->choice("stance", stanceNames));
    }
    if (const std::optional<JsonNode> item = node.find("item")) {
        step.item = readItem(*item, step.verb, catalog);
    }

    checkKeysOf(node, step.verb);
    if (step.verb == RouteVerb::Guide && step.points.size() < 2) {
        node["points"].fail("'guide' needs a place to stand, and then at least one to steer for");
    }
    return step;
}

PitCrossing readCrossing(const JsonNode& node) {
    node.allowOnly({"from", "toward", "lands", "kick"});
    const std::optional<JsonNode> kick = node.find("kick");
    return {.from = readPoint(node["from"]),
            .toward = readPoint(node["toward"]),
            .lands = readPoint(node["lands"]),
            .kick = kick ? std::optional(readTicks(*kick)) : std::nullopt};
}

RouteLeg readLeg(const JsonNode& node, const Catalog& catalog) {
    node.allowOnly({"area", "steps", "crossings", "waystone"});
    return {.area = node["area"].choice("area", idsOf(catalog.campaign->story.areas)),
            .steps = readEach(node, "steps",
                              [&catalog](const JsonNode& step) { return readStep(step, catalog); }),
            .crossings = readEach(node, "crossings", readCrossing),
            .waystone = node.textOr("waystone", ""),
            .place = node.place()};
}

Stat readAttribute(const JsonNode& node) {
    return static_cast<Stat>(node.choice("attribute", std::span(statNames).first(attributeCount)));
}

LinePlan readLine(const JsonNode& node, const Stats& wantedByAll, const Catalog& catalog) {
    node.allowOnly({"attributes", "weapons", "wants"});
    const auto readWeaponId = [&catalog](const JsonNode& id) {
        const std::optional<WeaponId> weapon = catalog.findWeapon(id.text());
        if (!weapon) {
            id.fail(describeUnknown("weapon", id.text(), catalog.weaponIds()));
        }
        return *weapon;
    };

    LinePlan plan{.attributes = readSome(node, "attributes", readAttribute),
                  .weapons = readSome(node, "weapons", readWeaponId),
                  .wants = readStatsOrNone(node, "wants")};
    plan.wants.add(wantedByAll);
    return plan;
}

std::vector<LinePlan> readLines(const JsonNode& node, const Stats& wantedByAll,
                                const Catalog& catalog) {
    const std::vector<std::string_view> ids = idsOf(catalog.campaign->growth.lines);
    for (const auto& [id, plan] : node.members(ids)) {
        if (std::ranges::count(ids, id) == 0) {
            plan.fail(describeUnknown("line", id, ids));
        }
    }

    std::vector<LinePlan> plans;
    plans.reserve(ids.size());
    for (const std::string_view id : ids) {
        if (!node.find(id)) {
            node.fail("there is no plan for the line '" + std::string(id) + "'");
        }
        plans.push_back(readLine(node[id], wantedByAll, catalog));
    }
    return plans;
}

BotManner readManner(const JsonNode& node) {
    node.allowOnly({"reaction", "lapses", "aim_error", "drinks_below", "deaths", "patience"});
    return {.reaction = readTicks(node["reaction"]),
            .lapses = node["lapses"].number(0, 1),
            .aimError = node["aim_error"].number(0, 90) * std::numbers::pi / 180,
            .drinksBelow = node["drinks_below"].number(0, 1),
            .deaths = static_cast<int>(node["deaths"].integer(1, 1000)),
            .patience = readTicks(node["patience"])};
}

}  // namespace

Walkthrough readWalkthrough(const JsonNode& root, const Catalog& catalog) {
    root.allowOnly({"manner", "wants", "lines", "legs"});
    Walkthrough walkthrough{.file = root.file().string(), .manner = readManner(root["manner"])};

    walkthrough.lines = readLines(root["lines"], readStatsOrNone(root, "wants"), catalog);
    walkthrough.legs =
        readSome(root, "legs", [&catalog](const JsonNode& leg) { return readLeg(leg, catalog); });
    if (walkthrough.legs.front().area != 0) {
        root["legs"].element(0)["area"].fail("a new game begins in '" +
                                             catalog.campaign->story.areas.front().id + "'");
    }
    return walkthrough;
}

Walkthrough loadWalkthrough(const std::filesystem::path& folder, Overlays overlays,
                            const Catalog& catalog) {
    std::filesystem::path file = folder / "walkthrough.json";
    for (const std::filesystem::path& overlay : overlays) {
        file = findFileInOverlay(overlay, "campaign/walkthrough.json").value_or(file);
    }
    return readWalkthrough(JsonDocument(file).root(), catalog);
}

void checkNames(const RouteLeg& leg, const Level& level, const std::string& file) {
    std::vector<std::string_view> names;
    names.reserve(level.placements.size() + level.triggers.size());
    for (const Placement& placement : level.placements) {
        names.emplace_back(placement.name);
    }

    const auto require = [&](const std::string& name, const std::string& place) {
        const RouteStep pattern{.thing = name};
        const auto isIt = [&pattern](std::string_view known) { return pattern.names(known); };
        if (!name.empty() && std::ranges::none_of(names, isIt)) {
            const std::string nearest(nearestName(name, names));
            throw InputError(file, place,
                             "the area's map has nothing called '" + name + "'" +
                                 (nearest.empty() ? "" : "; did you mean '" + nearest + "'?"));
        }
    };

    require(leg.waystone, leg.place);
    for (const RouteStep& step : leg.steps) {
        require(step.thing, step.place);
    }

    for (const Trigger& trigger : level.triggers) {
        names.emplace_back(trigger.name);
    }
    for (const RouteStep& step : leg.steps) {
        require(step.until, step.place);
    }
}

}  // namespace cinderpath
