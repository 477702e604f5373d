#include "io/assets/sounds/read_recipe.h"

#include <array>

#include <fmt/core.h>

namespace cinderpath {
namespace {

constexpr std::array<std::string_view, 6> waveNames{"sine",   "triangle", "saw",
                                                    "square", "noise",    "crackle"};

constexpr double highestFrequency = 20'000;
constexpr double shortestRamp = 0.001;
constexpr double longestStage = 20;
constexpr std::size_t recipeListLimit = 32;

/// One value stands for a list of one.
std::vector<JsonNode> oneOrMore(const JsonNode& node) {
    std::vector<JsonNode> elements = node.asList();
    if (elements.empty() || elements.size() > recipeListLimit) {
        node.fail(fmt::format("expected from 1 to {} of these", recipeListLimit));
    }
    return elements;
}

std::vector<double> readOneOrMoreNumbers(const JsonNode& node, double low, double high) {
    std::vector<double> numbers;
    for (const JsonNode& element : oneOrMore(node)) {
        numbers.push_back(element.number(low, high));
    }
    return numbers;
}

Sweep readSweep(const JsonNode& node) {
    return readOneOrMoreNumbers(node, 1, highestFrequency);
}

Modulation readModulation(const JsonNode& layer, std::string_view key, double deepest) {
    const std::optional<JsonNode> node = layer.find(key);
    if (!node) {
        return {};
    }
    if (!node->isArray() || node->elements().size() != 2) {
        node->fail("expected [times a second, depth]");
    }
    return {.rate = node->element(0).number(0.01, 300),
            .depth = node->element(1).number(0, deepest)};
}

Overtone readOvertone(const JsonNode& node) {
    const std::size_t count = node.isArray() ? node.elements().size() : 0;
    if (count != 2 && count != 3) {
        node.fail("expected an overtone as [ratio, decibels] or [ratio, decibels, seconds]");
    }
    return {.ratio = node.element(0).number(0.1, 100),
            .level = node.element(1).number(-60, 20),
            .decay = count == 3 ? node.element(2).number(0.005, 60) : 0};
}

/// A key that would do nothing is more likely a mistake than a wish.
void refuseKeys(const JsonNode& node, std::initializer_list<std::string_view> keys,
                std::string_view why) {
    for (const std::string_view key : keys) {
        if (const std::optional<JsonNode> value = node.find(key)) {
            value->fail(fmt::format("'{}' does nothing {}", key, why));
        }
    }
}

void readSource(const JsonNode& node, SoundLayer& layer) {
    layer.wave = static_cast<Wave>(node["wave"].choice("wave", waveNames));
    if (layer.wave != Wave::Sine) {
        refuseKeys(node, {"overtones"}, "unless the wave is a sine");
    }
    if (layer.wave == Wave::Noise) {
        refuseKeys(node, {"pitch", "chorus", "breath", "vibrato", "wobble"}, "to noise");
        return;
    }

    layer.pitch = readSweep(node["pitch"]);
    layer.chorus = node.numberOr("chorus", 0, 0, 12);
    layer.breath = node.numberOr("breath", 0, 0, 1);
    layer.vibrato = readModulation(node, "vibrato", 24);
    layer.wobble = readModulation(node, "wobble", 24);
    if (const std::optional<JsonNode> overtones = node.find("overtones")) {
        for (const JsonNode& overtone : oneOrMore(*overtones)) {
            layer.overtones.push_back(readOvertone(overtone));
        }
    }
}

void readFilters(const JsonNode& node, SoundLayer& layer) {
    layer.lowpass = node.find("lowpass") ? readSweep(node["lowpass"]) : Sweep{};
    layer.highpass = node.find("highpass") ? readSweep(node["highpass"]) : Sweep{};
    layer.resonance = node.numberOr("resonance", layer.resonance, 0.3, 100);
    if (const std::optional<JsonNode> bands = node.find("bands")) {
        for (const JsonNode& band : oneOrMore(*bands)) {
            layer.bands.push_back(readSweep(band));
        }
    } else {
        refuseKeys(node, {"resonance"}, "without 'bands'");
    }
}

void readEnvelope(const JsonNode& node, SoundLayer& layer) {
    layer.isStruck = node.find("decay").has_value();
    if (layer.isStruck == node.find("release").has_value()) {
        node.fail("a layer ends with either 'decay' or 'release'");
    }

    layer.attack = node.numberOr("attack", layer.attack, shortestRamp, longestStage);
    layer.hold = node.numberOr("hold", 0, 0, longestStage);
    layer.fall = node[layer.isStruck ? "decay" : "release"].number(shortestRamp, longestStage);
    layer.tremolo = readModulation(node, "tremolo", 1);
    layer.flutter = readModulation(node, "flutter", 1);
    layer.level = readSoundLevel(node);
    if (const std::optional<JsonNode> start = node.find("start")) {
        layer.starts = readOneOrMoreNumbers(*start, 0, longestStage);
    }
}

SoundLayer readLayer(const JsonNode& node) {
    node.allowOnly({"wave", "pitch", "overtones", "chorus", "breath", "vibrato", "wobble",
                    "tremolo", "flutter", "lowpass", "highpass", "bands", "resonance", "start",
                    "attack", "hold", "decay", "release", "level"});

    SoundLayer layer;
    readSource(node, layer);
    readFilters(node, layer);
    readEnvelope(node, layer);
    return layer;
}

/// Sounds are made one at a time, so a vast one would keep all the others waiting.
void refuseTooMuchWork(const JsonNode& node, const SoundRecipe& recipe) {
    constexpr double mostSeconds = 300;

    double seconds = 0;
    for (const SoundLayer& layer : recipe.layers) {
        seconds += layer.seconds() * static_cast<double>(layer.starts.size()) * recipe.takes;
    }
    if (seconds > mostSeconds) {
        node.fail(fmt::format("its layers, starts and takes come to {:.0f} seconds; the most is {}",
                              seconds, mostSeconds));
    }
}

}  // namespace

SoundRecipe readRecipe(const JsonNode& node) {
    node.allowOnly(
        {"about", "layers", "loudness", "takes", "vary", "reach", "most", "gap", "echo", "parts"});
    checkAbout(node);

    SoundRecipe recipe;
    recipe.loudness = node.numberOr("loudness", recipe.loudness, -80, 0);
    recipe.takes = node.integerOr("takes", recipe.takes, 1, 8);
    recipe.vary = node.numberOr("vary", recipe.vary, 0, 24);
    recipe.reach = node.numberOr("reach", recipe.reach, 1, 1000);
    recipe.most = node.integerOr("most", recipe.most, 1, 16);
    recipe.gap = node.numberOr("gap", recipe.gap, 0, longestStage);
    recipe.echo = node.numberOr("echo", recipe.echo, 0, 4);
    for (const JsonNode& layer : oneOrMore(node["layers"])) {
        recipe.layers.push_back(readLayer(layer));
    }
    refuseTooMuchWork(node, recipe);
    return recipe;
}

SoundId readRecipeName(const JsonNode& node, const Sounds& sounds) {
    const std::optional<SoundId> id = sounds.find(node.text());
    if (!id) {
        node.fail(sounds.describeUnknown(node.text()));
    }
    if (sounds.recipe(*id) == nullptr) {
        node.fail(fmt::format("'{}' is a piece, which never ends; this needs a sound with 'layers'",
                              node.text()));
    }
    return *id;
}

void checkAbout(const JsonNode& node) {
    node.textOr("about", "");
}

double readSoundLevel(const JsonNode& node) {
    return node.numberOr("level", 0, -80, 20);
}

}  // namespace cinderpath
