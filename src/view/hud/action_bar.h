/// The two attacks, the bag and the ways of moving, with the keys that use them.
#pragma once

#include <vector>

#include "view/hud/hud_frame.h"

namespace cinderpath {

class ActionBar {
public:
    /// Call it after every tick.
    void observe(const Simulation& simulation);

    void draw(const HudFrame& frame) const;

private:
    struct Slot {
        std::optional<KindId> item;
        Ticks filledAt = longAgo;
    };

    void drawAttack(const HudFrame& frame, std::size_t index) const;
    void drawSlot(const HudFrame& frame, std::size_t index) const;

    std::vector<Slot> slots_;
    Ticks lastInterval_ = 0;
};

}  // namespace cinderpath
