#include "io/assets/read_assets.h"

#include "io/assets/read_effects.h"
#include "io/assets/read_models.h"
#include "io/assets/sounds/read_sounds.h"
#include "io/overlay/overlay_files.h"

namespace cinderpath {

Assets readAssets(const std::filesystem::path& folder, Overlays overlays) {
    Assets assets;
    assets.folder = folder.string();
    assets.models = readModels(folder, overlays);
    assets.sounds = readSounds(folder / "sounds", overlays);
    assets.effects = readEffects(folder / "effects.json", overlays);
    assets.pictureFiles = pictureFilesOf(overlays);
    return assets;
}

}  // namespace cinderpath
