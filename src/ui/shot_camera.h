/// Takes the camera along with the shot that a pawn guides, and brings it back after the blast.
/// It also glides after a pawn that has been put somewhere nearby, as by a ladder.
#pragma once

#include <optional>

#include "ui/scene.h"

namespace cinderpath {

class ShotCamera {
public:
    /// Call it once a tick. It leaves the blast early if the pilot is hurt or has an order.
    void follow(const Scene& scene, Entity pilot);

    /// From the pilot to the middle of the screen, in tiles.
    Vec2 offsetIn(const Scene& scene) const;

private:
    /// How far the pilot has got in the last tick other than by walking, unless `follow` has seen
    /// it.
    Vec2 jumpIn(const Scene& scene) const;

    Entity pilot_;
    Vec2 goal_;
    Ticks staysFor_ = 0;

    Vec2 offset_;
    Vec2 previous_;
    Vec2 velocity_;

    /// When `follow` last looked, and where the pilot was then.
    std::optional<Ticks> followedAt_;
    Vec2 pilotWasAt_;
};

}  // namespace cinderpath
