#include "scenario/read/read_condition.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/data/forms/placement_form.h"
#include "io/json/json_forms.h"
#include "scenario/judge/pawn_readings.h"
#include "scenario/read/read_career.h"
#include "scenario/read/read_names.h"

namespace cinderpath {
namespace {

constexpr std::int64_t amountLimit = 1'000'000'000'000;

/// Indexed by whether it is open.
constexpr std::array<std::string_view, 2> doorStateNames{"shut", "open"};

double readBound(const JsonNode& node, Numbers numbers, double lowest) {
    return numbers == Numbers::Whole ? static_cast<double>(node.integer(0, amountLimit))
                                     : node.number(lowest, amountLimit);
}

Nearness readNearness(const JsonNode& condition, const Scenario& scenario) {
    const JsonNode near = condition["near"];
    const double within = condition["within"].number(0, coordinateLimit);
    if (!near.isText()) {
        return {readPoint(near), within};
    }

    const std::string name = readSpelledName(near, scenario);
    if (name == readSpelledName(condition["state_of"], scenario)) {
        near.fail("everything is near itself, so this says nothing");
    }
    return {name, within};
}

std::vector<ItemCount> readBag(const JsonNode& node, const Catalog& catalog) {
    std::vector<ItemCount> bag;
    for (const auto& [id, count] : node.members()) {
        const std::optional<KindId> kind = catalog.findKind(id);
        if (!kind) {
            count.fail(describeUnknown("kind", id, catalog.kindIds()));
        }
        if (!catalog[*kind].item) {
            count.fail(fmt::format("'{}' is not an item, so no bag could hold it", id));
        }
        bag.push_back({catalog[*kind].id, readAmount(count, Numbers::Whole)});
    }

    if (bag.empty()) {
        node.fail(R"(this names no item, so it says nothing; for none of a kind, write "KIND": 0)");
    }
    return bag;
}

void refuseWhatItLacks(const JsonNode& node, const Kind& kind) {
    const auto refuseUnless = [&node](bool hasIt, std::string_view key, std::string_view lack) {
        if (const std::optional<JsonNode> value = node.find(key); value && !hasIt) {
            value->fail(fmt::format("'{}' {}", node["state_of"].text(), lack));
        }
    };
    for (const GaugeForm& gauge : gaugeForms()) {
        refuseUnless(kind.pawn.has_value(), gauge.key,
                     fmt::format("is not a pawn, so it has no {}", gauge.key));
        refuseUnless(kind.pawn && gauge.isOf(*kind.pawn), gauge.key, gauge.lack);
    }
    for (const TraitForm& trait : traitForms()) {
        refuseUnless(kind.pawn.has_value(), trait.key, "is not a pawn");
    }
    const bool hasMind = kind.pawn && kind.pawn->mind;
    refuseUnless(hasMind, "wariness", "has no mind, so it is always calm");
    refuseUnless(hasMind, "in_stasis", "has no mind, so it is never in stasis");
    refuseUnless(kind.pawn.has_value(), "facing", "is not a pawn");
    refuseUnless(kind.pawn && kind.pawn->bagSlots > 0, "bag", "has no bag");
    refuseUnless(kind.isDoor(), "door", "is not a door");
}

Amount readGauge(const JsonNode& node, const GaugeForm& gauge) {
    const Amount amount = readAmount(node, Numbers::Any, gauge.lowest);
    if (amount.least > gauge.highest) {
        node.fail(fmt::format("no amount fits this: '{}' is at most {}", gauge.key, gauge.highest));
    }
    if (amount.least == gauge.lowest && amount.most >= gauge.highest) {
        node.fail("every amount fits this, so it says nothing");
    }
    return amount;
}

void readPawnParts(const JsonNode& node, Condition& condition) {
    if (const std::optional<JsonNode> facing = node.find("facing")) {
        condition.facing = readFacing(*facing);
    }
    for (const GaugeForm& gauge : gaugeForms()) {
        if (const std::optional<JsonNode> value = node.find(gauge.key)) {
            condition.gauges.push_back({&gauge, readGauge(*value, gauge)});
        }
    }

    for (const TraitForm& trait : traitForms()) {
        if (const std::optional<JsonNode> value = node.find(trait.key)) {
            condition.traits.push_back(
                {&trait, trait.words.empty()
                             ? JsonValue{value->boolean()}
                             : wordFor(value->choice(trait.key, trait.words), trait.words)});
        }
    }
}

}  // namespace

std::vector<std::string_view> conditionKeys() {
    std::vector<std::string_view> keys{"near", "facing", "bag", "gold", "door", "present"};
    std::ranges::transform(gaugeForms(), std::back_inserter(keys), &GaugeForm::key);
    std::ranges::transform(traitForms(), std::back_inserter(keys), &TraitForm::key);
    return keys;
}

Amount readAmount(const JsonNode& node, Numbers numbers, double lowest) {
    if (!node.isObject()) {
        const double exact = readBound(node, numbers, lowest);
        return {exact, exact};
    }

    node.allowOnly({"at_least", "at_most"});
    Amount amount{.least = lowest};
    if (const std::optional<JsonNode> least = node.find("at_least")) {
        amount.least = readBound(*least, numbers, lowest);
    }
    if (const std::optional<JsonNode> most = node.find("at_most")) {
        amount.most = readBound(*most, numbers, lowest);
    } else if (amount.least == lowest) {
        node.fail("every amount fits this, so it says nothing");
    }

    if (amount.least > amount.most) {
        node.fail("no amount fits this: 'at_least' is more than 'at_most'");
    }
    return amount;
}

Condition readCondition(const JsonNode& node, const Scenario& scenario) {
    const std::vector<std::string_view> parts = conditionKeys();
    std::vector<std::string_view> keys{"state_of", "within"};
    keys.insert(keys.end(), parts.begin(), parts.end());
    node.allowOnly(keys);
    if (std::ranges::none_of(
            parts, [&node](std::string_view key) { return node.find(key).has_value(); })) {
        node.fail(
            "this condition says nothing: give it 'near', 'health', 'mana', 'bag', 'door' or "
            "'present', or another state");
    }

    Condition condition{.entity = readSpelledName(node["state_of"], scenario)};
    refuseWhatItLacks(node, readKindOfName(node["state_of"], scenario));

    if (node.find("near")) {
        condition.near = readNearness(node, scenario);
    } else if (node.find("within")) {
        node["within"].fail("'within' goes with 'near'");
    }
    readPawnParts(node, condition);
    if (const std::optional<JsonNode> bag = node.find("bag")) {
        condition.bag = readBag(*bag, scenario.catalog);
    }
    if (const std::optional<JsonNode> gold = node.find("gold")) {
        campaignFor(*gold, scenario);
        if (condition.entity != heroId) {
            gold->fail("only the hero has a purse");
        }
        condition.gold = readAmount(*gold, Numbers::Whole);
    }
    if (const std::optional<JsonNode> door = node.find("door")) {
        condition.isOpen = door->choice("state of a door", doorStateNames) == 1;
    }
    if (const std::optional<JsonNode> present = node.find("present")) {
        condition.isPresent = present->boolean();
    }
    return condition;
}

}  // namespace cinderpath
