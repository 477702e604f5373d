/// The numbers and words that a condition can ask of a pawn. One that is dead has none of them
/// left.
#pragma once

#include <array>
#include <limits>
#include <span>
#include <string_view>

#include "content/kind.h"
#include "io/json/json_value.h"
#include "world/world.h"

namespace cinderpath {

struct GaugeForm {
    std::string_view key;
    double lowest = 0;

    /// Whether a pawn of this kind has it, and what to say if not.
    bool (*isOf)(const PawnPart&) = nullptr;
    std::string_view lack;

    double (*read)(const World&, Entity) = nullptr;

    double highest = std::numeric_limits<double>::infinity();
};

struct TraitForm {
    std::string_view key;

    /// Empty for one that is true or false.
    std::span<const std::string_view> words;

    JsonValue (*read)(const World&, Entity) = nullptr;
};

std::span<const GaugeForm> gaugeForms();
std::span<const TraitForm> traitForms();

}  // namespace cinderpath
