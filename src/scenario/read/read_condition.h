/// Reads a condition on an entity's state, and the amounts that it and counts are given in.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "io/json/json_document.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// What a condition can say of its entity.
std::vector<std::string_view> conditionKeys();

enum class Numbers : std::uint8_t { Any, Whole };

/// A number, or `{"at_least": A, "at_most": B}`. One that fits everything or nothing is refused.
Amount readAmount(const JsonNode& node, Numbers numbers, double lowest = 0);

/// Refuses what the entity does not have, such as the health of a door.
Condition readCondition(const JsonNode& node, const Scenario& scenario);

}  // namespace cinderpath
