#include "app/commands/palette_command.h"

#include "app/commands/exit_status.h"
#include "app/commands/project_files.h"
#include "app/game_files.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

/// A designer's grounds must not get into the game's own tileset.
std::filesystem::path usualFolder() {
    if (dataFolders().empty()) {
        refuseToChangeInstallation("palette");
        return gameFolder() / "assets" / "tilesets";
    }

    std::filesystem::path folder = dataFolders().back() / "tilesets";
    std::error_code reportedWhenWritten;
    create_directory(folder, reportedWhenWritten);
    return folder;
}

}  // namespace

int paletteCommand(const PaletteOptions& options) {
    const GameData data = loadGameData();
    const std::filesystem::path folder =
        options.folder ? std::filesystem::path(*options.folder) : usualFolder();

    GeneratedFiles palette;
    addPalette(data, folder / "palette.tsj", palette);
    for (const auto& [path, bytes] : palette.files) {
        const std::filesystem::path file = folder / std::filesystem::path(path).filename();
        std::ofstream stream = openForWriting(file);
        stream << bytes;
        flushOrFail(stream, file);
    }
    return exitSuccess;
}

}  // namespace cinderpath
