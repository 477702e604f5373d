#include "app/commands.h"
#include "app/game_files.h"
#include "io/tiled/write_palette.h"
#include "scenery/palette_picture.h"
#include "view/picture_file.h"

namespace cinderpath {

int paletteCommand(const PaletteOptions& options) {
    constexpr std::string_view image = "palette.png";
    const std::filesystem::path folder =
        options.folder.value_or(gameFolder() / "assets" / "tilesets");
    const GameData data = loadGameData();
    const SceneryStyles& styles = *data.conventions.scenery;

    savePicture(paintPalette(styles), folder / image);
    writePaletteTileset(folder / "palette.tsj", styles, image, paletteTilePixels);
    return exitSuccess;
}

}  // namespace cinderpath
