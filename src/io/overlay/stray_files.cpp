#include "io/overlay/stray_files.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/file_paths.h"
#include "io/json/json_document.h"
#include "io/plain_text.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

constexpr auto campaignFileNames = std::to_array<std::string_view>(
    {"growth.json", "treasure.json", "affixes.json", "story.json", "walkthrough.json"});

/// A key that only one sort of file has at its top, and where such files go. The first counts.
constexpr auto telltales =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"modes", "weapons/"},
                                                                  {"fixture", "fixtures/"},
                                                                  {"speed", "pawns/"},
                                                                  {"radius", "items/ or props/"},
                                                                  {"lines", "dialogue/"},
                                                                  {"waves", "hordes/"},
                                                                  {"layers", "sounds/"},
                                                                  {"sections", "sounds/"},
                                                                  {"based_on", "models/"},
                                                                  {"parts", "models/"}});

/// Whatever is wrong with a file that the game does not read is no reason to stop.
std::string textIfReadable(const fs::path& file) {
    try {
        return isRegularFile(file) ? readTextFile(file) : "";
    } catch (const InputError&) {
        return "";
    }
}

JsonValue jsonIfReadable(const fs::path& file) {
    try {
        return JsonDocument(file, textIfReadable(file)).root().value();
    } catch (const InputError&) {
        return {};
    }
}

bool isScripts(const JsonValue& root) {
    const auto* members = std::get_if<JsonValue::Object>(&root.content);
    return members != nullptr && !members->empty() &&
           std::ranges::all_of(*members, [](const JsonMember& member) {
               const auto* actions = std::get_if<JsonValue::Array>(&member.value.content);
               return actions != nullptr && !actions->empty() && member.key != "parts" &&
                      member.key != "layers" && member.key != "places" &&
                      std::holds_alternative<JsonValue::Object>(actions->front().content);
           });
}

}  // namespace

std::string lowerCaseNameOf(const fs::path& entry) {
    return lowerCase(entry.filename().string());
}

std::string lowerCaseEndingOf(const fs::path& file) {
    return lowerCase(file.extension().string());
}

bool isTiledFile(const fs::path& file) {
    const std::string ending = lowerCaseEndingOf(file);
    return ending == ".tmj" || ending == ".tmx" ||
           (ending == ".json" && textIfReadable(file).find(R"("tilewidth")") != std::string::npos);
}

bool isStrayData(const fs::path& file) {
    if (lowerCaseEndingOf(file) != ".json" || lowerCaseNameOf(file).ends_with("scripts.json") ||
        lowerCaseNameOf(file).ends_with(".schema.json") || isTiledFile(file)) {
        return false;
    }

    const JsonValue root = jsonIfReadable(file);
    return root.find("expect") == nullptr && root.find("object") == nullptr && !isScripts(root);
}

std::string whereItBelongs(const fs::path& file, std::span<const std::string_view> known) {
    const std::string name = lowerCaseNameOf(file);
    if (name == "cues.json" || isAmongNames(name, sceneryFileNames)) {
        return fmt::format("it belongs in {}/", name == "cues.json" ? "sounds" : "scenery");
    }
    if (isAmongNames(name, campaignFileNames)) {
        return "it belongs in campaign/";
    }
    if (isAmongNames(name, overlayFileNames)) {
        return "it belongs at the top of the folder";
    }

    const JsonValue root = jsonIfReadable(file);
    for (const auto& [key, folder] : telltales) {
        if (root.find(key) != nullptr) {
            return fmt::format("it looks as if it belongs in {}", folder);
        }
    }
    return describeUnknown("file", file.filename().string(), known);
}

}  // namespace cinderpath
