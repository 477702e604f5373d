/// Noise as rings on the ground, each of which spreads as far as a calm listener would hear it.
#pragma once

#include <vector>

#include "effects/signs/ray_fan.h"
#include "ui/scene.h"

namespace cinderpath {

class NoiseRings {
public:
    struct Ring {
        Entity maker;
        NoiseCause cause{};
        bool isOfHero = false;
        Ticks since = 0;

        /// Its radius is the noise's range.
        RayFan open;
    };

    /// Call it after every tick. Of others' noises only cries and doors show, and only in view.
    void observe(const Simulation& simulation);

    /// A ring is faint beyond walls, where only some kinds of monster hear.
    void paint(Strokes& strokes, const Scene& scene) const;

    const std::vector<Ring>& rings() const { return rings_; }

private:
    bool repeatsARing(const NoiseMade& noise, double range, Ticks now) const;

    std::vector<Ring> rings_;
};

}  // namespace cinderpath
