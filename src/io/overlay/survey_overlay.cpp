#include "io/overlay/survey_overlay.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/input_error.h"
#include "core/spelling.h"
#include "io/overlay/overlay_files.h"
#include "io/overlay/stray_files.h"
#include "io/plain_text.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// How far into a folder that is not the game's a stray file is sought.
constexpr int searchDepth = 2;

bool isFolder(const fs::path& entry) {
    std::error_code unknown;
    return is_directory(entry, unknown);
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
            const std::string name = lowerCaseNameOf(entry);
            const bool isShelf = name == "data" || name == "assets";
            if (!isFolder(entry)) {
                lookAtFile(entry, overlayFileNames);
            } else if (isShelf && isTop) {
                lookThrough(entry, false);
            } else if (name == "scenery") {
                lookAtScenery(entry);
            } else if (!isShelf && isAmongNames(name, overlayFolderNames)) {
                lookAtPart(entry, name == "icons" || name == "interface" ? ".svg" : ".json");
            } else {
                lookAtOtherFolder(entry);
            }
        }
    }

    void lookAtFile(const fs::path& file, std::span<const std::string_view> known) {
        const std::string name = lowerCaseNameOf(file);
        const std::string meant = name.substr(0, name.find('.')) + ".json";
        if (isAmongNames(name, known)) {
            hasContent_ = true;
        } else if (lowerCaseEndingOf(file) == ".tiled-project") {
            hasProject_ = true;
        } else if (isTiledFile(file)) {
            hasMaps_ = true;
        } else if (isStrayData(file)) {
            warn(file, whereItBelongs(file, known));
        } else if (isAmongNames(meant, known) && isWrongEnding(file)) {
            warn(file, fmt::format("name it {}", meant));
        }
    }

    void lookAtScenery(const fs::path& folder) {
        for (const fs::path& entry : entriesOf(folder)) {
            if (isFolder(entry)) {
                lookAtOtherFolder(entry);
            } else {
                lookAtFile(entry, sceneryFileNames);
            }
        }
    }

    /// Notes, and the copies that editors keep, are not meant for the game.
    static bool isWrongEnding(const fs::path& file) {
        constexpr auto harmless =
            std::to_array<std::string_view>({".md", ".bak", ".orig", ".swp", ".tmp", ".db", ".ini",
                                             ".tsj", ".tsx", ".tmj", ".tmx"});
        const std::string name = lowerCaseNameOf(file);
        return !name.ends_with('~') && !name.starts_with('#') && !name.starts_with("readme") &&
               !name.starts_with("licen") && !isAmongNames(lowerCaseEndingOf(file), harmless);
    }

    void lookAtPart(const fs::path& folder, std::string_view ending) {
        for (const fs::path& entry : entriesOf(folder)) {
            if (std::error_code unknown; isFolder(entry) && is_symlink(entry, unknown)) {
                warn(entry, "a link to a folder is not followed here");
            } else if (isFolder(entry)) {
                lookAtPart(entry, ending);
            } else if (lowerCaseEndingOf(entry) == ending) {
                hasContent_ = true;
            } else if (isWrongEnding(entry)) {
                warn(entry, fmt::format("only {} files count in this folder", ending));
            }
        }
    }

    /// A designer may keep anything else there, so a folder's name alone is no fault.
    void lookAtOtherFolder(const fs::path& folder) {
        const std::string name = folder.filename().string();
        const bool isNear = !nearestName(name, overlayFolderNames).empty();
        const std::optional<fs::path> stray = findStray(folder, isNear, searchDepth);
        if (!stray) {
            return;
        }

        if (isAmongNames(lowerCase(name), overlayFolderNames)) {
            warn(folder, "it belongs at the top of the folder");
        } else if (lowerCase(name) == "maps") {
            warn(*stray, whereItBelongs(*stray, overlayFileNames));
        } else {
            warn(folder, describeUnknown("folder", name, overlayFolderNames));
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
            } else if (isStrayData(entry) ||
                       (countsPictures && lowerCaseEndingOf(entry) == ".svg")) {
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
    return (std::ranges::any_of(overlayFolderNames, has) ||
            std::ranges::any_of(overlayFileNames, has)) &&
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
        if (isAmongNames(name, innerNames) && !(name == "maps" && hasOwnFiles(folder))) {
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
