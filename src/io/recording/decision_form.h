/// How a `Decision` is written, in a recording and in a scenario's step.
#pragma once

#include <array>
#include <string_view>

#include "io/json/json_document.h"
#include "world/decision.h"

namespace cinderpath {

struct Campaign;

/// In the order of `Decision`.
constexpr std::array<std::string_view, std::variant_size_v<Decision>> decisionNames{
    "move_item", "raise", "learn", "place_skill", "reply", "take_leave", "waystone"};

/// An object with one of `decisionNames` as its only key. With a campaign, skills and areas are
/// written by their ids, and with none by their numbers.
JsonValue describeDecision(const Decision& decision, const Campaign* campaign);
Decision readDecision(const JsonNode& node, const Campaign* campaign);

}  // namespace cinderpath
