/// Takes the camera along with the shot that the hero guides, and brings it back after the blast.
#pragma once

#include "ui/scene.h"

namespace cinderpath {

class ShotCamera {
public:
    /// Call it once a tick.
    void follow(const Scene& scene);

    /// Cuts short its stay at the blast.
    void comeBack() { staysFor_ = 0; }

    /// From the hero to the middle of the screen, in tiles.
    Vec2 offsetAt(double tickShare) const { return lerp(previous_, offset_, tickShare); }

private:
    Vec2 goal_;
    Ticks staysFor_ = 0;

    Vec2 offset_;
    Vec2 previous_;
    Vec2 velocity_;
};

}  // namespace cinderpath
