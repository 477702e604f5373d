#include "io/assets/read_assets.h"

namespace cinderpath {

Assets readAssets(const std::filesystem::path& folder) {
    Assets assets;
    assets.folder = folder.string();
    return assets;
}

}  // namespace cinderpath
