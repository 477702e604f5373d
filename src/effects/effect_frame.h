/// The effects of one frame: the lights that they give, and then their strokes.
#pragma once

#include <functional>

#include "content/options/quality.h"
#include "effects/aftermath/aftermath.h"
#include "ui/scene.h"

namespace cinderpath {

struct EffectFrame {
    const EffectStyles& styles;
    const Aftermath& aftermath;
    const Scene& scene;
    double seconds = 0;

    /// Those nearest to the hero, and fewer at a lower quality.
    std::vector<Lamp> lamps(Quality quality) const;

    /// `lightAt` gives the light on a point of the ground, and `muzzleOf` where a shooter's weapon
    /// is drawn, if it is.
    EffectLayers paint(const std::function<Vec3(Vec2)>& lightAt,
                       const std::function<std::optional<Vec2>(Entity)>& muzzleOf) const;
};

}  // namespace cinderpath
