#include "app/commands/new_command.h"

#include <cerrno>
#include <iostream>

#include <fmt/core.h>

#include "app/commands/exit_status.h"
#include "app/commands/project_files.h"
#include "app/game_files.h"
#include "core/input_error.h"
#include "core/shell_words.h"
#include "io/plain_text.h"
#include "io/replace_file.h"
#include "io/text_file.h"
#include "io/tiled/editor/starter_map.h"
#include "io/tiled/editor/tiled_project.h"
#include "io/tiled/format/tile.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view firstMapName = "first.tmj";

void requireFree(const fs::path& file) {
    if (isTaken(file)) {
        throw InputError(file.string(), "",
                         "this is there already, so nothing was written; choose another name");
    }
}

void requireFree(const fs::path& folder, const GeneratedFiles& generated) {
    for (const auto& [path, document] : generated.documents) {
        requireFree(folder / path);
    }
    for (const auto& [path, bytes] : generated.files) {
        requireFree(folder / path);
    }
}

std::string starterText(const StarterPaths& paths, const GameData& data) {
    return starterMapText(gameFolder() / "assets" / "starter.tmj", paths, mapClassesOf(data));
}

/// The way up from the map's folder to that of the nearest project of the game's making.
std::optional<fs::path> findProject(const fs::path& map) {
    fs::path way;
    for (fs::path folder = absolute(map).lexically_normal(); folder.has_relative_path();
         way /= "..") {
        folder = folder.parent_path();
        if (isTaken(folder / projectFileName) && isTaken(folder / tokensFileName)) {
            return way;
        }
    }
    return std::nullopt;
}

bool isPalette(const fs::path& file) {
    return isTaken(file) && readTextFile(file).find(paletteClass) != std::string::npos;
}

void printNextSteps(const fs::path& map, const std::optional<fs::path>& project) {
    const fs::path folder = map.has_parent_path() ? map.parent_path() : ".";
    const fs::path projectFile = folder / project.value_or("") / projectFileName;
    const std::string file = quotedForShell(map.string());

    // As it was typed, since it may not be on the PATH.
    const std::string program = quotedForShell(program_invocation_name);
    const std::string preparation =
        project ? "" : fmt::format("{} project {} && ", program, quotedForShell(folder.string()));

    std::cout << fmt::format("Wrote {}\n", map.string())
              << fmt::format("  Play it:   {} play {}{}\n", program, file, dataOptions())
              << fmt::format("  Check it:  {} check {}{}\n", program, file, dataOptions())
              << fmt::format("  Edit it:   {}tiled {} {}\n", preparation,
                             quotedForShell(projectFile.lexically_normal().string()), file)
              << fmt::format("To add a locked room, a key and an ambush, follow {}\n",
                             (gameFolder() / "docs" / "first-map.md").string());
}

void writeFolder(const fs::path& folder, const GameData& data) {
    const fs::path map = folder / firstMapName;
    requireFree(map);
    if (isTaken(folder / projectFileName)) {
        throw InputError(folder.string(), "",
                         "this folder has a project already, so nothing was written; for another "
                         "map in it, give a name that ends in .tmj");
    }

    const GeneratedFiles generated = projectFilesFor(folder, data);
    requireFree(folder, generated);
    requireFree(folder / noteFileName);

    const std::string text = starterText({.palette = paletteFileName, .project = ""}, data);
    writeProject(folder, generated);
    replaceFile(map, text);
    beginSession(folder, firstMapName);
    printNextSteps(map, "");
}

/// It makes no project, since that would give its classes to every map in and below the folder.
void writeMap(const fs::path& map, const GameData& data) {
    requireFree(map);
    const fs::path folder = absolute(map).parent_path();
    const std::optional<fs::path> project = findProject(map);

    fs::path palette = project.value_or("") / paletteFileName;
    if (project && isGameProject(folder / *project)) {
        palette = *project / ".." / "assets" / paletteFileName;
    }

    GeneratedFiles needed;
    if (!isPalette((folder / palette).lexically_normal())) {
        palette = paletteFileName;
        addPalette(data, folder / palette, needed);
    }
    requireFree(folder, needed);

    const std::string text = starterText({.palette = palette, .project = project}, data);
    for (const auto& [path, bytes] : needed.files) {
        replaceFile(folder / path, bytes);
    }
    replaceFile(map, text);
    printNextSteps(map, project);
}

}  // namespace

int newCommand(const NewOptions& options) {
    const fs::path path = options.path;
    const std::string ending = lowerCase(path.extension().string());
    if (path.empty()) {
        throw InputError("new", "", "expected the name of a folder or a map, and found nothing");
    }
    if (ending == ".tmx") {
        throw InputError(options.path, "", "the game's maps are JSON, so end the name in .tmj");
    }

    if (ending == ".tmj" || ending == ".json") {
        writeMap(path, loadGameData());
    } else if (std::error_code notThere; isTaken(path) && !is_directory(path, notThere)) {
        requireFree(path);
    } else {
        writeFolder(path, loadGameData());
    }
    return exitSuccess;
}

}  // namespace cinderpath
