/// Where the shots that have models are shown: in the air, on their fuses, and left stuck in
/// things.
#pragma once

#include <deque>
#include <vector>

#include "ui/scene.h"

namespace cinderpath {

struct Missile {
    ModeId mode;

    /// On the ground, and how far above it, in tiles.
    Vec2 at;
    double height = 0;

    Vec2 direction;
    float opacity = 1;
};

class Missiles {
public:
    /// The oldest that is stuck gives way when there are this many.
    static constexpr std::size_t mostStuck = 48;

    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// Those that fly come first.
    std::vector<Missile> shownIn(const Scene& scene) const;

private:
    struct StuckShot {
        /// With a carrier, its place is from that one's centre, while that faces `facing`.
        Missile missile;
        Entity carrier;
        Vec2 facing;

        Ticks goesAt = 0;
    };

    void add(const Stuck& stuck, const Simulation& simulation);

    std::deque<StuckShot> stuck_;
};

}  // namespace cinderpath
