#include "io/overlay/survey_overlay.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/file_paths.h"
#include "io/json/json_document.h"
#include "io/overlay/overlay_files.h"
#include "io/plain_text.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

using Names = std::span<const std::string_view>;

constexpr auto folderNames = std::to_array<std::string_view>(
    {"pawns", "items", "fixtures", "props", "weapons", "dialogue", "scenery", "models", "clips",
     "sounds", "icons", "interface", "campaign", "hordes", "data", "assets"});
constexpr auto fileNames =
    std::to_array<std::string_view>({"rules.json", "map_conventions.json", "places.json",
                                     "strings.json", "materials.json", "effects.json"});
constexpr auto sceneryNames =
    std::to_array<std::string_view>({"grounds.json", "props.json", "moods.json", "palette.json"});

constexpr auto campaignNames = std::to_array<std::string_view>(
    {"growth.json", "treasure.json", "affixes.json", "story.json", "walkthrough.json"});

/// How far into a folder that is not the game's a stray file is sought.
constexpr int searchDepth = 2;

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

std::string nameOf(const fs::path& entry) {
    return lowerCase(entry.filename().string());
}

std::string endingOf(const fs::path& file) {
    return lowerCase(file.extension().string());
}

bool isAmong(std::string_view name, Names names) {
    return std::ranges::find(names, name) != names.end();
}

bool isFolder(const fs::path& entry) {
    std::error_code unknown;
    return is_directory(entry, unknown);
}

/// Whatever is wrong with a file that the game does not read is no reason to stop.
std::string textOf(const fs::path& file) {
    try {
        return isRegularFile(file) ? readTextFile(file) : "";
    } catch (const InputError&) {
        return "";
    }
}

JsonValue valueOf(const fs::path& file) {
    try {
        return JsonDocument(file, textOf(file)).root().value();
    } catch (const InputError&) {
        return {};
    }
}

bool isTiledFile(const fs::path& file) {
    const std::string ending = endingOf(file);
    return ending == ".tmj" || ending == ".tmx" ||
           (ending == ".json" && textOf(file).find(R"("tilewidth")") != std::string::npos);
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

/// JSON that is not a map, a tileset, a template, a map's scripts, a scenario or a schema.
bool isStrayData(const fs::path& file) {
    if (endingOf(file) != ".json" || nameOf(file).ends_with("scripts.json") ||
        nameOf(file).ends_with(".schema.json") || isTiledFile(file)) {
        return false;
    }

    const JsonValue root = valueOf(file);
    return root.find("expect") == nullptr && root.find("object") == nullptr && !isScripts(root);
}

std::string whereItBelongs(const fs::path& file, Names known) {
    const std::string name = nameOf(file);
    if (name == "cues.json" || isAmong(name, sceneryNames)) {
        return fmt::format("it belongs in {}/", name == "cues.json" ? "sounds" : "scenery");
    }
    if (isAmong(name, campaignNames)) {
        return "it belongs in campaign/";
    }
    if (isAmong(name, fileNames)) {
        return "it belongs at the top of the folder";
    }

    const JsonValue root = valueOf(file);
    for (const auto& [key, folder] : telltales) {
        if (root.find(key) != nullptr) {
            return fmt::format("it looks as if it belongs in {}", folder);
        }
    }
    return describeUnknown("file", file.filename().string(), known);
}

class Survey {
public:
    explicit Survey(const fs::path& overlay) { lookThrough(overlay, true); }

    bool hasContent() const { return hasContent_; }
    bool hasMaps() const { return hasMaps_; }
    bool hasProject() const { return hasProject_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    void warn(const fs::path& entry, std::string_view cause) {
        warnings_.push_back(
            fmt::format("{}: the game does not read this: {}", entry.string(), cause));
    }

    void lookThrough(const fs::path& folder, bool isTop) {
        for (const fs::path& entry : entriesOf(folder)) {
            const std::string name = nameOf(entry);
            const bool isShelf = name == "data" || name == "assets";
            if (!isFolder(entry)) {
                lookAtFile(entry, fileNames);
            } else if (isShelf && isTop) {
                lookThrough(entry, false);
            } else if (name == "scenery") {
                lookAtScenery(entry);
            } else if (!isShelf && isAmong(name, folderNames)) {
                lookAtPart(entry, name == "icons" || name == "interface" ? ".svg" : ".json");
            } else {
                lookAtOtherFolder(entry);
            }
        }
    }

    void lookAtFile(const fs::path& file, Names known) {
        const std::string name = nameOf(file);
        const std::string meant = name.substr(0, name.find('.')) + ".json";
        if (isAmong(name, known)) {
            hasContent_ = true;
        } else if (endingOf(file) == ".tiled-project") {
            hasProject_ = true;
        } else if (isTiledFile(file)) {
            hasMaps_ = true;
        } else if (isStrayData(file)) {
            warn(file, whereItBelongs(file, known));
        } else if (isAmong(meant, known) && isWrongEnding(file)) {
            warn(file, fmt::format("name it {}", meant));
        }
    }

    void lookAtScenery(const fs::path& folder) {
        for (const fs::path& entry : entriesOf(folder)) {
            if (isFolder(entry)) {
                lookAtOtherFolder(entry);
            } else {
                lookAtFile(entry, sceneryNames);
            }
        }
    }

    /// Notes, and the copies that editors keep, are not meant for the game.
    static bool isWrongEnding(const fs::path& file) {
        constexpr auto harmless =
            std::to_array<std::string_view>({".md", ".bak", ".orig", ".swp", ".tmp", ".db", ".ini",
                                             ".tsj", ".tsx", ".tmj", ".tmx"});
        const std::string name = nameOf(file);
        return !name.ends_with('~') && !name.starts_with('#') && !name.starts_with("readme") &&
               !name.starts_with("licen") && !isAmong(endingOf(file), harmless);
    }

    void lookAtPart(const fs::path& folder, std::string_view ending) {
        for (const fs::path& entry : entriesOf(folder)) {
            if (std::error_code unknown; isFolder(entry) && is_symlink(entry, unknown)) {
                warn(entry, "a link to a folder is not followed here");
            } else if (isFolder(entry)) {
                lookAtPart(entry, ending);
            } else if (endingOf(entry) == ending) {
                hasContent_ = true;
            } else if (isWrongEnding(entry)) {
                warn(entry, fmt::format("only {} files count in this folder", ending));
            }
        }
    }

    /// A designer may keep anything else there, so a folder's name alone is no fault.
    void lookAtOtherFolder(const fs::path& folder) {
        const std::string name = folder.filename().string();
        const bool isNear = !nearestName(name, folderNames).empty();
        const std::optional<fs::path> stray = findStray(folder, isNear, searchDepth);
        if (!stray) {
            return;
        }

        if (isAmong(lowerCase(name), folderNames)) {
            warn(folder, "it belongs at the top of the folder");
        } else if (lowerCase(name) == "maps") {
            warn(*stray, whereItBelongs(*stray, fileNames));
        } else {
            warn(folder, describeUnknown("folder", name, folderNames));
        }
    }

    std::optional<fs::path> findStray(const fs::path& folder, bool countsPictures, int depth) {
        std::vector<fs::path> entries;
        try {
            entries = entriesOf(folder);
        } catch (const InputError&) {
            return std::nullopt;
        }

        std::optional<fs::path> stray;
        for (const fs::path& entry : entries) {
            if (isFolder(entry)) {
                stray = stray || depth == 0 ? stray : findStray(entry, countsPictures, depth - 1);
            } else if (isTiledFile(entry)) {
                hasMaps_ = true;
            } else if (isStrayData(entry) || (countsPictures && endingOf(entry) == ".svg")) {
                return entry;
            }
        }
        return stray;
    }

    bool hasContent_ = false;
    bool hasMaps_ = false;
    bool hasProject_ = false;
    std::vector<std::string> warnings_;
};

bool hasOwnFiles(const fs::path& folder) {
    const auto has = [&folder](std::string_view part) {
        return part != "data" && part != "assets" && !findInOverlay(folder, part).empty();
    };
    return (std::ranges::any_of(folderNames, has) || std::ranges::any_of(fileNames, has)) &&
           Survey(folder).hasContent();
}

}  // namespace

std::vector<std::string> surveyOverlay(const fs::path& overlay) {
    if (std::error_code unknown; !exists(overlay, unknown)) {
        throw InputError("--data", "", fmt::format("there is no folder '{}'", overlay.string()));
    }
    if (!isFolder(overlay)) {
        throw InputError(
            "--data", "",
            fmt::format("'{}' is a file; name the folder that it is in", overlay.string()));
    }

    const Survey survey(overlay);
    std::vector<std::string> warnings = survey.warnings();

    // A project's commands in Tiled always name its folder, so that a first file counts at once.
    if (survey.hasContent() || survey.hasProject()) {
        return warnings;
    }

    std::string cause =
        "this folder has nothing that --data reads, such as pawns/NAME.json, weapons/NAME.json, "
        "models/NAME.json or rules.json";
    if (survey.hasMaps()) {
        warnings.push_back(overlay.string() + ": " + cause);
        return warnings;
    }

    for (const std::string& warning : warnings) {
        cause += "\n  " + warning;
    }
    throw InputError(overlay.string(), "", cause);
}

std::optional<fs::path> overlayAround(const fs::path& file) {
    constexpr auto innerNames = std::to_array<std::string_view>({"maps", "tests", "scenarios"});
    fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    try {
        // A designer's whole folder may be called "maps". Scenarios are often filed by such names
        // as "weapons", so a folder of those is never taken for one.
        const std::string name = lowerCase(nameOfOverlay(folder));
        if (isAmong(name, innerNames) && !(name == "maps" && hasOwnFiles(folder))) {
            folder = (folder / "..").lexically_normal();
        }
        if (hasOwnFiles(folder)) {
            return folder.has_filename() ? folder : folder.parent_path();
        }
    } catch (const InputError&) {
        return std::nullopt;  // advice is not worth a failure
    }
    return std::nullopt;
}

}  // namespace cinderpath
