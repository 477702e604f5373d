/// What the interface tells the player in words: where this is, what to do, and what went wrong.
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

/// The place's name, for the first seconds in it.
void drawBanner(const HudFrame& frame, const std::string& title);

/// Gives the left end of the next line.
Vec2 drawObjective(const HudFrame& frame, const std::string& objective, bool isDone);

/// The keys for help and the menu, or when `showsHelp`, the list of controls.
void drawKeys(const HudFrame& frame, Vec2 at, bool showsHelp);

/// About the slot or globe under the pointer.
void drawTooltip(const HudFrame& frame);

/// Beside the pointer: what a click will do to a door, a lever or a friend.
void drawHint(const HudFrame& frame, const std::string& hint);

}  // namespace cinderpath
