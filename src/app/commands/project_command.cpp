#include "app/commands/project_command.h"

#include <algorithm>
#include <iostream>

#include "app/commands/exit_status.h"
#include "app/commands/project_files.h"
#include "app/game_files.h"
#include "core/input_error.h"
#include "io/overlay/survey_overlay.h"
#include "io/tiled/editor/tiled_project.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// The project's commands play with the folder's own files, so its classes must know them too.
void useOwnFiles(const fs::path& folder) {
    const std::optional<fs::path> own = overlayAround(folder / projectFileName);
    const std::vector<fs::path> given = dataFolders();
    const auto isOwn = [&own](const fs::path& other) { return areSamePlace(*own, other); };
    if (own && !isOwn(gameFolder()) && std::ranges::none_of(given, isOwn)) {
        std::vector<std::string> folders(given.begin(), given.end());
        folders.push_back(*own);
        useDataFolders(folders);
    }
}

}  // namespace

int projectCommand(const ProjectOptions& options) {
    if (!options.folder && dataFolders().empty()) {
        refuseToChangeInstallation("project");
    }

    const fs::path folder = options.folder.value_or(dataFolders().empty() ? gameFolder() / "maps"
                                                                          : dataFolders().back());
    if (std::error_code notThere;
        folder.empty() || (isTaken(folder) && !is_directory(folder, notThere))) {
        throw InputError("project", "", "expected a folder, and found '" + folder.string() + "'");
    }

    useOwnFiles(folder);
    printWarnings(writeProject(folder, projectFilesFor(folder, loadGameData())));
    beginSession(folder, "");
    std::cout << (folder / projectFileName).string() << '\n';
    return exitSuccess;
}

}  // namespace cinderpath
