#include "scenario/conversion/retelling.h"

#include <algorithm>
#include <array>

#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

/// In tiles: near enough that a tester would call it the same place.
constexpr double samePlace = 0.05;

// The events that are worth telling.
constexpr std::array<std::string_view, 7> toldOfLeads{
    "order_ended", "picked_up", "interacted", "used", "dropped", "unlocked", "given"};
constexpr std::array<std::string_view, 4> toldOfAnyone{"died", "opened", "shut", "appeared"};

std::string textOf(const Event& event, std::string_view key) {
    const JsonValue* value = event.find(key);
    const auto* text = value == nullptr ? nullptr : std::get_if<std::string>(&value->content);
    return text == nullptr ? "" : *text;
}

}  // namespace

Retelling::Retelling(const Take& take, const Playthrough& playthrough)
    : playthrough_(&playthrough) {
    for (const NamedCommand& named : take.commands) {
        if (!named.subject.empty()) {
            leads_.insert(named.subject);
        }
    }

    if (take.isOnMap()) {
        leads_.emplace(heroId);
    } else if (leads_.empty()) {
        for (const Placement& placement : playthrough.level().placements) {
            leads_.insert(placement.name);
        }
    }
}

void Retelling::observe() {
    for (Event& event : playthrough_->events()) {
        if (isWorthTelling(event)) {
            // With its tick, it would break whenever anything became a little faster.
            std::erase_if(std::get<JsonValue::Object>(event.content),
                          [](const JsonMember& field) { return field.key == "tick"; });
            events_.push_back(std::move(event));
        }
    }
}

JsonValue::Array Retelling::expectations() const {
    JsonValue::Array all;
    if (!events_.empty()) {
        all.push_back({JsonValue::Object{{"sequence", {events_}}}});
    }

    const JsonValue now = toJson(toSeconds(playthrough_->simulation().world().now));
    for (const std::string& name : leads_) {
        all.push_back({JsonValue::Object{{"holds", endingOf(name)}, {"time", now}}});
    }

    if (all.empty()) {
        const JsonValue movement{JsonValue::Object{{"event", {std::string("moved")}}}};
        all.push_back({JsonValue::Object{{"never", movement}}});
    }
    return all;
}

/// A held button replaces its order many times a second, which says nothing.
bool Retelling::isWorthTelling(const Event& event) const {
    const std::string name = textOf(event, "event");
    if (std::ranges::count(toldOfAnyone, name) > 0) {
        return true;
    }
    return std::ranges::count(toldOfLeads, name) > 0 && leads_.contains(textOf(event, "entity")) &&
           textOf(event, "result") != "replaced";
}

JsonValue Retelling::endingOf(const std::string& name) const {
    const World& world = playthrough_->simulation().world();
    const Entity entity = playthrough_->entityNamed(name);

    JsonValue::Object condition{{"state_of", {name}}};
    if (!world.isPresent(entity)) {
        condition.push_back({"present", {false}});
        return {std::move(condition)};
    }

    condition.push_back({"near", toJson(world.positionOf(entity))});
    condition.push_back({"within", {samePlace}});
    if (const Health* health = world.healths.find(entity)) {
        condition.push_back({"health", toJson(health->current)});
    }
    return {std::move(condition)};
}

}  // namespace cinderpath
