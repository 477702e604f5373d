#include "view/world/world_view.h"

#include "view/figures/things.h"
#include "view/palette.h"

namespace cinderpath {

WorldView::WorldView(sf::RenderTarget& target, const MapArt& art, const Assets& /*assets*/)
    : target_(&target), canvas_(target), map_(art) {}

void WorldView::observe(const Simulation& /*simulation*/) {
    shake_ = {};
}

void WorldView::forget() {
    shake_ = {};
}

Vec2 WorldView::shake(double /*tickShare*/) const {
    return shake_;
}

void WorldView::draw(const Scene& scene, Entity hovered, Quality /*quality*/) {
    const double seconds = toSeconds(scene.world().now + 1);

    target_->clear({palette::ink.red, palette::ink.green, palette::ink.blue});
    lookThrough(scene.camera);
    map_.drawBelow(*target_, seconds);

    drawThings(canvas_, scene, hovered);
    canvas_.flush();

    lookThrough(scene.camera);
    map_.drawAbove(*target_, seconds, scene.positionOf(scene.hero()));
}

void WorldView::lookThrough(const Camera& camera) {
    const Box world = camera.visibleWorld();
    target_->setView(sf::View(
        sf::FloatRect(sf::Rect<double>(world.min.x, world.min.y, world.size().x, world.size().y))));
}

}  // namespace cinderpath
