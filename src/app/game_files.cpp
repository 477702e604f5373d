#include "app/game_files.h"

#include <algorithm>
#include <iostream>
#include <mutex>
#include <set>

#include <fmt/core.h>

#include "core/input_error.h"
#include "core/shell_words.h"
#include "io/assets/check_model_names.h"
#include "io/assets/read_assets.h"
#include "io/data/read_places.h"
#include "io/overlay/overlay_files.h"
#include "io/overlay/survey_overlay.h"
#include "io/plain_text.h"
#include "io/strings/strings_file.h"

namespace cinderpath {
namespace {

std::vector<std::filesystem::path>& overlays() {
    static std::vector<std::filesystem::path> folders;
    return folders;
}

/// Each once, however often the files are read again, and on whichever thread.
void warnOfStrays() {
    static std::mutex mutex;
    static std::set<std::string> told;

    const std::scoped_lock lock(mutex);
    for (const std::filesystem::path& folder : overlays()) {
        for (const std::string& warning : surveyOverlay(folder)) {
            if (told.insert(warning).second) {
                printWarning(warning);
            }
        }
    }
}

/// The designer's folder that the file lies in, unless it is being read already.
std::optional<std::filesystem::path> unusedFolderAround(const std::filesystem::path& file) {
    const std::optional<std::filesystem::path> folder = overlayAround(file);
    const auto isIt = [&folder](const std::filesystem::path& other) {
        std::error_code notThere;
        return equivalent(*folder, other, notThere);
    };
    return !folder || isIt(gameFolder()) || std::ranges::any_of(overlays(), isIt) ? std::nullopt
                                                                                  : folder;
}

std::string adviceToAdd(const std::filesystem::path& folder) {
    return fmt::format("add --data {} to read that folder's own files",
                       quotedForShell(folder.string()));
}

/// Another game's classes are expected on its maps, so the loader may have said nothing of them.
void adviseOnUnknownKinds(const LoadedMap& map, const std::filesystem::path& file,
                          const Catalog& catalog) {
    const std::optional<std::filesystem::path> folder = unusedFolderAround(file);
    if (!folder) {
        return;
    }

    for (const std::filesystem::path& kind : kindFilesIn(*folder)) {
        const std::string id = lowerCase(kind.stem().string());
        const auto isOfIt = [&id](const ObjectSummary& each) {
            return lowerCase(each.className) == id;
        };
        if (!catalog.findKind(id) && std::ranges::any_of(map.objects, isOfIt)) {
            printWarning(fmt::format("{}: the class '{}' is defined in {}; {}", file.string(), id,
                                     kind.string(), adviceToAdd(*folder)));
            return;
        }
    }
    if (!map.warnings.empty()) {
        printWarning(fmt::format("{}: {}", file.string(), adviceToAdd(*folder)));
    }
}

}  // namespace

void useDataFolders(std::span<const std::string> folders) {
    overlays().assign(folders.begin(), folders.end());
    warnOfStrays();
}

std::vector<std::filesystem::path> dataFolders() {
    return overlays();
}

std::vector<std::filesystem::path> contentFolders() {
    std::vector<std::filesystem::path> folders{gameFolder() / "data", gameFolder() / "assets"};
    folders.insert(folders.end(), overlays().begin(), overlays().end());
    return folders;
}

std::string dataOptions() {
    std::string options;
    for (const std::filesystem::path& folder : overlays()) {
        options += " --data " + quotedForShell(folder.string());
    }
    return options;
}

GameData loadGameData() {
    warnOfStrays();
    return readGameData(gameFolder() / "data", overlays());
}

Assets loadAssets() {
    Assets assets = readAssets(gameFolder() / "assets", overlays());
    assets.fontFolder = fontFolder();
    checkModelNames(gameFolder() / "data", assets.models, overlays());
    printWarnings(describeMissingIcons(gameFolder() / "data", assets.folder, overlays()));
    return assets;
}

std::vector<Place> loadPlaces() {
    return readPlaces(gameFolder() / "data" / "places.json", gameFolder() / "maps", overlays());
}

void loadStrings() {
    useTranslations(readTranslations(gameFolder() / "data", overlays()));
}

std::string fileOf(const Place& place) {
    return gameFolder() / "maps" / place.map;
}

LoadedMap loadMapAndWarn(const std::filesystem::path& file, const GameData& data) {
    try {
        LoadedMap map = loadMap(file, data.catalog, data.conventions);
        printWarnings(map.warnings);
        adviseOnUnknownKinds(map, file, data.catalog);
        return map;
    } catch (const InputError& error) {
        const std::optional<std::string> advice = dataAdviceFor(file);
        if (!advice) {
            throw;
        }
        throw InputError(error.file(), error.place(),
                         fmt::format("{}\n  {}", error.cause(), *advice));
    }
}

std::optional<std::string> dataAdviceFor(const std::filesystem::path& file) {
    std::error_code notThere;
    const std::optional<std::filesystem::path> folder =
        exists(file, notThere) ? unusedFolderAround(file) : std::nullopt;
    return folder ? std::optional(adviceToAdd(*folder)) : std::nullopt;
}

void refuseToOverwrite(const std::optional<std::string>& output,
                       const std::filesystem::path& input) {
    std::error_code notThere;
    if (output && std::filesystem::equivalent(*output, input, notThere)) {
        throw InputError(*output, "", "this is an input too, and would be overwritten");
    }
}

void printWarning(std::string_view warning) {
    std::cerr << "warning: " << warning << '\n';
}

void printWarnings(std::span<const std::string> warnings) {
    for (const std::string& warning : warnings) {
        printWarning(warning);
    }
}

}  // namespace cinderpath
