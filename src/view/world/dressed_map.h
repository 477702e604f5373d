/// All that a map painted with the palette adds to the picture: its ground, props and light.
#pragma once

#include <memory>
#include <string>

#include "view/world/ground_painter.h"
#include "view/world/prop_painter.h"

namespace cinderpath {

class DressedMap {
public:
    /// All three must outlive it.
    DressedMap(const Scenery& scenery, ModelLibrary& models, const EffectStyles& effects);

    /// Shares the pictures of `before` that are still right. Call it first.
    void inherit(const DressedMap& before);

    /// Of props that will be missing from the picture.
    std::vector<std::string> warnings() const;

    /// Makes the chunks and works out the light. Call it first in every frame.
    void prepare(const Scene& scene, double seconds, std::vector<Lamp> moving);

    /// Frees the chunks.
    void release();

    const Lighting& lighting() const { return lighting_; }
    const GroundPainter& ground() const { return painters_->ground; }
    PropPainter& props() { return painters_->props; }

private:
    /// What has to be made again for another size of window.
    struct Painters {
        Painters(const Scenery& scenery, ModelLibrary& models, int density,
                 const EffectStyle* flame, const Painters* before = nullptr);

        Dresser dresser;
        GroundPainter ground;
        PropPainter props;
    };

    void fitTo(const Camera& camera);

    const Scenery* scenery_;
    ModelLibrary* models_;
    const EffectStyles* effects_;
    Lighting lighting_;
    std::unique_ptr<Painters> painters_;

    int wantedDensity_ = 0;
    int framesWanted_ = 0;
};

}  // namespace cinderpath
