/// The world on screen: the map, what stands on it, light and effects. The interface goes on top.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "content/look/assets.h"
#include "content/look/map_art.h"
#include "content/options/quality.h"
#include "ui/figure_shapes.h"
#include "ui/scene.h"
#include "ui/signs/queued_route.h"

namespace sf {
class RenderTarget;
}

namespace cinderpath {

class WorldView {
public:
    /// The target and the assets must outlive it. What `before` has made is shared where it is
    /// still right, and it need not outlive this.
    WorldView(sf::RenderTarget& target, const MapArt& art, const Assets& assets,
              const WorldView* before = nullptr);
    WorldView(const WorldView&) = delete;
    WorldView& operator=(const WorldView&) = delete;
    ~WorldView();

    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// For when the level starts over.
    void forget();

    /// Frees the sprites and the ground, which are most of its memory. Drawing makes them again.
    void release();

    /// Fills the whole target. It leaves the target's view undefined.
    void draw(const Scene& scene, Entity hovered, Quality quality);

    /// How far blows have thrown the camera, in tiles, at full strength.
    Vec2 shake(double tickShare) const;

    /// What the last frame showed of each thing.
    const FigureShapes& shapes() const;

    const std::vector<QueuedLeg>& queuedLegs() const;

    std::vector<std::string> warnings() const;

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

}  // namespace cinderpath
