#include "support/models.h"

#include "io/assets/read_models.h"
#include "support/files.h"

namespace cinderpath {
namespace {

Assets modelsIn(const std::filesystem::path& folder) {
    Assets assets;
    assets.models = readModels(folder);
    return assets;
}

}  // namespace

const Assets& shippedModels() {
    static const Assets assets = modelsIn(sourceFolder() / "assets");
    return assets;
}

Assets modelsFrom(const std::map<std::string, std::string>& files) {
    const ScratchFolder folder;
    folder.write("materials.json", R"({"clay": {"colour": "#c04020", "wear": 0},
                                       "lamp": {"colour": "#00ff00", "glow": 1}})");
    folder.write("clips/none.json", "{}");
    for (const auto& [name, text] : files) {
        folder.write(name, text);
    }
    return modelsIn(folder.path());
}

}  // namespace cinderpath
