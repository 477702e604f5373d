#include "io/tiled/map_conventions.h"

#include "io/overlay/merged_file.h"
#include "io/plain_text.h"
#include "io/tiled/meaning/names.h"

namespace cinderpath {
namespace {

WordList readNames(const JsonNode& list, std::string (*normalise)(std::string_view)) {
    WordList names;
    for (const JsonNode& element : list.elements()) {
        names.push_back(normalise(element.text()));
        if (names.back().empty()) {
            element.fail("expected a name with letters in it");
        }
    }
    return names;
}

WordList readSingleWords(const JsonNode& list) {
    for (const JsonNode& element : list.elements()) {
        if (wordsOf(element.text()) != WordList{lowerCase(element.text())}) {
            element.fail("expected one word, of letters alone");
        }
    }
    return readNames(list, lowerCase);
}

LayerMarks readLayerMarks(const JsonNode& node) {
    return {.properties = readNames(node["properties"], lowerCase),
            .words = readSingleWords(node["layer_words"]),
            .unlessWords = readSingleWords(node["unless_words"])};
}

MapConventions conventionsFrom(const JsonNode& root) {
    root.allowOnly({"solid", "start", "above"});

    const JsonNode solid = root["solid"];
    const JsonNode start = root["start"];
    const JsonNode above = root["above"];
    solid.allowOnly(
        {"properties", "layer_words", "unless_words", "object_classes", "fallback_layers"});
    start.allowOnly({"objects", "layers"});
    above.allowOnly({"properties", "layer_words", "unless_words"});

    return {.solid = readLayerMarks(solid),
            .solidClasses = readNames(solid["object_classes"], lowerCase),
            .fallbackSolidLayers = readSingleWords(solid["fallback_layers"]),
            .startObjects = readNames(start["objects"], withoutPunctuation),
            .startLayers = readSingleWords(start["layers"]),
            .above = readLayerMarks(above)};
}

}  // namespace

MapConventions readMapConventions(const std::filesystem::path& file, Overlays overlays) {
    return readMerged(file, "map_conventions.json", overlays, conventionsFrom);
}

}  // namespace cinderpath
