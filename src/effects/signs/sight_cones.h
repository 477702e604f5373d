/// What monsters can see, on the ground, while the hero crouches or dives.
#pragma once

#include <map>
#include <optional>

#include "effects/signs/ray_fan.h"
#include "ui/scene.h"

namespace cinderpath {

/// Two fans with the same rays.
struct SightShape {
    /// Where the viewer would see one who stood, and one who crouched.
    RayFan upright;
    RayFan crouching;
};

/// Nothing for a pawn that sees nothing now.
std::optional<SightShape> sightShapeOf(Entity viewer, const Scene& scene);

class SightCones {
public:
    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// Tinted where a croucher would be seen, and only striped where low cover would hide one.
    void paint(Strokes& strokes, const Scene& scene);

private:
    const SightShape* shapeOf(Entity viewer, const Scene& scene);

    /// From 0 to 1.
    float presence_ = 0;

    /// Most monsters stand still, and their rays need not be cast again.
    std::map<Entity, SightShape> shapes_;
};

}  // namespace cinderpath
