#include "io/recording/recorded_overlays.h"

#include <algorithm>
#include <ranges>

#include "core/shell_words.h"

namespace cinderpath {

std::optional<std::string> describeMissingOverlays(const Recording& recording,
                                                   const Catalog& catalog) {
    if (recording.overlays.size() <= catalog.overlays.size()) {
        return std::nullopt;
    }

    std::string sentence = "It was recorded with";
    for (const std::string& name : recording.overlays) {
        sentence += " --data " + quotedForShell(name);
    }
    return sentence + "; give 'replay' the same, wherever those files are now.";
}

std::optional<std::filesystem::path> findSharedMap(const std::filesystem::path& recorded,
                                                   const Recording& recording,
                                                   const Catalog& catalog) {
    for (std::filesystem::path folder = recorded.parent_path(); folder.has_filename();
         folder = folder.parent_path()) {
        if (std::ranges::count(recording.overlays, folder.filename().string()) == 0) {
            continue;
        }

        // The last has the last word.
        for (const auto& overlay : std::views::reverse(catalog.overlays)) {
            std::filesystem::path map = overlay / recorded.lexically_relative(folder);
            if (std::error_code notThere; exists(map, notThere)) {
                return map;
            }
        }
    }
    return std::nullopt;
}

}  // namespace cinderpath
