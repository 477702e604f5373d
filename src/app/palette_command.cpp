#include "app/commands.h"
#include "app/game_files.h"
#include "io/tiled/write_palette.h"
#include "scenery/palette_picture.h"
#include "view/picture_file.h"

namespace cinderpath {
namespace {

/// A designer's grounds must not get into the game's own tileset.
std::filesystem::path usualFolder() {
    if (dataFolders().empty()) {
        return gameFolder() / "assets" / "tilesets";
    }

    std::filesystem::path folder = dataFolders().back() / "tilesets";
    std::error_code reportedWhenWritten;
    create_directory(folder, reportedWhenWritten);
    return folder;
}

}  // namespace

int paletteCommand(const PaletteOptions& options) {
    constexpr std::string_view image = "palette.png";
    const GameData data = loadGameData();
    const std::filesystem::path folder =
        options.folder ? std::filesystem::path(*options.folder) : usualFolder();
    const SceneryStyles& styles = *data.conventions.scenery;

    savePicture(paintPalette(styles), folder / image);
    writePaletteTileset(folder / "palette.tsj", styles, image, paletteTilePixels);
    return exitSuccess;
}

}  // namespace cinderpath
