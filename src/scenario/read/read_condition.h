/// Reads a condition on an entity's state, and the amounts that it and counts are given in.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "io/json/json_document.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// What a condition can say of its entity.
constexpr std::array<std::string_view, 6> conditionKeys{"near", "health", "mana",
                                                        "bag",  "door",   "present"};

enum class Numbers : std::uint8_t { Any, Whole };

/// A number, or `{"at_least": A, "at_most": B}`. One that fits everything or nothing is refused.
Amount readAmount(const JsonNode& node, Numbers numbers);

/// Refuses what the entity does not have, such as the health of a door.
Condition readCondition(const JsonNode& node, const Scenario& scenario);

}  // namespace cinderpath
