/// What an expectation asks for and a step waits for: an event, or a state.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/vec2.h"
#include "io/json/json_value.h"

namespace cinderpath {

/// A number, or a range with both ends included.
struct Amount {
    double least = 0;
    double most = std::numeric_limits<double>::infinity();
};

/// Matches an event that has all of its fields.
struct Pattern {
    JsonValue::Object fields;

    /// How far an event's `at` may be from the pattern's, in tiles.
    double within = 0;
};

struct Nearness {
    /// A point, or the name of another entity.
    std::variant<Vec2, std::string> to;

    /// From centre to centre, in tiles.
    double within = 0;
};

struct ItemCount {
    /// The id of its kind.
    std::string item;
    Amount count;
};

struct GaugeForm;
struct TraitForm;

struct GaugeWanted {
    const GaugeForm* form = nullptr;
    Amount amount;
};

struct TraitWanted {
    const TraitForm* form = nullptr;
    JsonValue value;
};

/// Holds when all that it says of one entity is so, at the end of a tick.
struct Condition {
    std::string entity;

    std::optional<Nearness> near;

    /// A unit vector.
    std::optional<Vec2> facing;

    std::vector<GaugeWanted> gauges;
    std::vector<TraitWanted> traits;
    std::vector<ItemCount> bag;
    std::optional<Amount> gold;
    std::optional<bool> isOpen;
    std::optional<bool> isPresent;
};

struct Clause {
    std::variant<Pattern, Condition> test;

    /// As the file has it, for messages.
    JsonValue written;

    /// Where the file has it. It is empty unless this is one of several in a sequence.
    std::string place;

    bool isCondition() const { return std::holds_alternative<Condition>(test); }
};

}  // namespace cinderpath
