#include "app/commands/project_files.h"

#include <algorithm>

#include "app/game_files.h"
#include "figures/model_library.h"
#include "io/png_bytes.h"
#include "io/tiled/editor/custom_types.h"
#include "io/tiled/editor/starter_map.h"
#include "io/tiled/editor/tiled_project.h"
#include "io/tiled/write_palette.h"
#include "scenery/palette_picture.h"
#include "scenery/token_picture.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

fs::path placeOf(const fs::path& path) {
    std::error_code error;
    const fs::path whole = absolute(path, error);
    const fs::path resolved = weakly_canonical(whole, error);
    return (error ? whole : resolved) / "";
}

/// Relative if one holds the other, since they then move together.
fs::path pathFrom(const fs::path& folder, const fs::path& target) {
    const std::string from = placeOf(folder);
    const std::string to = placeOf(target);
    return from.starts_with(to) || to.starts_with(from)
               ? placeOf(target).parent_path().lexically_relative(placeOf(folder).parent_path())
               : placeOf(target).parent_path();
}

GameLaunch launchFor(const fs::path& folder) {
    if (isGameProject(folder) && dataFolders().empty() && !isInstalled()) {
        return {.program = "../build/cinderpath"};
    }

    GameLaunch launch{.program = programFile()};
    for (const fs::path& data : dataFolders()) {
        launch.dataFolders.push_back(pathFrom(folder, data));
    }

    // So that the designer's files count from the moment that there are any.
    if (std::ranges::count(launch.dataFolders, fs::path(".")) == 0) {
        launch.dataFolders.emplace_back(".");
    }
    return launch;
}

std::string pngOf(const Bitmap& picture) {
    return pngBytesOf(picture.pixels, picture.width);
}

}  // namespace

bool areSamePlace(const fs::path& a, const fs::path& b) {
    return placeOf(a) == placeOf(b);
}

bool isGameProject(const fs::path& folder) {
    return areSamePlace(folder, gameFolder() / "maps");
}

GeneratedFiles projectFilesFor(const fs::path& folder, const GameData& data) {
    const Assets assets = loadAssets();
    ModelLibrary models(assets);
    const auto paint = [&models](const MapClass& mapClass) {
        return pngOf(paintToken(models, mapClass.model, colourOf(mapClass), tokenPixels));
    };

    GeneratedFiles generated = projectFilesOf(mapClassesOf(data), launchFor(folder), paint);
    if (!isGameProject(folder)) {
        addPalette(data, folder / paletteFileName, generated);
    }
    return generated;
}

void addPalette(const GameData& data, const fs::path& earlier, GeneratedFiles& generated) {
    SceneryStyles styles = *data.conventions.scenery;
    styles.palette = paletteGrownFrom(earlier, styles.palette);

    const fs::path image = fs::path(paletteFileName).replace_extension(".png");
    generated.files[image] = pngOf(paintPalette(styles));
    generated.files[std::string(paletteFileName)] =
        paletteTilesetText(styles, image.filename().string(), paletteTilePixels);
}

}  // namespace cinderpath
