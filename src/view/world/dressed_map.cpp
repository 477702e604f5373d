#include "view/world/dressed_map.h"

#include <set>
#include <utility>

#include <fmt/core.h>

#include "figures/model_library.h"

namespace cinderpath {
namespace {

/// In pixels a tile. On a finer screen the pictures are stretched, to keep down the time and memory
/// that they take.
constexpr int densityLimit = 96;

/// While the window's edge is being dragged, the pictures that there are will do.
constexpr int framesToSettle = 12;

/// Bars let light through.
std::vector<Box> shutDoorsOf(const Scene& scene) {
    std::vector<Box> doors;
    for (const auto& [entity, door] : scene.simulation.state().fixtures.doors) {
        if (!door.isOpen && scene.kindOf(entity).fixture == Fixture::Door) {
            doors.push_back(scene.world().footprints.at(entity).box());
        }
    }
    return doors;
}

}  // namespace

DressedMap::Painters::Painters(const Scenery& scenery, ModelLibrary& models, int density,
                               const EffectStyle* flame, const Painters* before)
    : dresser(scenery, models, density), ground(scenery, dresser), props(dresser, flame) {
    if (before != nullptr) {
        dresser.inherit(before->dresser);
        ground.inherit(before->ground);
    }
    dresser.prepare();
}

DressedMap::DressedMap(const Scenery& scenery, ModelLibrary& models, const EffectStyles& effects)
    : scenery_(&scenery), models_(&models), effects_(&effects), lighting_(scenery) {}

void DressedMap::inherit(const DressedMap& before) {
    if (const Painters* made = before.painters_.get()) {
        painters_ = std::make_unique<Painters>(*scenery_, *models_, made->dresser.density(),
                                               effects_->find("flame"), made);
    }
}

std::vector<std::string> DressedMap::warnings() const {
    std::vector<std::string> warnings;
    for (const PropStyle& style : scenery_->styles->props) {
        for (const std::string& model : std::set(style.models.begin(), style.models.end())) {
            if (!models_->has(model)) {
                warnings.push_back(fmt::format(
                    "scenery/props.json: '{}' is not drawn: assets/models has no model '{}'",
                    style.name, model));
            }
        }
    }
    return warnings;
}

void DressedMap::prepare(const Scene& scene, double seconds, std::vector<Lamp> moving) {
    fitTo(scene.camera);
    painters_->ground.prepare(scene.camera);

    if (const std::optional<Glow>& glow = scenery_->mood->heroGlow) {
        moving.push_back({scene.positionOf(scene.hero()), *glow});
    }
    lighting_.update(scene.camera.visibleWorld(), seconds, shutDoorsOf(scene), moving);
}

void DressedMap::release() {
    if (painters_) {
        painters_->ground.release();
    }
}

void DressedMap::fitTo(const Camera& camera) {
    const int pixels = static_cast<int>(camera.pixelsPerTile);
    const int density = pixels <= densityLimit ? pixels : std::min(pixels / 2, densityLimit);
    framesWanted_ = std::exchange(wantedDensity_, density) == density ? framesWanted_ : 0;

    const bool fits = painters_ && painters_->dresser.density() == density;
    if (!fits && (!painters_ || ++framesWanted_ >= framesToSettle)) {
        painters_ =
            std::make_unique<Painters>(*scenery_, *models_, density, effects_->find("flame"));
    }
}

}  // namespace cinderpath
