#include "io/recording/decision_form.h"

#include <algorithm>

#include <fmt/core.h>

#include "content/campaign/campaign.h"
#include "core/input_error.h"
#include "io/campaign/id_form.h"
#include "io/json/json_forms.h"
#include "io/whole_number.h"
#include "world/might.h"

namespace cinderpath {
namespace {

/// More than there are of any slot, choice, skill or area.
constexpr std::int64_t ordinalLimit = 1'000'000;

JsonValue ordinalOf(std::size_t index) {
    return {static_cast<double>(index) + 1};
}

std::size_t readOrdinal(const JsonNode& node, std::int64_t limit = ordinalLimit) {
    return static_cast<std::size_t>(node.integer(1, limit) - 1);
}

SkillId readSkill(const JsonNode& node, const Campaign* campaign) {
    return static_cast<SkillId>(campaign != nullptr
                                    ? readIndexOfId(node, "skill", campaign->growth.skills)
                                    : readOrdinal(node));
}

std::size_t indexOfWord(const JsonNode& node, std::string_view what, std::string_view word,
                        std::span<const std::string_view> words) {
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) {
        node.fail(describeUnknown(what, word, words));
    }
    return static_cast<std::size_t>(found - words.begin());
}

ItemPlace readItemPlace(const JsonNode& node) {
    const std::string_view text = node.text();
    const std::size_t space = text.find(' ');
    const auto holder =
        static_cast<ItemHolder>(indexOfWord(node, "place", text.substr(0, space), itemHolderNames));
    if (space == std::string_view::npos) {
        return {.holder = holder};
    }

    const std::string_view slot = text.substr(space + 1);
    if (const std::size_t number = parseWhole<std::size_t>(slot).value_or(0); number > 0) {
        return {.holder = holder, .slot = number - 1};
    }
    if (holder != ItemHolder::Worn) {
        node.fail(fmt::format("'{}' is not a slot: they count from 1, as in \"bag 7\"", slot));
    }
    return {.holder = holder, .slot = indexOfWord(node, "slot", slot, gearSlotNames)};
}

/// "bag 3", "worn head", "hand", or a bare "stash" for wherever there is room. Slots count from 1.
std::string describeItemPlace(const ItemPlace& place) {
    const std::string_view holder = itemHolderNames.at(static_cast<std::size_t>(place.holder));
    if (!place.slot) {
        return std::string(holder);
    }
    return place.holder == ItemHolder::Worn && *place.slot < gearSlotNames.size()
               ? fmt::format("{} {}", holder, gearSlotNames.at(*place.slot))
               : fmt::format("{} {}", holder, *place.slot + 1);
}

struct DecisionDescriber {
    const Campaign* campaign;

    JsonValue idOf(SkillId skill) const {
        return campaign != nullptr ? JsonValue{campaign->growth[skill].id}
                                   : ordinalOf(static_cast<std::size_t>(skill));
    }

    JsonValue operator()(const MoveItem& move) const {
        return {JsonValue::Object{{"from", {describeItemPlace(move.from)}},
                                  {"to", {describeItemPlace(move.to)}}}};
    }
    JsonValue operator()(const RaiseAttribute& raise) const {
        return wordFor(raise.attribute, statNames);
    }
    JsonValue operator()(const LearnSkill& learn) const { return idOf(learn.skill); }
    JsonValue operator()(const PlaceSkill& place) const {
        return {JsonValue::Object{{"skill", idOf(place.skill)}, {"slot", ordinalOf(place.slot)}}};
    }
    JsonValue operator()(const Reply& reply) const { return ordinalOf(reply.choice); }
    JsonValue operator()(const TakeLeave& /*leave*/) const { return {true}; }
    JsonValue operator()(const UseWaystone& use) const {
        return campaign != nullptr ? JsonValue{campaign->story.areas.at(use.area).id}
                                   : ordinalOf(use.area);
    }
};

}  // namespace

JsonValue describeDecision(const Decision& decision, const Campaign* campaign) {
    return {JsonValue::Object{{std::string(decisionNames.at(decision.index())),
                               std::visit(DecisionDescriber{campaign}, decision)}}};
}

Decision readDecision(const JsonNode& node, const Campaign* campaign) {
    node.allowOnly(decisionNames);
    const auto members = node.members(decisionNames);
    if (members.size() != 1) {
        node.fail(R"(a decision has one key, such as {"raise": "vigour"})");
    }

    const auto& [name, detail] = members.front();
    if (name == "move_item") {
        detail.allowOnly({"from", "to"});
        return MoveItem{readItemPlace(detail["from"]), readItemPlace(detail["to"])};
    }
    if (name == "raise") {
        return RaiseAttribute{static_cast<Stat>(
            detail.choice("attribute", std::span(statNames).first(attributeCount)))};
    }
    if (name == "learn") {
        return LearnSkill{readSkill(detail, campaign)};
    }
    if (name == "place_skill") {
        detail.allowOnly({"skill", "slot"});
        return PlaceSkill{readSkill(detail["skill"], campaign),
                          readOrdinal(detail["slot"], skillSlotCount)};
    }
    if (name == "reply") {
        return Reply{readOrdinal(detail)};
    }
    if (name == "waystone") {
        return UseWaystone{campaign != nullptr
                               ? readIndexOfId(detail, "area", campaign->story.areas)
                               : readOrdinal(detail)};
    }
    if (!detail.boolean()) {
        detail.fail("it must be true: to stay, leave the step out");
    }
    return TakeLeave{};
}

}  // namespace cinderpath
