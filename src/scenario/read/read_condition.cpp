#include "scenario/read/read_condition.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/json/json_forms.h"
#include "scenario/read/read_stage.h"

namespace cinderpath {
namespace {

constexpr std::int64_t amountLimit = 1'000'000'000'000;

/// Indexed by whether it is open.
constexpr std::array<std::string_view, 2> doorStateNames{"shut", "open"};

double readBound(const JsonNode& node, Numbers numbers) {
    return numbers == Numbers::Whole ? static_cast<double>(node.integer(0, amountLimit))
                                     : node.number(0, amountLimit);
}

Nearness readNearness(const JsonNode& condition, const Scenario& scenario) {
    const JsonNode near = condition["near"];
    const double within = condition["within"].number(0, coordinateLimit);
    if (!near.isText()) {
        return {readPoint(near), within};
    }

    readName(near, scenario);
    if (near.text() == condition["state_of"].text()) {
        near.fail("everything is near itself, so this says nothing");
    }
    return {near.text(), within};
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
        bag.push_back({std::string(id), readAmount(count, Numbers::Whole)});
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
    refuseUnless(kind.pawn.has_value(), "health", "is not a pawn, so it has no health");
    refuseUnless(kind.pawn && kind.pawn->mana, "mana", "has no mana");
    refuseUnless(kind.pawn && kind.pawn->bagSlots > 0, "bag", "has no bag");
    refuseUnless(kind.isDoor(), "door", "is not a door");
}

}  // namespace

Amount readAmount(const JsonNode& node, Numbers numbers) {
    if (!node.isObject()) {
        const double exact = readBound(node, numbers);
        return {exact, exact};
    }

    node.allowOnly({"at_least", "at_most"});
    Amount amount;
    if (const std::optional<JsonNode> least = node.find("at_least")) {
        amount.least = readBound(*least, numbers);
    }
    if (const std::optional<JsonNode> most = node.find("at_most")) {
        amount.most = readBound(*most, numbers);
    } else if (amount.least == 0) {
        node.fail("every amount fits this, so it says nothing");
    }

    if (amount.least > amount.most) {
        node.fail("no amount fits this: 'at_least' is more than 'at_most'");
    }
    return amount;
}

Condition readCondition(const JsonNode& node, const Scenario& scenario) {
    std::vector<std::string_view> keys{"state_of", "within"};
    keys.insert(keys.end(), conditionKeys.begin(), conditionKeys.end());
    node.allowOnly(keys);
    if (std::ranges::none_of(
            conditionKeys, [&node](std::string_view key) { return node.find(key).has_value(); })) {
        node.fail(
            "this condition says nothing: give it 'near', 'health', 'mana', 'bag', 'door' or "
            "'present'");
    }

    Condition condition{.entity = node["state_of"].text()};
    refuseWhatItLacks(node, readKindOfName(node["state_of"], scenario));

    if (node.find("near")) {
        condition.near = readNearness(node, scenario);
    } else if (node.find("within")) {
        node["within"].fail("'within' goes with 'near'");
    }
    if (const std::optional<JsonNode> health = node.find("health")) {
        condition.health = readAmount(*health, Numbers::Any);
    }
    if (const std::optional<JsonNode> mana = node.find("mana")) {
        condition.mana = readAmount(*mana, Numbers::Any);
    }
    if (const std::optional<JsonNode> bag = node.find("bag")) {
        condition.bag = readBag(*bag, scenario.catalog);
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
