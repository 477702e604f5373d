/// Reads a step that moves the pointer or a stick, or works a key.
#pragma once

#include <array>
#include <string_view>

#include "io/json/json_document.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// The first three are in the order of `KeyStroke::Motion`.
constexpr std::array<std::string_view, 6> gestureKeys{"press",   "hold",       "release",
                                                      "pointer", "left_stick", "right_stick"};

/// Refuses a key that tells the hero nothing, and a scenario with no hero.
Gesture readGesture(const JsonNode& node, const Scenario& scenario);

/// `[x, y]`, each from -1 to 1: a direction or the tilt of a stick.
Vec2 readDirection(const JsonNode& node);

/// A slot of the pawn's bag, which files count from 1 and the result from 0.
std::size_t readSlot(const JsonNode& node, const PawnPart& pawn);

}  // namespace cinderpath
