#include "io/assets/read_effects.h"

#include <algorithm>
#include <array>
#include <numbers>

#include "content/harm.h"
#include "io/json/light_forms.h"
#include "io/overlay/merged_file.h"

namespace cinderpath {
namespace {

// Limits that keep one effect from filling the screen or the frame.
constexpr int particleCountLimit = 200;
constexpr double particleLifeLimit = 10;
constexpr double effectSizeLimit = 6;
constexpr double particleSpeedLimit = 50;

Brush readBrush(const JsonNode& node) {
    // In the order of `Brush`.
    constexpr auto names = std::to_array<std::string_view>(
        {"glow", "flame", "spark", "star", "smoke", "drop", "chip", "ring", "splat", "scorch"});
    return static_cast<Brush>(node.choice("brush", names));
}

/// One number stands for two that are the same.
Spread readSpread(const JsonNode& node, double low, double high) {
    const auto read = [&](const JsonNode& part) {
        return static_cast<float>(part.number(low, high));
    };
    if (!node.isArray()) {
        return {read(node), read(node)};
    }

    const std::vector<JsonNode> parts = node.elements();
    if (parts.size() != 2) {
        node.fail("expected a number, or a list of two");
    }
    return {read(parts[0]), read(parts[1])};
}

Spread readSpeedOrNone(const JsonNode& owner, std::string_view key) {
    const std::optional<JsonNode> node = owner.find(key);
    return node ? readSpread(*node, -particleSpeedLimit, particleSpeedLimit) : Spread{};
}

std::optional<Vec3> findShade(const JsonNode& owner, std::string_view key) {
    const std::optional<JsonNode> node = owner.find(key);
    return node ? std::optional(readShade(*node)) : std::nullopt;
}

Emitter readEmitter(const JsonNode& node) {
    node.allowOnly({"brush", "count", "life", "speed", "lift", "fan", "scatter", "gravity", "drag",
                    "size", "colour", "end_colour", "opacity", "shines", "flat"});
    return {.brush = readBrush(node["brush"]),
            .count = node.integerOr("count", 1, 1, particleCountLimit),
            .life = readSpread(node["life"], 0.02, particleLifeLimit),
            .speed = readSpeedOrNone(node, "speed"),
            .lift = readSpeedOrNone(node, "lift"),
            .fan = readFloatOr(node, "fan", 360, 0, 360) * std::numbers::pi_v<float> / 180,
            .scatter = readFloatOr(node, "scatter", 0, 0, effectSizeLimit),
            .gravity = readFloatOr(node, "gravity", 0, -particleSpeedLimit, particleSpeedLimit),
            .drag = readFloatOr(node, "drag", 0, 0, particleSpeedLimit),
            .size = readSpread(node["size"], 0, effectSizeLimit),
            .colour = findShade(node, "colour"),
            .endColour = findShade(node, "end_colour"),
            .opacity = readFloatOr(node, "opacity", 1, 0, 1),
            .shines = node.booleanOr("shines", false),
            .isFlat = node.booleanOr("flat", false)};
}

DecalStyle readDecal(const JsonNode& node) {
    node.allowOnly({"brush", "colour", "size", "opacity", "seconds"});
    return {.brush = readBrush(node["brush"]),
            .colour = findShade(node, "colour"),
            .size = static_cast<float>(node["size"].number(0.01, effectSizeLimit)),
            .opacity = readFloatOr(node, "opacity", 1, 0, 1),
            .seconds = readFloatOr(node, "seconds", 60, 1, 3600)};
}

EffectStyle readEffect(const JsonNode& node) {
    node.allowOnly({"particles", "decal", "light", "shake", "stain"});

    // Long enough for a light with no particles to be seen.
    EffectStyle style{.shake = readFloatOr(node, "shake", 0, 0, 1),
                      .stain = readFloatOr(node, "stain", 0, 0, 3600),
                      .seconds = 0.1F};
    for (const JsonNode& emitter : node.elementsUnder("particles")) {
        const Spread life = style.particles.emplace_back(readEmitter(emitter)).life;
        style.seconds = std::max({style.seconds, life.low, life.high});
    }
    if (const std::optional<JsonNode> decal = node.find("decal")) {
        style.decal = readDecal(*decal);
    }
    if (const std::optional<JsonNode> light = node.find("light")) {
        style.glow = readGlow(*light);
    }
    return style;
}

std::string_view readEffectName(const JsonNode& node,
                                const std::vector<std::string_view>& effects) {
    return node.isNull() ? "" : effects[node.choice("effect", effects)];
}

EffectChoices readBeats(const JsonNode& node, const std::vector<std::string_view>& effects) {
    node.allowOnly(beatNames);
    EffectChoices choices;
    for (const auto& [beat, effect] : node.members(beatNames)) {
        choices.emplace(beat, readEffectName(effect, effects));
    }
    return choices;
}

EffectChoices readEffectChoices(const JsonNode& root, std::string_view key,
                                const std::vector<std::string_view>& effects) {
    EffectChoices choices;
    for (const auto& [name, effect] : root.membersUnder(key)) {
        choices.emplace(name, readEffectName(effect, effects));
    }
    return choices;
}

EffectStyles effectsFrom(const JsonNode& root) {
    root.allowOnly({"effects", "wounds", "deaths", "auras", "steps", "damage_types", "weapons"});

    EffectStyles styles;
    std::vector<std::string_view> names;
    for (const auto& [name, node] : root["effects"].members()) {
        if (name.empty()) {
            node.fail("an effect needs a name");
        }
        styles.effects.emplace(name, readEffect(node));
        names.push_back(name);
    }

    styles.wounds = readEffectChoices(root, "wounds", names);
    styles.deaths = readEffectChoices(root, "deaths", names);
    styles.auras = readEffectChoices(root, "auras", names);
    styles.steps = readEffectChoices(root, "steps", names);

    if (const std::optional<JsonNode> types = root.find("damage_types")) {
        types->allowOnly(damageTypeNames);
        for (const auto& [type, beats] : types->members(damageTypeNames)) {
            styles.damageTypes.emplace(type, readBeats(beats, names));
        }
    }
    for (const auto& [id, modes] : root.membersUnder("weapons")) {
        std::vector<EffectChoices>& choices = styles.weapons[std::string(id)];
        for (const JsonNode& beats : modes.elements()) {
            choices.push_back(readBeats(beats, names));
        }
    }
    return styles;
}

}  // namespace

EffectStyles readEffects(const std::filesystem::path& file, Overlays overlays) {
    return readMerged(file, "effects.json", overlays, effectsFrom);
}

}  // namespace cinderpath
