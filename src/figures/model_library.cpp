#include "figures/model_library.h"

#include <algorithm>

#include "core/spelling.h"

namespace cinderpath {

void ModelLibrary::inherit(const ModelLibrary& before) {
    for (const auto& [name, made] : before.meshes_) {
        const auto named = models_->find(name);
        if (named != models_->end() && named->second == made->model) {
            meshes_.emplace(name, made);
        }
    }
}

Bitmap ModelLibrary::still(std::string_view name, Vec2 facing, int pixelsPerTile) {
    const Figure figure{.body = meshOf(name)};
    if (figure.body == nullptr) {
        return {};
    }
    return draw(figure, {.yaw = figure.yawTowards(facing), .stance = figure.stance("ready")},
                static_cast<float>(pixelsPerTile));
}

Figure ModelLibrary::partsOf(const Figure& whole, BodyParts parts) {
    if (parts.all()) {
        return whole;
    }

    const auto [entry, isNew] = pieces_.try_emplace({whole.body, parts.to_ulong()});
    if (isNew) {
        entry->second = withOnly(*whole.body, parts);
    }
    if (entry->second.triangles.empty()) {
        return {};
    }

    Figure figure{.body = &entry->second};
    if (whole.weapon != nullptr && whole.weapon->model->grip) {
        const std::optional<int> hand = whole.model().findBone(whole.weapon->model->grip->hand);
        if (hand && (parts & onlyPart(partOfBone(whole.model(), *hand))).any()) {
            figure.weapon = whole.weapon;
        }
    }
    return figure;
}

const Mesh* ModelLibrary::meshOf(std::string_view name) {
    if (const auto made = meshes_.find(name); made != meshes_.end()) {
        return &made->second->mesh;
    }

    const auto named = models_->find(name);
    if (named == models_->end()) {
        const auto alike = std::ranges::find_if(
            *models_, [name](const auto& model) { return isSameName(model.first, name); });
        return alike == models_->end() ? nullptr : meshOf(alike->first);
    }
    return &meshes_.emplace(name, std::make_shared<const Tessellation>(named->second))
                .first->second->mesh;
}

}  // namespace cinderpath
