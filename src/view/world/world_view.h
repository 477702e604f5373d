/// The world on screen: the map, what stands on it, light and effects. The interface goes on top.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "content/assets.h"
#include "content/map_art.h"
#include "content/quality.h"
#include "ui/scene.h"
#include "view/canvas.h"
#include "view/map/map_painter.h"

namespace cinderpath {

class WorldView {
public:
    /// The target and the assets must outlive it.
    WorldView(sf::RenderTarget& target, const MapArt& art, const Assets& assets);

    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// For when the level starts over.
    void forget();

    /// Fills the whole target. It leaves the target's view undefined.
    void draw(const Scene& scene, Entity hovered, Quality quality);

    /// How far blows have thrown the camera, in tiles, at full strength.
    Vec2 shake(double tickShare) const;

    const std::vector<std::string>& warnings() const { return map_.warnings(); }

private:
    void lookThrough(const Camera& camera);

    sf::RenderTarget* target_;
    Canvas canvas_;
    MapPainter map_;
    Vec2 shake_;
};

}  // namespace cinderpath
