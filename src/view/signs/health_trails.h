/// The health that each pawn has just lost, which its bars show for a moment and then drain.
#pragma once

#include <map>
#include <string>

#include "view/hud/hud_frame.h"

namespace cinderpath {

/// As in "37 / 50". Both are rounded up, so that only the dead show 0.
std::string figuresOfHealth(const Health& health);

class HealthTrails {
public:
    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// Where the trail ends, as a share of full health.
    double shareOf(Entity pawn, const HudFrame& frame) const;

    /// A bar of the pawn's health with its trail, and along its top what is left of a shield.
    void drawBar(const HudFrame& frame, Entity pawn, const Box& bar, Colour colour) const;

private:
    struct Trail {
        double from = 0;
        Ticks since = longAgo;

        /// The pawn's health a tick ago.
        double last = 0;

        double levelAfter(double seconds, double current) const;
    };

    std::map<Entity, Trail> trails_;
};

}  // namespace cinderpath
