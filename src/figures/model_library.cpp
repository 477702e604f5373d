#include "figures/model_library.h"

namespace cinderpath {

Bitmap ModelLibrary::still(std::string_view name, Vec2 facing, int pixelsPerTile) {
    const Figure figure{.body = meshOf(name)};
    if (figure.body == nullptr) {
        return {};
    }
    return draw(figure, {.yaw = figure.yawTowards(facing), .stance = figure.stance("ready")},
                static_cast<float>(pixelsPerTile));
}

const Mesh* ModelLibrary::meshOf(std::string_view name) {
    const auto named = models_->find(name);
    if (named == models_->end()) {
        return nullptr;
    }

    const auto [entry, isNew] = meshes_.try_emplace(&named->second);
    if (isNew) {
        entry->second = tessellate(named->second);
    }
    return &entry->second;
}

}  // namespace cinderpath
