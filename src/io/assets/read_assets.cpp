#include "io/assets/read_assets.h"

#include "io/assets/read_effects.h"
#include "io/assets/read_models.h"
#include "io/assets/sounds/read_sounds.h"

namespace cinderpath {

Assets readAssets(const std::filesystem::path& folder) {
    Assets assets;
    assets.folder = folder.string();
    assets.models = readModels(folder);
    assets.sounds = readSounds(folder / "sounds");
    assets.effects = readEffects(folder / "effects.json");
    return assets;
}

}  // namespace cinderpath
