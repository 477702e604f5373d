#include "io/assets/read_assets.h"

#include "io/assets/read_models.h"

namespace cinderpath {

Assets readAssets(const std::filesystem::path& folder) {
    Assets assets;
    assets.folder = folder.string();
    assets.models = readModels(folder);
    return assets;
}

}  // namespace cinderpath
