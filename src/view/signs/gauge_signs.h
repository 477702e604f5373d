/// The kicks and the breath that the hero has left, beside it.
#pragma once

#include "ui/hud/hero_gauges.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

class HeroGauges {
public:
    /// Call it after every tick.
    void observe(const Scene& scene);

    void draw(const HudFrame& frame) const;

private:
    void drawKicks(const HudFrame& frame) const;

    /// As it last was, so that it can fade after the landing.
    KickGauge kicks_;
    Ticks lastInAir_ = longAgo;
    Ticks kickedAt_ = longAgo;

    /// Why the last kick came to nothing.
    std::string_view refusal_;
    Ticks refusedAt_ = longAgo;
};

}  // namespace cinderpath
