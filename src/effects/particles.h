/// Particles have no state: where each one is follows from its effect's age. So they are as smooth
/// at any frame rate, and cost nothing out of view.
#pragma once

#include <memory>

#include "core/entity.h"
#include "effects/signs/ray_fan.h"
#include "effects/strokes.h"

namespace cinderpath {

/// One showing of an effect.
struct Burst {
    const EffectStyle* style = nullptr;

    /// On the ground, and how far above it, in tiles.
    Vec2 at;
    float height = 0;

    /// The middle of the fan. A unit vector.
    Vec2 direction{0, 1};

    /// For particles with no colour of their own.
    Vec3 colour{1, 1, 1};

    float scale = 1;
    int seed = 0;

    /// It is drawn at this one's muzzle, if that is in view.
    Entity shooter;

    /// It is drawn from the top of this one's picture, likewise.
    Entity wearer;

    /// Its mark goes on the front of a wall, at its height.
    bool isOnFront = false;

    /// Its rings and particles stop where these rays do. Null if nothing stops them.
    std::shared_ptr<const RayFan> walls;
};

/// What lies on the ground, and what is over everything that stands.
struct EffectLayers {
    Strokes ground;
    Strokes air;

    /// Under both. They are left out where there is no floor.
    Strokes marks;
};

/// `light` is what falls on the particles that do not shine.
void paintBurst(EffectLayers& layers, const Burst& burst, float age, Vec3 light);

/// Each particle is born again as it dies.
void paintLoop(EffectLayers& layers, const Burst& burst, double seconds, Vec3 light);

}  // namespace cinderpath
