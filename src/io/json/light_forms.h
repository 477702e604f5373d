/// How shades of colour and lights are written in JSON.
#pragma once

#include "content/look/glow.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// The brightest that a light may be.
constexpr double strengthLimit = 20;

/// A colour as `readColour` takes it, with each part from 0 to 1.
Vec3 readShade(const JsonNode& node);

/// An optional member.
Vec3 readShadeOr(const JsonNode& owner, std::string_view key, Vec3 fallback);
float readFloatOr(const JsonNode& owner, std::string_view key, float fallback, double low,
                  double high);

/// `{"colour": "#ff7326", "strength": 4, "radius": 6, "height": 1, "flicker": 0.2}`
Glow readGlow(const JsonNode& node);

}  // namespace cinderpath
