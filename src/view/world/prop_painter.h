/// Draws the props that stand, with their flames.
#pragma once

#include <map>
#include <span>

#include "scenery/dresser.h"
#include "scenery/see_through.h"
#include "view/world/world_frame.h"

namespace cinderpath {

class PropPainter {
public:
    /// Both must outlive it. `flame` may be null.
    PropPainter(Dresser& dresser, const EffectStyle* flame) : dresser_(&dresser), flame_(flame) {}

    /// Call it before anything is drawn. It returns the props in view.
    std::vector<const Prop*> prepare(const WorldFrame& frame, std::span<const Watched> watched);

    /// One that `prepare` has returned.
    void draw(const WorldFrame& frame, const Prop& prop) const;

private:
    struct Picture {
        sf::Texture texture;

        /// Strips that leave out the clear corners, which a software renderer would pay for. In
        /// pixels.
        std::vector<Box> strips;
    };

    void drawFlames(const WorldFrame& frame, const Prop& prop) const;

    Dresser* dresser_;
    const EffectStyle* flame_;
    std::map<const Bitmap*, Picture> pictures_;

    /// Of the props in view, as of `seconds_`.
    std::map<const Prop*, float> opacities_;
    double seconds_ = 0;
};

}  // namespace cinderpath
