#include "io/json/light_forms.h"

#include "io/json/json_forms.h"

namespace cinderpath {

Vec3 readShade(const JsonNode& node) {
    const Colour colour = readColour(node);
    const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    return {share(colour.red), share(colour.green), share(colour.blue)};
}

Vec3 readShadeOr(const JsonNode& owner, std::string_view key, Vec3 fallback) {
    const std::optional<JsonNode> node = owner.find(key);
    return node ? readShade(*node) : fallback;
}

float readFloatOr(const JsonNode& owner, std::string_view key, float fallback, double low,
                  double high) {
    return static_cast<float>(owner.numberOr(key, fallback, low, high));
}

Glow readGlow(const JsonNode& node) {
    node.allowOnly({"colour", "strength", "radius", "height", "flicker"});
    return {
        .colour = readShade(node["colour"]) * readFloatOr(node, "strength", 1, 0, strengthLimit),
        .radius = static_cast<float>(node["radius"].number(0.5, glowRadiusLimit)),
        .height = readFloatOr(node, "height", 1, 0, 10),
        .flicker = readFloatOr(node, "flicker", 0, 0, 1)};
}

}  // namespace cinderpath
