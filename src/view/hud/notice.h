/// The line over the action bar that tells the player what has just happened.
#pragma once

#include <string>

#include "view/hud/hud_frame.h"

namespace cinderpath {

/// Why the hero's last order failed, or what it brought about, while that is still news.
class Notice {
public:
    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// For trouble that is not the simulation's. It stays long enough to be read.
    void warn(std::string text, Ticks now);

    void draw(const HudFrame& frame) const;

    /// How far up the screen it reaches, in pixels. Room for one line is always kept.
    double top(const HudFrame& frame) const;

private:
    std::string text_;
    bool isFailure_ = false;
    double seconds_ = 0;
    Ticks since_ = longAgo;
};

}  // namespace cinderpath
