/// Takes the camera along with the shot that the hero guides, and brings it back after the blast.
/// It also glides after a hero who has been put somewhere nearby, as by a ladder.
#pragma once

#include <optional>

#include "ui/scene.h"

namespace cinderpath {

class ShotCamera {
public:
    /// Call it once a tick.
    void follow(const Scene& scene);

    /// Cuts short its stay at the blast.
    void comeBack() { staysFor_ = 0; }

    /// From the hero to the middle of the screen, in tiles.
    Vec2 offsetIn(const Scene& scene) const;

private:
    /// How far the hero has got in the last tick other than by walking, unless `follow` has seen
    /// it.
    Vec2 jumpIn(const Scene& scene) const;

    Vec2 goal_;
    Ticks staysFor_ = 0;

    Vec2 offset_;
    Vec2 previous_;
    Vec2 velocity_;

    /// When `follow` last looked, and where the hero was then.
    std::optional<Ticks> followedAt_;
    Vec2 heroWasAt_;
};

}  // namespace cinderpath
