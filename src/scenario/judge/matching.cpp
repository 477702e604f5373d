#include "scenario/judge/matching.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/json/json_forms.h"
#include "progress/career.h"
#include "scenario/judge/pawn_readings.h"

namespace cinderpath {
namespace {

/// Events and accounts carry four decimals.
constexpr double numberTolerance = 1e-4;

bool hasField(const Event& event, const JsonMember& wanted, double within) {
    const JsonValue* found = event.find(wanted.key);
    if (found == nullptr || found->content.index() != wanted.value.content.index()) {
        return false;
    }

    if (const auto* text = std::get_if<std::string>(&wanted.value.content)) {
        return *text == std::get<std::string>(found->content);
    }
    if (const auto* number = std::get_if<double>(&wanted.value.content)) {
        return std::abs(*number - std::get<double>(found->content)) <= numberTolerance;
    }
    return distance(pointOf(wanted.value), pointOf(*found)) <= within + numberTolerance;
}

/// How far the event's number or point is from the one wanted. Nothing for a word, or if it has
/// none.
std::optional<double> offsetOfField(const Event& event, const JsonMember& wanted) {
    const JsonValue* found = event.find(wanted.key);
    if (found == nullptr || found->content.index() != wanted.value.content.index() ||
        std::holds_alternative<std::string>(found->content)) {
        return std::nullopt;
    }
    if (const auto* number = std::get_if<double>(&wanted.value.content)) {
        return std::abs(*number - std::get<double>(found->content));
    }
    return distance(pointOf(wanted.value), pointOf(*found));
}

/// 1 for each of the pattern's fields that the event lacks, but from 1/2 up to 1 for a number or a
/// point, by how far off it is. Nothing if it is another event altogether.
std::optional<double> missOfPattern(const Pattern& pattern, const Event& event) {
    std::size_t lacking = 0;
    double miss = 0;
    for (const JsonMember& field : pattern.fields) {
        if (hasField(event, field, pattern.within)) {
            continue;
        }
        if (field.key == "event") {
            return std::nullopt;
        }

        const std::optional<double> offset = offsetOfField(event, field);
        miss += offset ? 1 - 0.5 / (1 + *offset) : 1;
        ++lacking;
    }
    return lacking < pattern.fields.size() ? std::optional(miss) : std::nullopt;
}

/// Looks up what a condition is about, and sums how far each part is from what is asked.
class StateReading {
public:
    StateReading(const Condition& condition, const Instant& instant)
        : playthrough_(&instant.playthrough),
          world_(&instant.playthrough.simulation().world()),
          entity_(playthrough_->entityNamed(condition.entity)) {
        seen = {{"tick", {static_cast<double>(instant.tick)}}, {"state_of", {condition.entity}}};

        const bool isPresent = isThere(entity_) && world_->isPresent(entity_);
        if (condition.isPresent || !isPresent) {
            seen.push_back({"present", {isPresent}});
            miss += isPresent == condition.isPresent.value_or(isPresent) ? 0 : 1;
        }

        if (isThere(entity_)) {
            readParts(condition);
        } else if (condition.near || condition.facing || !condition.gauges.empty() ||
                   !condition.traits.empty() || condition.isOpen || !condition.bag.empty() ||
                   condition.gold) {
            miss = missOfAbsence;
        }
    }

    JsonValue::Object seen;
    double miss = 0;

private:
    /// A corpse is still there.
    bool isThere(Entity entity) const { return entity && world_->entities.exists(entity); }

    JsonValue measure(double found, Amount wanted) {
        const double beyond = std::max(wanted.least - found, found - wanted.most);
        miss += beyond > numberTolerance ? beyond : 0;
        return toJson(found);
    }

    void readParts(const Condition& condition) {
        if (condition.near) {
            readNearness(*condition.near);
        }
        if (condition.facing) {
            readFacing(*condition.facing);
        }
        for (const auto& [form, amount] : condition.gauges) {
            seen.push_back({std::string(form->key), measure(form->read(*world_, entity_), amount)});
        }
        for (const auto& [form, wanted] : condition.traits) {
            seen.push_back({std::string(form->key), form->read(*world_, entity_)});
            miss += printJson(seen.back().value) == printJson(wanted) ? 0 : 1;
        }
        if (!condition.bag.empty()) {
            readBag(condition.bag);
        }
        if (condition.gold) {
            const int gold = playthrough_->simulation().career()->possessions.gold;
            seen.push_back({"gold", measure(gold, *condition.gold)});
        }

        if (condition.isOpen) {
            const bool isOpen =
                playthrough_->simulation().state().fixtures.doors.at(entity_).isOpen;
            seen.push_back({"door", {std::string(isOpen ? "open" : "shut")}});
            miss += isOpen == *condition.isOpen ? 0 : 1;
        }
    }

    /// The dead face no way.
    void readFacing(Vec2 wanted) {
        constexpr double aboutThreeDegrees = 0.05;
        const Pawn* pawn = world_->pawns.find(entity_);
        const Vec2 facing = pawn != nullptr ? pawn->facing : Vec2{};
        seen.push_back({"facing", toJson(facing)});
        measure(distance(facing, wanted), {.most = aboutThreeDegrees});
    }

    std::optional<Vec2> placeOf(const Nearness& near) const {
        if (const auto* point = std::get_if<Vec2>(&near.to)) {
            return *point;
        }
        const Entity other = playthrough_->entityNamed(std::get<std::string>(near.to));
        return isThere(other) ? std::optional(world_->positionOf(other)) : std::nullopt;
    }

    void readNearness(const Nearness& near) {
        const Vec2 at = world_->positionOf(entity_);
        seen.push_back({"at", toJson(at)});
        if (const std::optional<Vec2> place = placeOf(near)) {
            seen.push_back({"distance", measure(distance(at, *place), {.most = near.within})});
        } else {
            seen.push_back({"missing", {std::get<std::string>(near.to)}});
            miss = missOfAbsence;
        }
    }

    /// By id, since a scenario's variations on a kind have numbers of their own.
    void readBag(const std::vector<ItemCount>& wanted) {
        const Catalog& catalog = playthrough_->simulation().catalog();
        JsonValue::Object counts;
        for (const ItemCount& each : wanted) {
            int held = 0;
            for (const std::optional<Item>& slot : world_->bags.at(entity_).slots) {
                held += slot && catalog[slot->kind].id == each.item ? slot->count : 0;
            }
            counts.push_back({each.item, measure(held, each.count)});
        }
        seen.push_back({"bag", {std::move(counts)}});
    }

    const Playthrough* playthrough_;
    const World* world_;
    Entity entity_;
};

}  // namespace

std::optional<double> missOf(const Clause& clause, const Instant& instant) {
    if (const auto* pattern = std::get_if<Pattern>(&clause.test)) {
        return instant.event != nullptr ? missOfPattern(*pattern, *instant.event) : std::nullopt;
    }
    if (instant.event != nullptr) {
        return std::nullopt;
    }
    return StateReading(std::get<Condition>(clause.test), instant).miss;
}

std::string accountOf(const Clause& clause, const Instant& instant) {
    if (instant.event != nullptr) {
        return printJson(*instant.event);
    }
    return printJson({StateReading(std::get<Condition>(clause.test), instant).seen});
}

std::string describeOffsets(const Clause& clause, const Event& event) {
    const auto& pattern = std::get<Pattern>(clause.test);
    std::string text;
    for (const JsonMember& field : pattern.fields) {
        if (hasField(event, field, pattern.within)) {
            continue;
        }

        const std::optional<double> offset = offsetOfField(event, field);
        if (!offset) {
            return "";
        }
        text += fmt::format("\n  whose '{}' is off by {:.4g}", field.key, *offset);
        if (field.key == "at") {
            text += fmt::format("; 'within' is {:g}, and a larger one widens the match",
                                pattern.within);
        }
    }
    return text;
}

void addNamesIn(const JsonValue& object, std::vector<std::string>& names) {
    for (const char* key : {"entity", "state_of", "target", "source", "near"}) {
        const JsonValue* value = object.find(key);
        const auto* name = value != nullptr ? std::get_if<std::string>(&value->content) : nullptr;
        if (name != nullptr && std::ranges::count(names, *name) == 0) {
            names.push_back(*name);
        }
    }
}

Vec2 pointOf(const JsonValue& value) {
    const auto& parts = std::get<JsonValue::Array>(value.content);
    return {std::get<double>(parts[0].content), std::get<double>(parts[1].content)};
}

std::optional<Nearness> spotOf(const Clause& clause) {
    if (const auto* condition = std::get_if<Condition>(&clause.test)) {
        return condition->near;
    }

    const auto& pattern = std::get<Pattern>(clause.test);
    const auto at = std::ranges::find(pattern.fields, "at", &JsonMember::key);
    return at == pattern.fields.end() ? std::nullopt
                                      : std::optional(Nearness{pointOf(at->value), pattern.within});
}

}  // namespace cinderpath
